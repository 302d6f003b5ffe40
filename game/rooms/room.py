"""A room's one task: it takes mail in order, commits what is of value, and then announces."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar

from game.core.contract import Errand, Refusal
from game.rooms import clock, frames, limits, mail, records
from game.rooms.chat import Line
from game.rooms.database import Database
from game.rooms.games import GameType, Store
from game.rooms.outbox import Outbox
from game.rooms.pacing import pacer
from game.rooms.relay import Relay
from game.rooms.table import Table
from game.rooms.warden import Standings
from game.rooms.workers import Workers

T = TypeVar("T")
log = logging.getLogger(__name__)

PROCESS = f"{socket.gethostname()}:{os.getpid()}"[-100:]
UNKNOWN = Refusal("unknown", "The room was reloaded. The next state shows what happened.")
UNAVAILABLE = Refusal("unavailable", "The room cannot be reached now. Try again.")
_HEALTHY_SECONDS = 30


class Services(NamedTuple):
    """What a process's rooms share."""

    database: Database
    relay: Relay
    standings: Standings
    workers: Workers


class Room:
    _store: Store
    _table: Table

    def __init__(self, game: GameType, room_id: str, services: Services) -> None:
        self.id = room_id
        self.game = game
        self.mailbox = mail.Mailbox()
        self.broken = False
        """Whether it closed because of faults, perhaps with players still seated."""
        self._database, self._relay, self._standings, self._workers = services
        self._outbox = Outbox(room_id)
        self._owner = 0
        self._stopping = False
        self._save_at = inf
        self._quiet_until = 0.0
        self._letters: list[int] = []
        self._stranded: list[tuple[mail.Visitor, bool]] = []
        """Who was here at a fault, and whether they only watched."""

    @property
    def chat(self) -> list[Line]:
        return list(self._outbox.chat.kept)

    async def run(self) -> None:
        """Return once the room is empty, stopped, owned elsewhere or beyond repair."""
        faults = 0
        try:
            while faults < len(limits.RELOAD_PAUSES):
                await asyncio.sleep(limits.RELOAD_PAUSES[faults])
                started = clock.now()
                try:
                    await self._load()
                    log.info("room %s opened (%s, owner %d)", self.id, self.game.name, self._owner)
                    await self._play()
                    return
                except records.Ousted:
                    log.warning("room %s has a newer owner than %d", self.id, self._owner)
                    self._forget()
                    break
                except Exception:
                    log.exception("room %s had a fault, and is reloaded", self.id)
                    self._forget()
                    faults = faults + 1 if clock.now() - started < _HEALTHY_SECONDS else 0
            self.broken = faults == len(limits.RELOAD_PAUSES)
            self._give_up()
        finally:
            self.mailbox.silence()
            log.info("room %s closed", self.id)

    async def _load(self) -> None:
        def load() -> tuple[int, Store, Table]:
            owner = records.take_over(self.id, PROCESS)
            records.take_expected(self.id)
            store, slots = self.game.store(self.id), records.players_in(self.id)
            now = clock.now()
            return owner, store, Table(store.load(slots, now), slots, Outbox(self.id), now)

        self._owner, self._store, table = await self._database.write(load)
        # What the game said while loading is in the states that everyone is about to get.
        table.outbox, table.standings = self._outbox, self._standings
        self._table = table
        while self._stranded:
            visitor, watched = self._stranded.pop()
            if watched:
                table.watch(visitor)
            elif seat := table.seat_of(visitor.player):
                table.connect(visitor, seat)
            else:
                self._outbox.close(visitor.socket, frames.TRY_AGAIN)

    async def _play(self) -> None:
        table, waiting, outbox = self._table, self.mailbox.waiting, self._outbox
        while True:
            started = perf_counter()
            table.advance(clock.now())
            if self.game.ticks:
                pacer.spend(perf_counter() - started)
            for _ in range(len(waiting)):
                if isinstance(item := waiting.popleft(), mail.Order):
                    table.order(item.socket, item.command)
                else:
                    await self._handle(item)
            while table.game.news.errands:
                self._send_off(table.game.news.errands.pop())
            now = clock.now()
            closing = self._stopping or table.empty
            if closing or table.game.news.of_value or now >= self._save_at:
                await self._commit(closing)
                now = clock.now()
            elif outbox and self._save_at == inf:
                self._save_at = now + limits.SAVE_SECONDS
            if outbox and (closing or outbox.streams or now >= self._quiet_until):
                self._quiet_until = now + limits.BROADCAST_SECONDS
                self._relay.publish(outbox.seal(self._owner, table.view, table.ear))
            if self._stopping or (closing and not waiting):
                return
            speak_at = self._quiet_until if outbox else inf
            await self.mailbox.wait(min(table.next_due(), self._save_at, speak_at))

    def _send_off(self, errand: Errand) -> None:
        game, outcome = self._table.game, asyncio.wrap_future(self._workers.run(errand.work))
        outcome.add_done_callback(lambda it: self.mailbox.put(mail.ErrandDone(game, errand, it)))

    async def _handle(self, item: mail.Mail) -> None:
        table = self._table
        match item:
            case mail.Join() | mail.Release():
                await self._judge(item)
            case mail.Dropped():
                table.drop(item.socket)
            case mail.Kick():
                table.kick(item.player)
            case mail.ErrandDone() if item.game is table.game:  # And not one from before a fault.
                item.errand.done(item.outcome.result())
                table.collect()
            case mail.PlayersWait():
                await self._seat_newcomers()
            case mail.LettersWait():
                await self._read_letters()
            case mail.ContentChanged():
                table.game.adopt(await self._write(self._store.load_content))
                table.collect()
            case mail.Stop():
                self._stopping = True
                table.game.hand_over()
                table.send_everyone_away(UNAVAILABLE)

    async def _judge(self, request: mail.Join | mail.Release) -> None:
        try:
            if isinstance(request, mail.Release):
                if not self._table.seat_of(request.player):
                    await self._seat_newcomers()
                self._table.release(request.player)
                await self._commit()
            else:
                await self._admit(request)
        except Refusal as refusal:
            mail.decide(request.verdict, refusal)
        else:
            mail.decide(request.verdict, None)
        finally:
            mail.decide(request.verdict, UNAVAILABLE)

    async def _admit(self, join: mail.Join) -> None:
        table, visitor = self._table, join.visitor
        if join.watch:
            table.watch(visitor)
        elif seat := table.seat_of(visitor.player):
            table.connect(visitor, seat)
        elif (seated_in := await self._seat_newcomers(visitor)) is None:
            raise Refusal("full", "The room is full.")
        elif seated_in != self.id:
            raise Refusal("seated_elsewhere", "The player is in another room.")

    async def _seat_newcomers(self, visitor: mail.Visitor | None = None) -> str | None:
        """Seat those whom other rooms passed on, and the visitor, whose room is returned."""
        table = self._table
        if table.vacated or table.passing:
            await self._commit()  # The slots' old rows have to go first.

        def claim() -> tuple[str | None, list[tuple[int, int, object]]]:
            seated_in = records.claim_seat(self.game, self.id, visitor.player) if visitor else None
            expected = sorted(records.take_expected(self.id).items())
            return seated_in, [(slot, it, self._store.load_player(it)) for slot, it in expected]

        seated_in, newcomers = await self._write(claim)
        for slot, player_id, player in newcomers:
            if visitor and visitor.player == player_id:
                table.sit(visitor, slot, player)
            else:
                table.expect(player_id, slot, player)
        return seated_in

    async def _read_letters(self) -> None:
        table = self._table
        players = [seat.player for seat in table.seats.values()]
        for letter, player, body in await self._write(
            lambda: records.letters_for(self.game.name, players)
        ):
            if seat := table.seat_of(player):
                table.game.receive(seat.slot, body)
                table.collect()
                self._letters.append(letter)
        await self._commit()

    async def _commit(self, closing: bool = False) -> None:
        table = self._table
        changes = self._store.changes()
        vacated, table.vacated = table.vacated, []
        passing, table.passing = table.passing, []
        letters, self._letters = self._letters, []
        table.game.news.of_value = False
        self._save_at = inf

        def save() -> list[str]:
            if changes:
                changes()
            if vacated:
                records.free_seats(self.id, vacated)
            if letters:
                records.mark_applied(letters)
            return [records.pass_on(self.game, self.id, it.slot, it.destination) for it in passing]

        if changes or vacated or passing or letters or closing:
            rooms = await self._write(save, process="" if closing else PROCESS)
            for passed, room_id in zip(passing, rooms, strict=True):
                if passed.socket:
                    self._outbox.redirect(passed.socket, room_id)

    async def _write(self, work: Callable[[], T], process: str = PROCESS) -> T:
        def as_owner() -> T:
            records.check_owner(self.id, self._owner, process)
            return work()

        return await self._database.write(as_owner)

    def _forget(self) -> None:
        """Memory may differ from the database now, and the database is right."""
        self._outbox.doubt(UNKNOWN)
        self._letters, self._save_at = [], inf
        if table := getattr(self, "_table", None):
            del self._table
            for seat in table.seats.values():
                table.refuse_waiting(seat, UNKNOWN)
            self._stranded += [(visitor, seat is None) for visitor, seat in table.visitors.values()]

    def _give_up(self) -> None:
        while self.mailbox.waiting:
            item = self.mailbox.waiting.popleft()
            if isinstance(item, mail.Join | mail.Release):
                mail.decide(item.verdict, UNAVAILABLE)
            elif isinstance(item, mail.Order):
                self._outbox.error(item.socket, UNAVAILABLE, item.command.id)
        for visitor, _ in self._stranded:
            self._outbox.close(visitor.socket, frames.TRY_AGAIN)
        # Not by group: an old owner may say nothing there.
        self._relay.tell_locally(self._outbox.seal(self._owner, lambda _: None))
