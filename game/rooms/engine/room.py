"""A room's one task: it takes its queue in order, commits what is of value, then broadcasts."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

from game.core.contract import Command, Errand, Refusal
from game.rooms import clock, frames, limits, metrics
from game.rooms.engine import queue
from game.rooms.engine.outbox import Broadcast, Outbox, group_of
from game.rooms.engine.pacing import pacer
from game.rooms.engine.seats import Seats
from game.rooms.engine.tasks import best_effort
from game.rooms.games import GameType, Store
from game.rooms.social import moderation
from game.rooms.storage import effects, ownership, seating
from game.rooms.storage.database import UNAVAILABLE

if TYPE_CHECKING:
    from game.rooms.engine.runtime import Runtime

T = TypeVar("T")
log = logging.getLogger(__name__)


class Room:
    """In-memory state. It is dropped and reloaded after any failed or uncertain commit."""

    dead = False
    """Only a `RemoteRoom`'s process can die unnoticed."""
    _store: Store
    _seats: Seats

    def __init__(self, game: GameType, room_id: str, runtime: "Runtime") -> None:
        self.id, self.game, self._runtime = room_id, game, runtime
        self.queue = queue.RoomQueue()
        self.sessions: set[str] = set()
        """All that have asked and not left. They are reset when the room closes."""
        self._outbox, self._group = Outbox(room_id), group_of(room_id)
        self._checked_at = -inf
        """When the database last agreed that we are the owner."""
        self.loaded_revision: int | None = None
        """The game's `content_revision` when the room was loaded."""
        self._stopping = False
        self._stalled_at = self._save_at = inf
        self._quiet_until = 0.0
        self._number_at_last_tick = 0

    @property
    def loaded(self) -> bool:
        return bool(self._outbox.owner)

    @property
    def players(self) -> int:
        return len(self._seats.by_slot) if self.loaded else 0

    def ask(self, request: queue.Request, remote: bool = False) -> None:
        self.sessions.add(request.client.session)
        self.queue.put(queue.Asked(request, remote))

    def submit(self, session: str, command: Command, text: str) -> None:
        if len(self.queue.waiting) < limits.QUEUED_COMMANDS:
            self.queue.put_command(queue.Submitted(session, command, clock.now()))
        else:
            metrics.OVERFLOWS.inc()
            self._outbox.error(session, frames.UNAVAILABLE, command.id)
            self.queue.wake()

    def leave(self, session: str, cut_off: bool) -> None:
        self.sessions.discard(session)
        self.queue.put(queue.Dropped(session, cut_off))

    def stall(self, began_at: float) -> None:
        """Stop the game's time there, save and close. Its sessions then load it again.

        So a stall is like a restart, whose time every game counts against nobody.
        """
        self._stalled_at = min(self._stalled_at, began_at)
        self.queue.put(queue.Stop())

    async def send_heartbeat(self) -> None:
        """Not from the room's own task, which may be waiting for a commit."""
        if self.loaded and self._outbox.number == self._number_at_last_tick:
            await self._broadcast(self._outbox.heartbeat())
        self._number_at_last_tick = self._outbox.number

    async def run(self) -> None:
        """Return once the room is empty or stopped. Raises `NotOwner`, or any fault."""
        await self._load()
        log.info("room %s opened (%s, owner %d)", self.id, self.game.name, self._outbox.owner)
        try:
            await self._play()
        finally:
            self.queue.cancel_timer()
            log.info("room %s closed", self.id)

    async def _load(self) -> None:
        runtime = self._runtime

        def load() -> tuple[int, Store, Seats]:
            owner = ownership.take_over(self.id, runtime.process)
            self.loaded_revision = self.game.content_revision()  # Before the content is read.
            store, slots = self.game.store(self.id), seating.take_all(self.id)
            now = clock.now()
            return owner, store, Seats(store.load(slots, now), slots, Outbox(self.id), now)

        self._checked_at = clock.now()
        self._outbox.owner, self._store, self._seats = await runtime.database.write(load)
        # What the game said while loading is in the states that everyone is about to get.
        self._seats.outbox, self._seats.standings = self._outbox, runtime.standings
        self._seats.isolated = runtime.peers.lately_unreachable
        self._seats.opens_rooms = self.game.opens_rooms

    async def _play(self) -> None:
        seats, waiting, outbox = self._seats, self.queue.waiting, self._outbox
        advance = self._tick if self.game.ticks else seats.advance
        while True:
            now = self._now()
            for _ in range(len(waiting)):
                item = waiting.popleft()
                if type(item) is queue.Submitted and not isinstance(
                    item.command, frames.AboutPlayer
                ):
                    advance(min(item.at, now))
                    seats.apply(item.session, item.command)
                else:
                    advance(self._now())
                    await self._handle(item)
            advance(self._now())
            while seats.game.news.errands:
                self._start_errand(seats.game.news.errands.pop())
            if self._stopping:
                seats.hand_over()
            now = clock.now()
            closing = self._stopping or (seats.empty and not waiting)
            if closing or seats.game.news.of_value or now >= self._save_at:
                await self._commit(closing)
                now = clock.now()
            elif outbox and self._save_at == inf:
                self._save_at = _next_save(now)
            if outbox and (closing or outbox.urgent or now >= self._quiet_until):
                if not (closing or self._runtime.heartbeat.lease_covers(self._checked_at)):
                    await self._write(lambda: None)
                self._quiet_until = clock.on_grid(now + limits.BROADCAST_SECONDS)
                await self._broadcast(outbox.seal(seats.view, seats.listener))
            if closing:
                return
            broadcast_at = self._quiet_until if outbox else inf
            due = min(seats.next_due(), self._save_at, broadcast_at)
            await self.queue.wait(due, batch_until=self._quiet_until)

    def _broadcast(self, message: Broadcast) -> Awaitable[None]:
        return best_effort(self._runtime.layer.group_send(self._group, message))

    def _now(self) -> float:
        return min(self._runtime.stalls.check(), self._stalled_at)

    def _tick(self, now: float) -> None:
        started = perf_counter()
        due = self._seats.game.next_due() <= now
        self._seats.advance(now)
        pacer.spend(spent := perf_counter() - started)
        if due:
            metrics.TICKS.observe(spent)

    def _start_errand(self, errand: Errand) -> None:
        outcome = asyncio.wrap_future(self._runtime.workers.run(errand.work))
        outcome.add_done_callback(lambda it: self.queue.put(queue.ErrandDone(errand, it)))

    async def _handle(self, item: queue.Item) -> None:
        seats = self._seats
        match item:
            case queue.Asked():
                refusal = await self._consider(item.request, item.remote)
                self._outbox.verdict(item.request.client.session, refusal)
            case queue.Submitted(command=frames.AboutPlayer() as command):
                await self._moderate(item.session, command)
            case queue.Dropped():
                seats.drop(item.session, item.cut_off)
            case queue.Kick():
                seats.kick(item.player)
            case queue.ErrandDone():
                item.errand.done(item.outcome.result())
                seats.collect()
            case queue.SeatNewcomers():
                await self._seat_newcomers()
            case queue.ApplyEffects():
                await self._apply_effects()
            case queue.ContentChanged():
                seats.game.adopt(await self._write(self._store.load_content))
                seats.collect()
            case queue.CheckOwner():
                await self._write(lambda: None)
            case queue.Stop():
                self._stopping = True

    async def _moderate(self, session: str, command: frames.AboutPlayer) -> None:
        refusal: Refusal | None = frames.NOT_HERE
        if session in self._seats.clients:
            player, chat = self._seats.clients[session][0].player, list(self._outbox.chat.kept)
            work = partial(moderation.carry_out, command, player, self.id, chat)
            refusal = await self._write(work)
            await self._runtime.standings.refresh(self._runtime.database, [player])
        if refusal:
            self._outbox.error(session, refusal, command.id)
        else:
            self._outbox.ok(session, command.id)

    async def _consider(self, request: queue.Request, remote: bool) -> Refusal | None:
        player = request.client.player
        if remote:  # This process has to know of a mute before the player can chat.
            try:
                await self._runtime.standings.refresh(self._runtime.database, [player])
            except UNAVAILABLE:
                return frames.UNAVAILABLE
        try:
            if isinstance(request, queue.Join):
                await self._admit(request)
                return None
            if not self._seats.seat_of(player):
                await self._seat_newcomers()
            self._seats.release(player)
        except Refusal as refusal:
            return refusal
        return None

    async def _admit(self, join: queue.Join) -> None:
        seats, client = self._seats, join.client
        if join.watch:
            seats.watch(client)
        elif seat := seats.seat_of(client.player):
            seats.connect(client, seat, join.resume)
        else:
            seated_in = await self._seat_newcomers(client, claim=not join.resume)
            if client.session in seats.clients:
                return
            if seated_in or join.resume:
                raise Refusal("seated_elsewhere", "The player has no seat in this room.")
            raise Refusal("full", "The room is full.")

    async def _seat_newcomers(
        self, client: queue.Client | None = None, claim: bool = False
    ) -> str | None:
        """Seat all whom the room expects. With `claim`, that includes the client if they fit.

        Returns the room in which the claim left them.
        """
        seats = self._seats
        if seats.vacated or seats.passing:
            await self._commit()  # The slots' old rows have to go first.

        def take() -> tuple[str | None, list[tuple[int, int, object]]]:
            seated_in = None
            if client and claim:
                seated_in = seating.claim_seat(self.game, self.id, client.player)
            expected = sorted(seating.take_expected(self.id).items())
            return seated_in, [(slot, it, self._store.load_player(it)) for slot, it in expected]

        seated_in, newcomers = await self._write(take)
        for slot, player_id, player in newcomers:
            if client and client.player == player_id:
                seats.sit(client, slot, player)
            else:
                seats.expect(player_id, slot, player)
        return seated_in

    async def _apply_effects(self) -> None:
        """Each gets a commit of its own, so that one which fails takes nothing else with it."""
        seats = self._seats
        players = [seat.player for seat in seats.by_slot.values()]
        for effect in await self._write(partial(effects.pending, self.game.name, players)):
            if not (seat := seats.seat_of(effect.player_id)):
                continue
            await self._commit()
            try:
                seats.game.receive(seat.slot, effect.body)
                seats.collect()
                await self._commit(effect=effect.pk)
            except (*UNAVAILABLE, ownership.NotOwner):
                raise
            except Exception as error:
                await self._write(partial(effects.set_aside, effect.pk, error))
                raise  # The game may be half changed, so the room is reloaded.

    async def _commit(self, closing: bool = False, effect: int | None = None) -> None:
        seats = self._seats
        changes = self._store.changes()
        vacated, seats.vacated = seats.vacated, []
        passing, seats.passing = seats.passing, []
        seats.game.news.of_value = False
        self._save_at = inf

        def save() -> list[str]:
            if changes:
                changes()
            if vacated:
                seating.free_seats(self.id, vacated)
            if effect:
                effects.mark_applied(effect)
            return [seating.pass_on(self.game, self.id, it.slot, it.destination) for it in passing]

        if changes or vacated or passing or effect or closing:
            with metrics.COMMITS.time():
                rooms = await self._write(save, let_go=closing)
            for passed, room_id in zip(passing, rooms, strict=True):
                if passed.session:
                    self._outbox.redirect(passed.session, room_id)

    async def _write(self, work: Callable[[], T], let_go: bool = False) -> T:
        def as_owner() -> T:
            process = "" if let_go else self._runtime.process
            ownership.check_owner(self.id, self._outbox.owner, process)
            return work()

        started = clock.now()
        result = await self._runtime.database.write(as_owner)
        self._checked_at = started
        if clock.now() - started > limits.STALL_SECONDS:
            self.stall(started)
        return result


def _next_save(now: float) -> float:
    """A few rooms share a commit. Were it all of them, they would wait long and stay in step."""
    early = random.uniform(0, limits.SAVE_GRID_SECONDS)
    return clock.on_grid(now + limits.SAVE_SECONDS - early, limits.SAVE_GRID_SECONDS)
