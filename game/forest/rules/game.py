"""A run's `Game`: it maps seats to heroines, and decides when the run ticks and is saved."""

from math import ceil, inf
from typing import NamedTuple, Protocol

import msgspec

from game.core.contract import Command, Event, Game, Json, News, Refusal, Seating
from game.forest.rules import commands as c
from game.forest.rules import orders, party, views, walking
from game.forest.rules.heroine import Build, Heroine
from game.forest.rules.names import TICK
from game.forest.rules.run import Run, SavedRun
from game.forest.rules.stream import Stream
from game.forest.rules.totem_clock import TotemClock
from game.forest.rules.world import World

_IDLE_SECONDS = 1800


def busy() -> Refusal:
    return Refusal("server_busy", "The server is too busy for another run. Try again in a while.")


def too_late() -> Refusal:
    return Refusal("run_started", "Nobody new joins a run that has started.")


class SeatState(NamedTuple):
    """The part of a suspended run's snapshot that is not in its world."""

    paused: bool
    present: set[int]
    steers: dict[int, tuple[int, int]]


class Pace(Protocol):
    @property
    def stretch(self) -> float: ...

    @property
    def busy(self) -> bool: ...


class Forest(Game):
    def __init__(self, run_id: str, saved: SavedRun, pace: Pace, now: float) -> None:
        self.news = News()
        self.run = Run(saved)
        self.unsaved: Json | None = None
        """The `SavedRun` at the last checkpoint, until the store takes it."""
        self._id, self._saved, self._pace, self._now = run_id, saved, pace, now
        self._steers: dict[int, tuple[int, int]] = {}
        """By slot: the last steer's number, and the tick after which it came."""
        self._paused = self._handed_over = False
        self._reconnecting = party.ReconnectWait()
        self._tick_at = now
        self._totem = TotemClock(saved)
        for heroine in self.run.world.heroines:
            party.unseat(self.run, heroine)

    @property
    def seating(self) -> Seating:
        # A long grace only helps a party that plays on. An empty run is suspended unharmed.
        short = len(self._saved.builds) == 1 or self._saved.phase == "gathering"
        return Seating(10 if short else 60, _IDLE_SECONDS)

    @property
    def suspended(self) -> bool:
        """Whether a level is under way, and nobody will play on with it here."""
        under_way = self._saved.phase in ("running", "totem")
        return under_way and (self._handed_over or not self.seated())

    @property
    def seat_state(self) -> SeatState:
        connected = {slot for slot, seat in self.seated().items() if seat.connected}
        return SeatState(self._paused, connected | self._reconnecting.slots, self._steers)

    @property
    def _alone(self) -> bool:
        """A solo run, or a party of which only one has a seat."""
        return len(self.seated()) == 1 and self._saved.phase != "gathering"

    @property
    def _ticking(self) -> bool:
        held = self._paused or self._reconnecting.slots
        return self._saved.phase == "running" and not held and bool(self.run.world.standing)

    def hand_over(self) -> None:
        self._handed_over = True

    def restore(self, world: World, seats: SeatState) -> None:
        """Continue from where the run was suspended. Call it before anyone joins."""
        self.run.world, self._saved.builds = world, [it.build for it in world.heroines]
        self._paused, self._reconnecting.slots, self._steers = seats
        for heroine in world.heroines:
            party.unseat(self.run, heroine)

    def next_due(self) -> float:
        if self._ticking:
            return self._tick_at
        return min(self._totem.next_due, self._reconnecting.ends_at)

    def advance(self, now: float) -> None:
        self._now = now
        if now >= self._reconnecting.ends_at:
            self._reconnecting.end()
            self._restate()
        if now >= self._totem.lots_at:
            self._draw_lots()
        elif now >= self._totem.next_due:  # The readers' time is up.
            self._refresh()
        if self._ticking and now >= self._tick_at:
            # One tick however late: a server that is behind slows the game, and skips nothing.
            interval = TICK * self._pace.stretch
            self._tick_at = max(self._tick_at + interval, now + interval / 2)
            standing = self.run.world.standing
            self.run.tick()
            self._stream()
            if self._saved.phase != "running":
                self._checkpoint()
            elif self.run.world.standing != standing:
                self.news.restate = True  # Somebody fell or got up.

    def apply(self, slot: int, command: Command) -> None:
        heroine = self._heroine(slot)
        match command:
            case c.Steer():
                walking.steer(heroine, command.x, command.y)
                self._steers[slot] = command.n, self.run.world.tick
            case c.Leave():
                self.leave(slot, "left")
            case _ if self._saved.phase == "ended":
                raise Refusal("run_over", "This run is over.")
            case c.Cast() if not self._ticking:
                raise Refusal("not_running", "The game is standing still.")
            case c.Cast():
                orders.cast(self.run, heroine, command.ability)
            case c.SetCasting():
                orders.set_casting(heroine, command)
                self.news.restate_to.add(slot)
            case c.Choose():
                orders.choose(self.run, heroine, command)
                self._checkpoint()
            case c.ReadNote():
                self._totem.set_reading(heroine.index, command.reading, self._now)
                self._refresh()
            case c.Start():
                self._start(heroine)
            case c.GiveUp() if party.all_seated_have_fallen(self.run):
                self.run.lose()
                self._checkpoint()
            # A friend who returns to a paused run may lift the pause.
            case _ if not (self._alone or (self._paused and isinstance(command, c.Resume))):
                raise Refusal("not_alone", "Only a player who is alone can pause or give up.")
            case c.GiveUp():
                self.run.end("gave_up")
                self._checkpoint()
            case _:
                self._paused = isinstance(command, c.Pause)
                self._restate()

    def join(self, slot: int, player: tuple[int, str]) -> None:
        """`player` is an id and a name."""
        saved, (key, name) = self._saved, player
        if build := next((it for it in saved.builds if it.player == key), None):
            if saved.phase != "ended":
                build.left = False
        elif saved.phase == "gathering":
            self.run.regroup([*saved.builds, Build(key, name, saved.content.tuning.health)])
        else:  # The run started after `check_entry` let them in.
            error = {"type": "error", "id": None, "code": "run_started", "message": "Too late."}
            self.news.frames.append(Event(error, (slot,)))
            self.news.vacated.append(slot)

    def leave(self, slot: int, reason: str) -> None:
        heroine = self._heroine(slot)
        party.unseat(self.run, heroine)
        self._steers.pop(slot, None)
        self._reconnecting.slots.discard(slot)
        self.news.vacated.append(slot)
        if self._saved.phase == "gathering":
            self.run.regroup([build for build in self._saved.builds if build is not heroine.build])
        elif reason == "left" and party.leaves_only_the_fallen(self.run, heroine):
            self.run.lose()
            self._checkpoint()
        self._refresh()

    def set_away(self, slot: int, away: bool) -> None:
        if slot not in self.seated():
            return
        if self.presence[slot].status in ("dropped", "cut_off") and self._saved.phase == "ended":
            self.leave(slot, "dropped")
            return
        heroine = self._heroine(slot)
        # Nothing moves while the run waits for her, so then she keeps her place and her steer.
        if slot not in self._reconnecting.slots:
            if heroine.away and not away and self._saved.phase == "running":
                party.bring_back(self.run, heroine)
            heroine.steer = 0j
            self._steers.pop(slot, None)
        if not away:
            self._reconnecting.arrive(slot, self._now)
        if not self._reconnecting.slots:
            self._reconnecting.end()
        heroine.away = away
        self._refresh()

    def view(self, slot: int | None) -> Json:
        own = self._heroine(slot) if slot in self.seated() else None
        lots_at = self._totem.lots_at
        return views.state(self.run, own) | {
            "run": self._id,
            "paused": self._saved.phase == "running" and not self._ticking,
            "pause_asked": self._paused,
            "reading": sorted(self._totem.readers),
            "seconds_to_choose": None if lots_at == inf else ceil(lots_at - self._now),
        }

    def _heroine(self, slot: int) -> Heroine:
        player = self.presence[slot].player
        return next(it for it in self.run.world.heroines if it.build.player == player)

    def _start(self, heroine: Heroine) -> None:
        if self._saved.phase != "gathering":
            raise Refusal("run_started", "The run has started.")
        if heroine is not party.present(self.run)[0]:
            raise Refusal("not_leader", "Whoever has been in the party longest starts it.")
        if self._pace.busy:
            raise busy()
        self._saved.phase = "running"
        self._checkpoint()

    def _checkpoint(self) -> None:
        """The run has started, reached a totem, been chosen for, or ended: save it."""
        self.unsaved, self.news.of_value = msgspec.to_builtins(self._saved), True
        self._paused, self._tick_at = False, self._now + TICK
        self._steers = {slot: (n, 0) for slot, (n, _) in self._steers.items()}
        self._refresh()

    def _draw_lots(self) -> None:
        for index in list(self._saved.choosing):
            self.run.choose_by_lot(index)
        self._checkpoint()

    def _refresh(self) -> None:
        """Call it whenever the choosers, the readers or the seats have changed."""
        present = {heroine.index for heroine in party.present(self.run)}
        self._totem.update(self._now, present, self._alone)
        if present and self._totem.choosers_have_left:
            self._draw_lots()
        self._restate()

    def _restate(self) -> None:
        self.news.restate = True
        self._stream()

    def _stream(self) -> None:
        world = self.run.world
        if world.heroines:
            stream = Stream(self.run, self._pace.stretch)
            self.news.streams[None] = stream.frame((world.standing or world.heroines)[0])
            for slot in self.seated():
                if not (heroine := self._heroine(slot)).away:
                    self.news.streams[slot] = stream.frame(heroine, *self._steers.get(slot, (0, 0)))
        world.moments.clear()
