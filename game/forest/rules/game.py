"""A run as a room sees it. It adds seats, pauses and the beat."""

from math import ceil, inf
from typing import NamedTuple, Protocol

import msgspec

from game.core.contract import Command, Event, Game, Json, News, Refusal, Seating
from game.forest.rules import commands as c
from game.forest.rules import orders, views, walking
from game.forest.rules.heroine import Build, Heroine
from game.forest.rules.names import SCREEN, TICK
from game.forest.rules.run import Run, SavedRun
from game.forest.rules.stream import Stream
from game.forest.rules.totem_clock import TotemClock
from game.forest.rules.world import World

_IDLE_SECONDS, _SAFE_ON_RETURN = 1800, 2
_MUSTER_SECONDS = 1
"""After a hand-over, how long the first player who is back waits for the others."""


def busy() -> Refusal:
    return Refusal("server_busy", "The server is too busy for another run. Try again in a while.")


def too_late() -> Refusal:
    return Refusal("run_started", "Nobody new joins a run that has started.")


class SeatState(NamedTuple):
    """What the seats add to a world that is put away."""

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
        """The saved as it was at the last point to which the run can go back."""
        self._id, self._saved, self._pace, self._now = run_id, saved, pace, now
        self._players: dict[int, int] = {}
        """By slot."""
        self._steers: dict[int, tuple[int, int]] = {}
        """By slot: the last steer's number, and the tick after which it came."""
        self._paused = self._handed_over = False
        self._awaited: set[int] = set()
        """The slots that were playing at a hand-over and are not back yet."""
        self._tick_at = now
        self._muster_ends_at = inf
        self._totem = TotemClock()
        for heroine in self.run.world.heroines:
            self._unseat(heroine)

    @property
    def seating(self) -> Seating:
        # Only friends need a seat kept: a run that is left empty is put away as it stands.
        holds_nobody_up = len(self._saved.builds) == 1 or self._saved.phase == "gathering"
        return Seating(10 if holds_nobody_up else 60, _IDLE_SECONDS)

    @property
    def suspended(self) -> bool:
        """Whether a level is under way, and nobody will play on with it here."""
        return self._saved.phase in ("running", "totem") and (
            self._handed_over or not self._players
        )

    @property
    def seat_state(self) -> SeatState:
        here = {slot for slot in self._players if not self._heroine(slot).away}
        return SeatState(self._paused, here | self._awaited, self._steers)

    @property
    def _alone(self) -> bool:
        """A solo run, or a party of which only one has a seat."""
        return len(self._players) == 1 and self._saved.phase != "gathering"

    @property
    def _present(self) -> list[Heroine]:
        return [heroine for heroine in self.run.world.heroines if not heroine.away]

    @property
    def _stranded(self) -> bool:
        """Whether all who have a seat have fallen."""
        return not any(build.health and not build.left for build in self._saved.builds)

    @property
    def _ticking(self) -> bool:
        held = self._paused or self._awaited
        return self._saved.phase == "running" and not held and bool(self.run.world.standing)

    def hand_over(self) -> None:
        self._handed_over = True

    def restore(self, world: World, standstill: SeatState) -> None:
        """From where the run was put away. Call it before anyone joins."""
        self.run.world, self._saved.builds = world, [it.build for it in world.heroines]
        self._paused, self._awaited, self._steers = standstill
        for heroine in world.heroines:
            self._unseat(heroine)

    def next_due(self) -> float:
        return self._tick_at if self._ticking else min(self._totem.next_due, self._muster_ends_at)

    def advance(self, now: float) -> None:
        self._now = now
        if now >= self._muster_ends_at:
            self._end_muster()
            self._restate()
        if now >= self._totem.lots_at:
            self._draw_lots()
        elif now >= self._totem.next_due:  # The readers' time is up.
            self._tend_totem()
            self._restate()
        if self._ticking and now >= self._tick_at:
            # One tick however late: a server that is behind slows the game, and skips nothing.
            beat = TICK * self._pace.stretch
            self._tick_at = max(self._tick_at + beat, now + beat / 2)
            standing = self.run.world.standing
            self.run.tick()
            self._stream()
            if self._saved.phase != "running":
                self._turn_page()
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
                self._turn_page()
            case c.ReadNote():
                self._read_note(heroine, command.reading)
            case c.Start():
                self._start(heroine)
            case c.GiveUp() if self._stranded:
                self.run.lose()
                self._turn_page()
            # A friend who returns to a paused run may lift the pause.
            case _ if not (self._alone or (self._paused and isinstance(command, c.Resume))):
                raise Refusal("not_alone", "Only a player who is alone can pause or give up.")
            case c.GiveUp():
                self.run.end("gave_up")
                self._turn_page()
            case _:
                self._paused = isinstance(command, c.Pause)
                self._restate()

    def join(self, slot: int, player: tuple[int, str]) -> None:
        """`player` is an id and a name."""
        saved, (key, name) = self._saved, player
        if key not in (build.player for build in saved.builds):
            if saved.phase != "gathering":  # It started just as they came.
                refusal = {
                    "type": "error",
                    "id": None,
                    "code": "run_started",
                    "message": "Too late.",
                }
                self.news.frames.append(Event(refusal, (slot,)))
                self.news.vacated.append(slot)
                return
            self.run.regroup([*saved.builds, Build(key, name, saved.content.tuning.health)])
        self._players[slot] = key
        if saved.phase != "ended":
            self._heroine(slot).build.left = False

    def leave(self, slot: int, reason: str) -> None:
        heroine = self._heroine(slot)
        self._unseat(heroine)
        del self._players[slot]
        self._steers.pop(slot, None)
        self._awaited.discard(slot)
        self.news.vacated.append(slot)
        if self._saved.phase == "gathering":
            self.run.regroup([build for build in self._saved.builds if build is not heroine.build])
        elif reason == "left" and self._leaves_only_the_fallen(heroine):
            self.run.lose()
            self._turn_page()
        self._tend_totem()
        self._restate()

    def set_away(self, slot: int, away: bool) -> None:
        if slot not in self._players:
            return
        heroine = self._heroine(slot)
        if away and not heroine.away and self._saved.phase == "ended":
            self.leave(slot, "dropped")
            return
        if slot not in self._awaited:
            if heroine.away and not away and self._saved.phase == "running":
                self._bring_back(heroine)
            heroine.steer = 0j
            self._steers.pop(slot, None)
        elif not away:  # Nothing has moved meanwhile, so she goes on just as she was.
            self._awaited.remove(slot)
        if not away:
            self._muster_ends_at = min(self._muster_ends_at, self._now + _MUSTER_SECONDS)
        if not self._awaited:
            self._end_muster()
        heroine.away = away
        self._tend_totem()
        self._restate()

    def view(self, slot: int | None) -> Json:
        own = self._heroine(slot) if slot in self._players else None
        lots_at = self._totem.lots_at
        return views.state(self.run, own) | {
            "run": self._id,
            "paused": self._saved.phase == "running" and not self._ticking,
            "pause_asked": self._paused,
            "reading": sorted(self._totem.readers),
            "seconds_to_choose": None if lots_at == inf else ceil(lots_at - self._now),
        }

    def _heroine(self, slot: int) -> Heroine:
        return next(it for it in self.run.world.heroines if it.build.player == self._players[slot])

    def _unseat(self, heroine: Heroine) -> None:
        heroine.away = True
        if self._saved.phase != "ended":
            heroine.build.left = True

    def _leaves_only_the_fallen(self, leaver: Heroine) -> bool:
        """Whether the last one standing walks out on friends who are here."""
        unfallen = [it for it in self.run.world.heroines if it.build.health]
        return self._saved.phase == "running" and unfallen == [leaver] and bool(self._present)

    def _bring_back(self, heroine: Heroine) -> None:
        world, friends = self.run.world, self.run.world.standing
        if friends and all(abs(friend.at - heroine.at) > SCREEN for friend in friends):
            heroine.at = friends[0].at
        if self._present:
            heroine.safe_until = world.now + _SAFE_ON_RETURN

    def _end_muster(self) -> None:
        """Whoever is still missing is set aside, like any player who drops out."""
        self._awaited, self._muster_ends_at = set(), inf

    def _start(self, heroine: Heroine) -> None:
        if self._saved.phase != "gathering":
            raise Refusal("run_started", "The run has started.")
        if heroine is not self._present[0]:
            raise Refusal("not_leader", "Whoever has been in the party longest starts it.")
        if self._pace.busy:
            raise busy()
        self._saved.phase = "running"
        self._turn_page()

    def _turn_page(self) -> None:
        """The run has started, reached a totem, been chosen for, or ended: save it."""
        self.unsaved, self.news.of_value = msgspec.to_builtins(self._saved), True
        self._paused, self._tick_at = False, self._now + TICK
        self._steers = {slot: (n, 0) for slot, (n, _) in self._steers.items()}
        self._tend_totem()
        self._restate()

    def _read_note(self, heroine: Heroine, reading: bool) -> None:
        if not reading:
            self._totem.readers.discard(heroine.index)
        elif (
            self._saved.level == 1
            and heroine.index in self._saved.choosing
            and self._now < self._totem.note_ends_at
        ):
            self._totem.readers.add(heroine.index)
        else:
            raise Refusal("no_note", "There is no note to read now, or no time left for it.")
        self._tend_totem()
        self._restate()

    def _draw_lots(self) -> None:
        for index in list(self._saved.choosing):
            self.run.choose_by_lot(index)
        self._turn_page()

    def _tend_totem(self) -> None:
        """Call it whenever the choosers, the readers or the seats have changed."""
        saved, present = self._saved, {heroine.index for heroine in self._present}
        self._totem.readers &= present & set(saved.choosing)
        if not (saved.choosing and present):
            self._totem.stop()
        elif all(saved.builds[index].left for index in saved.choosing):
            self._draw_lots()
        elif self._alone:
            self._totem.stop()
        else:
            self._totem.run(self._now, saved.content.tuning.choice_seconds)

    def _restate(self) -> None:
        self.news.restate = True
        self._stream()

    def _stream(self) -> None:
        world = self.run.world
        if world.heroines:
            stream = Stream(self.run, self._pace.stretch)
            self.news.streams[None] = stream.frame((world.standing or world.heroines)[0])
            for slot in self._players:
                if not (heroine := self._heroine(slot)).away:
                    self.news.streams[slot] = stream.frame(heroine, *self._steers.get(slot, (0, 0)))
        world.moments.clear()
