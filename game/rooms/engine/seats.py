"""Who is in a loaded game: seats and their timers, watchers, and commands that wait.

Nothing here is async or touches the database, and it reads no clock.
"""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.core.agenda import Agenda
from game.core.contract import AfterState, Command, Game, Json, NotYet, Refusal
from game.core.presence import Presence
from game.rooms import frames, limits
from game.rooms.engine.outbox import Outbox
from game.rooms.engine.queue import Client
from game.rooms.engine.quota import quota
from game.rooms.social.chat import ChatLine, Listener
from game.rooms.social.moderation import Standings, refusal_for

_Timer = Literal["retry", "dropped", "idle"]


def _replaced() -> Refusal:
    return Refusal("replaced", "Another tab took over.")


@dataclass(eq=False, slots=True, kw_only=True)
class Seat(Presence):
    """The game reads it as a `Presence`. These fields are the runtime's own."""

    active_at: float
    client: Client | None = None
    waiting: deque[Command] = field(default_factory=deque)

    def give_way(self, kind: type[Command] | None) -> bool:
        """Put the first waiting command behind the next of this type, if there is one."""
        index = next((n for n, command in enumerate(self.waiting) if type(command) is kind), 0)
        if index:
            self.waiting.insert(index, self.waiting.popleft())
        return bool(index)


class Passing(NamedTuple):
    slot: int
    destination: str
    session: str | None


class Seats:
    def __init__(self, game: Game, slots: dict[int, int], outbox: Outbox, now: float) -> None:
        self.game = game
        self.outbox = outbox
        self.standings = Standings()
        self.isolated: Callable[[], bool] = lambda: False
        self.opens_rooms: tuple[type[Command], ...] = ()
        self.by_slot: dict[int, Seat] = {}
        game.presence = self.by_slot
        self.clients: dict[str, tuple[Client, Seat | None]] = {}
        self.vacated: list[int] = []
        """Slots whose rows the next commit must delete."""
        self.passing: list[Passing] = []
        """Seats whose rows the next commit must move to another room."""
        self._agenda: Agenda[tuple[_Timer, Seat]] = Agenda()
        self._now = now
        for slot, player in slots.items():
            self._add_seat(slot, player)
        for seat in self.by_slot.values():  # Only now, so that the game sees every seat.
            self._start_grace(seat)
        self.collect()

    @property
    def empty(self) -> bool:
        return not self.by_slot and not self.clients

    def next_due(self) -> float:
        return min(self._agenda.next_due, self.game.next_due())

    def advance(self, now: float) -> None:
        while self._agenda.next_due <= now:
            (timer, seat), when = self._agenda.pop()
            # At the timer's due time, or a late wake-up would delay every step after it.
            self._advance_game(when)
            if self.by_slot.get(seat.slot) is seat:
                self._on_timer(timer, seat)
        self._advance_game(now)

    def seat_of(self, player: int) -> Seat | None:
        return next((seat for seat in self.by_slot.values() if seat.player == player), None)

    def sit(self, client: Client, slot: int, player: object) -> None:
        self.connect(client, self._admit(client.player, slot, player))

    def expect(self, player_id: int, slot: int, player: object) -> None:
        """Seat a player who has not connected yet. Their grace period starts."""
        self._start_grace(self._admit(player_id, slot, player))
        self.collect()

    def connect(self, client: Client, seat: Seat, resume: bool = False) -> None:
        holder = seat.client
        if resume and holder and (holder.since, holder.attempt) > (client.since, client.attempt):
            raise _replaced()
        self._restate(client.session)
        self._dismiss(seat, _replaced(), frames.REPLACED)
        seat.client, seat.active_at = client, self._now
        self.clients[client.session] = client, seat
        self._agenda.cancel(("dropped", seat))
        if resume and holder:
            seat.update("cut_off")
            self.game.cut_off(seat.slot)
        seat.update("connected")
        self.game.set_away(seat.slot, False)
        self.collect()

    def watch(self, client: Client) -> None:
        watchers = [it for it, seat in self.clients.values() if seat is None]
        # A connection that resumes may still be listed.
        others = sum((it.player, it.since) != (client.player, client.since) for it in watchers)
        if others >= (most := self.game.seating.watchers):
            raise Refusal("watchers_full", f"At most {most} can watch.")
        self.clients[client.session] = client, None
        self._restate(client.session)

    def drop(self, session: str, cut_off: bool = False) -> None:
        _, seat = self.clients.pop(session, (None, None))
        if seat:
            seat.client = None
            seat.update("cut_off" if cut_off else "dropped")
            seat.waiting.clear()
            if cut_off:
                self.game.cut_off(seat.slot)
            self._start_grace(seat)
            self.collect()

    def hand_over(self) -> None:
        """Prepare this process's last commit of the room. Every seat is kept."""
        for seat in self.by_slot.values():
            self._refuse_waiting(seat, frames.UNAVAILABLE)
        self.game.hand_over()
        self.collect()

    def release(self, player: int) -> None:
        if seat := self.seat_of(player):
            try:
                self.game.leave(seat.slot, "moved")
            except NotYet:
                raise Refusal("busy", "The other room cannot be left yet.") from None
            self.collect(_replaced(), frames.REPLACED)

    def kick(self, player: int) -> None:
        if seat := self.seat_of(player):
            self.game.leave(seat.slot, "kicked")
            self.collect(code=frames.BARRED)

    def apply(self, session: str, command: Command) -> None:
        client, seat = self.clients.get(session, (None, None))
        if client is None:
            self.outbox.error(session, frames.NOT_HERE, command.id)
            return
        try:
            if seat and not isinstance(command, frames.Ping):
                seat.active_at = self._now
            if self._apply_own(client, seat, command):
                self.outbox.ok(session, command.id)
            elif seat is None:
                raise Refusal("watching", "A watcher can only chat.")
            else:
                self._enqueue(seat, command)
        except Refusal as refusal:
            self.outbox.error(session, refusal, command.id)

    def view(self, session: str) -> Json | None:
        if session not in self.clients:
            return None
        _, seat = self.clients[session]
        return self.game.view(seat.slot if seat else None)

    def listener(self, session: str) -> Listener:
        # By player and not by socket, or a player could read watchers' chat from a second tab.
        player = self.clients[session][0].player
        return Listener(self.standings[player].ignores, plays=self.seat_of(player) is not None)

    def collect(self, reason: Refusal | None = None, code: int = frames.LEFT) -> None:
        """Move the game's news to the outbox, before any vacated slot is reused."""
        news = self.game.news
        for event in news.events:
            put = self.outbox.event_after_state if type(event) is AfterState else self.outbox.event
            put(event.data, None if event.slots is None else self._sessions_in(event.slots))
        news.events.clear()
        if news.restate or news.restate_to:
            for session in self._sessions_in(None if news.restate else news.restate_to):
                self._restate(session)
            news.restate, news.restate_to = False, set()
        while news.frames:
            frame, slots = news.frames.pop(0)
            for session in self._sessions_in(slots):
                self.outbox.frame(session, frame)
        if news.streams:
            for session, (_, viewer) in self.clients.items():
                if stream := news.streams.get(viewer.slot if viewer else None):
                    self.outbox.stream(session, stream)
            news.streams.clear()
        while news.vacated:
            seat = self.by_slot.pop(news.vacated.pop(0))
            news.of_value = True
            for timer in "retry", "dropped", "idle":
                self._agenda.cancel((timer, seat))
            if destination := news.passed_on.pop(seat.slot, None):
                its_session = seat.client.session if seat.client else None
                self.passing.append(Passing(seat.slot, destination, its_session))
                # The commit turns this into a redirect.
                self._dismiss(seat, None, frames.TRY_AGAIN)
            else:
                self.vacated.append(seat.slot)
                self._dismiss(seat, reason, code)

    def _restate(self, session: str) -> None:
        self.outbox.restate(session, self.game.seating.state_type)

    def _sessions_in(self, slots: Collection[int] | None) -> list[str]:
        if slots is None:
            return list(self.clients)
        seats = (self.by_slot.get(slot) for slot in slots)
        return [seat.client.session for seat in seats if seat and seat.client]

    def _advance_game(self, now: float) -> None:
        self._now = max(self._now, now)
        self.game.advance(self._now)
        self.collect()

    def _admit(self, player_id: int, slot: int, player: object) -> Seat:
        seat = self._add_seat(slot, player_id)
        self.game.join(slot, player)
        self.game.news.of_value = True
        return seat

    def _add_seat(self, slot: int, player: int) -> Seat:
        seat = self.by_slot[slot] = Seat(slot, player, active_at=self._now)
        self._agenda.set(("idle", seat), self._now + self.game.seating.idle_seconds)
        return seat

    def _start_grace(self, seat: Seat) -> None:
        seat.grace_ends_at = self._now + self.game.seating.grace_seconds
        self._agenda.set(("dropped", seat), seat.grace_ends_at)
        self.game.set_away(seat.slot, True)

    def _on_timer(self, timer: _Timer, seat: Seat) -> None:
        if timer == "retry":
            self._run_waiting(seat)
            return
        try:
            # Checked here, since moving the timer at every command would cost more.
            idle_at = seat.active_at + self.game.seating.idle_seconds
            if timer == "idle" and self._now < idle_at:
                raise NotYet(idle_at)
            if timer == "dropped" and seat.status == "cut_off" and self.isolated():
                raise NotYet(self._now + limits.BEAT_SECONDS)
            self.game.leave(seat.slot, timer)
        except NotYet as early:
            self._agenda.set((timer, seat), early.when)
        self.collect(Refusal("idle", "The seat was freed after a long time without a command."))

    def _apply_own(self, client: Client, seat: Seat | None, command: Command) -> bool:
        """Carry out a command that is the room's own and not the game's."""
        if isinstance(command, frames.DebugState):
            self.outbox.state(client.session)
        elif isinstance(command, frames.Ping):
            self.outbox.pong(client.session)
        elif isinstance(command, frames.Chat):
            self._say(client, frames.chat_text(command.text), watcher=seat is None)
        else:
            return False
        return True

    def _say(self, client: Client, text: str, watcher: bool) -> None:
        if (mode := self.game.seating.chat) == "none":
            raise Refusal("no_chat", "There is no chat here.")
        if mute := self.standings[client.player].mute:
            raise refusal_for(mute)
        frame: Json = {"type": "chat_message", "from": client.name, "text": text}
        if watcher:
            frame["watcher"] = True
        line = ChatLine(frame, client.player, watcher and mode == "gallery_apart", unheard_by=[])
        line.unheard_by.extend(it for it in self.clients if not self.listener(it).hears(line))
        self.outbox.chat.unsent.append(line)

    def _enqueue(self, seat: Seat, command: Command) -> None:
        """A player's commands happen in order, so a pick-up waits for the steps before it."""
        alike = seat.waiting and sum(type(other) is type(command) for other in seat.waiting)
        if alike and alike >= self.game.may_wait(command):
            raise Refusal("too_fast", "Too many commands are waiting their turn.")
        seat.waiting.append(command)
        self._run_waiting(seat)

    def _run_waiting(self, seat: Seat) -> None:
        while seat.waiting and seat.client:
            command, session = seat.waiting[0], seat.client.session
            try:
                other = self.by_slot.get(command.recipient or 0)
                if other and seat.player in self.standings[other.player].ignores:
                    raise command.unwanted()
                if opens_room := isinstance(command, self.opens_rooms):
                    quota.check(seat.player)
                self.game.apply(seat.slot, command)
                if opens_room:
                    quota.spend(seat.player)
            except NotYet as early:
                if seat.give_way(early.gives_way_to):
                    continue
                self._agenda.set(("retry", seat), early.when)
                return
            except Refusal as refusal:
                self.outbox.error(session, refusal, seat.waiting.popleft().id)
            else:
                seat.waiting.popleft()
                if self.game.news.answer_first:
                    self.game.news.answer_first = False
                    self.outbox.ok(session, command.id)
                    self.collect()
                else:
                    self.collect()  # First, so that the `ok` follows any state that it brought.
                    self.outbox.ok(session, command.id)

    def _dismiss(self, seat: Seat, reason: Refusal | None, code: int) -> None:
        if not seat.client:
            return
        session = seat.client.session
        self._refuse_waiting(seat, frames.NOT_HERE)
        if reason:
            self.outbox.error(session, reason)
        self.outbox.close(session, code)
        del self.clients[session]
        seat.client = None

    def _refuse_waiting(self, seat: Seat, refusal: Refusal) -> None:
        while seat.client and seat.waiting:
            self.outbox.error(seat.client.session, refusal, seat.waiting.popleft().id)
