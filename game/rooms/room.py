"""A room's one task: it takes mail in order, commits what is of value, and then announces."""

import asyncio
import logging
import random
from collections.abc import Callable
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar

from game.core.contract import Errand, Refusal
from game.rooms import clock, frames, limits, mail, metrics, records, warden
from game.rooms.database import AWAY, Database
from game.rooms.games import GameType, Store
from game.rooms.outbox import Envelope, Outbox
from game.rooms.pacing import pacer
from game.rooms.pulse import Pulse
from game.rooms.stalls import StallDetector
from game.rooms.table import Table
from game.rooms.workers import Workers

T = TypeVar("T")
log = logging.getLogger(__name__)


class Services(NamedTuple):
    """What a process's rooms share."""

    process: str
    database: Database
    pulse: Pulse
    stalls: StallDetector
    standings: warden.Standings
    workers: Workers
    publish: Callable[[Envelope], None]
    isolated: Callable[[], bool]
    """Whether sockets at other processes cannot be expected to reach a room here."""


class Room:
    """It lasts from one load to the first doubt, after which only the database is right."""

    _store: Store
    _table: Table

    def __init__(self, game: GameType, room_id: str, services: Services) -> None:
        self.id = room_id
        self.game = game
        self.mailbox = mail.Mailbox()
        self._services = services
        self._outbox = Outbox(room_id)
        self._owner = 0
        self._checked_at = -inf
        """When the database last agreed that we are the owner."""
        self._stopping = False
        self._stalled_at = inf
        self._save_at = inf
        self._quiet_until = 0.0

    @property
    def loaded(self) -> bool:
        return bool(self._owner)

    @property
    def players(self) -> int:
        return len(self._table.seats) if self.loaded else 0

    async def run(self) -> None:
        """Return once the room is empty or stopped. Raises `Ousted`, or whatever the fault was."""
        await self._load()
        log.info("room %s opened (%s, owner %d)", self.id, self.game.name, self._owner)
        try:
            await self._play()
        finally:
            self.mailbox.silence()
            log.info("room %s closed", self.id)

    def stall(self, began_at: float) -> None:
        """Stop the game's time there, save and close. Its sockets then load it again.

        So a stall is like a restart, whose time every game counts against nobody.
        """
        self._stalled_at = min(self._stalled_at, began_at)
        self.mailbox.put(mail.Stop())

    async def _load(self) -> None:
        def load() -> tuple[int, Store, Table]:
            owner = records.take_over(self.id, self._services.process)
            store, slots = self.game.store(self.id), records.take_all(self.id)
            now = clock.now()
            return owner, store, Table(store.load(slots, now), slots, Outbox(self.id), now)

        self._checked_at = clock.now()
        self._owner, self._store, self._table = await self._services.database.write(load)
        # What the game said while loading is in the states that everyone is about to get.
        self._table.outbox, self._table.standings = self._outbox, self._services.standings
        self._table.isolated = self._services.isolated
        self._table.opens_rooms = self.game.opens_rooms

    async def _play(self) -> None:
        table, waiting, outbox = self._table, self.mailbox.waiting, self._outbox
        vouches = self._services.pulse.vouches
        advance = self._tick if self.game.ticks else table.advance
        while True:
            now = self._now()
            for _ in range(len(waiting)):
                item = waiting.popleft()
                if type(item) is mail.Order and not isinstance(item.command, frames.AboutPlayer):
                    advance(min(item.at, now))
                    table.order(item.socket, item.command)
                else:
                    advance(self._now())
                    await self._handle(item)
            advance(self._now())
            while table.game.news.errands:
                self._send_off(table.game.news.errands.pop())
            if self._stopping:
                table.hand_over()
            now = clock.now()
            closing = self._stopping or (table.empty and not waiting)
            if closing or table.game.news.of_value or now >= self._save_at:
                await self._commit(closing)
                now = clock.now()
            elif outbox and self._save_at == inf:
                self._save_at = _next_save(now)
            if outbox and (closing or outbox.urgent or now >= self._quiet_until):
                if not (closing or vouches(self._checked_at)):
                    await self._write(lambda: None)
                self._quiet_until = clock.on_grid(now + limits.BROADCAST_SECONDS)
                self._services.publish(outbox.seal(table.view, table.ear))
            if closing:
                return
            speak_at = self._quiet_until if outbox else inf
            due = min(table.next_due(), self._save_at, speak_at)
            await self.mailbox.wait(due, doze_until=self._quiet_until)

    def _now(self) -> float:
        return min(self._services.stalls.check(), self._stalled_at)

    def _tick(self, now: float) -> None:
        started = perf_counter()
        due = self._table.game.next_due() <= now
        self._table.advance(now)
        pacer.spend(spent := perf_counter() - started)
        if due:
            metrics.TICKS.observe(spent)

    def _send_off(self, errand: Errand) -> None:
        outcome = asyncio.wrap_future(self._services.workers.run(errand.work))
        outcome.add_done_callback(lambda it: self.mailbox.put(mail.ErrandDone(errand, it)))

    async def _handle(self, item: mail.Mail) -> None:
        table = self._table
        match item:
            case mail.Join() | mail.Release():
                await self._judge(item)
            case mail.Order(command=frames.AboutPlayer() as command):
                await self._hear_complaint(item.socket, command)
            case mail.Dropped():
                table.drop(item.socket, item.cut_off)
            case mail.Kick():
                table.kick(item.player)
            case mail.ErrandDone():
                item.errand.done(item.outcome.result())
                table.collect()
            case mail.PlayersWait():
                await self._seat_newcomers()
            case mail.LettersWait():
                await self._read_letters()
            case mail.ContentChanged():
                table.game.adopt(await self._write(self._store.load_content))
                table.collect()
            case mail.MayBeOusted():
                await self._write(lambda: None)
            case mail.Stop():
                self._stopping = True

    async def _hear_complaint(self, socket: str, command: frames.AboutPlayer) -> None:
        refusal: Refusal | None = frames.NOT_HERE
        if socket in self._table.visitors:
            player, chat = self._table.visitors[socket][0].player, list(self._outbox.chat.kept)
            refusal = await self._write(partial(warden.carry_out, command, player, self.id, chat))
            await self._services.standings.refresh(self._services.database, [player])
        if refusal:
            self._outbox.error(socket, refusal, command.id)
        else:
            self._outbox.ok(socket, command.id)

    async def _judge(self, request: mail.Request) -> None:
        visitor = request.visitor
        try:
            if isinstance(request, mail.Release):
                if not self._table.seat_of(visitor.player):
                    await self._seat_newcomers()
                self._table.release(visitor.player)
            else:
                await self._admit(request)
        except Refusal as refusal:
            self._outbox.verdict(visitor.socket, refusal)
        else:
            self._outbox.verdict(visitor.socket, None)

    async def _admit(self, join: mail.Join) -> None:
        table, visitor = self._table, join.visitor
        if join.watch:
            table.watch(visitor)
        elif seat := table.seat_of(visitor.player):
            table.connect(visitor, seat, join.resume)
        else:
            seated_in = await self._seat_newcomers(visitor, claim=not join.resume)
            if visitor.socket in table.visitors:
                return
            if seated_in or join.resume:
                raise Refusal("seated_elsewhere", "The player has no seat in this room.")
            raise Refusal("full", "The room is full.")

    async def _seat_newcomers(
        self, visitor: mail.Visitor | None = None, claim: bool = False
    ) -> str | None:
        """Seat all whom the room expects. With `claim`, that includes the visitor if they fit.

        Returns the room in which the claim left them.
        """
        table = self._table
        if table.vacated or table.passing:
            await self._commit()  # The slots' old rows have to go first.

        def take() -> tuple[str | None, list[tuple[int, int, object]]]:
            seated_in = None
            if visitor and claim:
                seated_in = records.claim_seat(self.game, self.id, visitor.player)
            expected = sorted(records.take_expected(self.id).items())
            return seated_in, [(slot, it, self._store.load_player(it)) for slot, it in expected]

        seated_in, newcomers = await self._write(take)
        for slot, player_id, player in newcomers:
            if visitor and visitor.player == player_id:
                table.sit(visitor, slot, player)
            else:
                table.expect(player_id, slot, player)
        return seated_in

    async def _read_letters(self) -> None:
        """Each gets a commit of its own, so that one which fails takes nothing else with it."""
        table = self._table
        players = [seat.player for seat in table.seats.values()]
        for letter, player, body in await self._write(
            lambda: records.letters_for(self.game.name, players)
        ):
            if not (seat := table.seat_of(player)):
                continue
            await self._commit()
            try:
                table.game.receive(seat.slot, body)
                table.collect()
                await self._commit(letter=letter)
            except (*AWAY, records.Ousted):
                raise
            except Exception as error:
                await self._write(partial(records.set_aside, letter, error))
                raise  # The game may be half changed, so the room is reloaded.

    async def _commit(self, closing: bool = False, letter: int | None = None) -> None:
        table = self._table
        changes = self._store.changes()
        vacated, table.vacated = table.vacated, []
        passing, table.passing = table.passing, []
        table.game.news.of_value = False
        self._save_at = inf

        def save() -> list[str]:
            if changes:
                changes()
            if vacated:
                records.free_seats(self.id, vacated)
            if letter:
                records.mark_applied(letter)
            return [records.pass_on(self.game, self.id, it.slot, it.destination) for it in passing]

        if changes or vacated or passing or letter or closing:
            with metrics.COMMITS.time():
                rooms = await self._write(save, let_go=closing)
            for passed, room_id in zip(passing, rooms, strict=True):
                if passed.socket:
                    self._outbox.redirect(passed.socket, room_id)

    async def _write(self, work: Callable[[], T], let_go: bool = False) -> T:
        def as_owner() -> T:
            records.check_owner(self.id, self._owner, "" if let_go else self._services.process)
            return work()

        started = clock.now()
        result = await self._services.database.write(as_owner)
        self._checked_at = started
        if clock.now() - started > limits.STALL_SECONDS:
            self.stall(started)
        return result


def _next_save(now: float) -> float:
    """A few rooms share a commit. Were it all of them, they would wait long and stay in step."""
    early = random.uniform(0, limits.SAVE_GRID_SECONDS)
    return clock.on_grid(now + limits.SAVE_SECONDS - early, limits.SAVE_GRID_SECONDS)
