"""Playing a match in real time: the turn clock, the computer's moves, and publishing each step."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Literal

from game.core.agenda import Agenda
from game.core.contract import Errand, Event, Json, News, Refusal
from game.core.dice import Dice
from game.core.presence import Presence
from game.duel.rules import computer, moves, opening, turns
from game.duel.rules.auto_attack import auto_attack
from game.duel.rules.commands import AutoAttack, Move, Mulligan, Pick
from game.duel.rules.events import SECRET, Reason
from game.duel.rules.record import MatchRecord, Phase

log = logging.getLogger(__name__)

COMPUTER_PAUSE = 0.9
"""Before each of its moves, so that a person can follow them."""
SAVE_SECONDS = 5
"""After a crash, a player gets back at most this much of their turn."""
RECONNECT_SECONDS = 10
"""How long a stopped clock waits for the active player, once the other has connected."""


class LiveMatch:
    """The clock is stopped until a player connects, so a restart costs nobody time."""

    def __init__(
        self,
        record: MatchRecord,
        news: News,
        dice: Dice,
        now: float,
        seats_by_side: Callable[[], dict[int, Presence]],
        on_end: Callable[[], None],
    ) -> None:
        self.now = now
        self.agenda: Agenda[Literal["start", "turn", "save", "computer"]] = Agenda()
        self.unsaved_steps: list[Json] = []
        self._record, self._match, self._news, self._dice = record, record.match, news, dice
        self._seats_by_side, self._on_end = seats_by_side, on_end
        self._turn_ends_at: float | None = None
        self._computer_plan: deque[Move] = deque()

    @property
    def paused(self) -> bool:
        return self._turn_ends_at is None and not self._match.result

    @property
    def _stage(self) -> tuple[Phase, int]:
        """Each has a clock of its own."""
        return self._record.phase, self._match.turn

    def advance(self, now: float) -> None:
        while self.agenda.next_due <= now:
            timer, when = self.agenda.pop()
            self._set_time(when)
            if timer == "turn":
                self._time_out()
            elif timer == "start":
                self._start_clock()
                self._news.restate = True
            elif timer == "computer":
                self._move_computer()
            else:
                self._news.of_value = True
                self.agenda.set("save", now + SAVE_SECONDS)
        self._set_time(now)

    def act(self, command: Move | AutoAttack) -> None:
        """For the active player."""
        duellist, before = self._record.duellists[self._match.active], self._stage
        if not isinstance(command, AutoAttack):
            moves.make(self._match, command)
        elif any(creature.attacks for creature in self._match.own.board):
            auto_attack(self._match)
        self._record.acted, duellist.idle_turns = True, 0
        self._publish(before)

    def choose(self, side: int, command: Pick | Mulligan) -> None:
        """Before the first turn, when both players choose at once."""
        record, before = self._record, self._stage
        if isinstance(command, Mulligan):
            opening.swap(self._match, side, command.cards or ())
        elif record.drafts:
            record.drafts[side].pick(command.card)
        else:
            raise Refusal("no_draft", "This match is no draft.")
        record.prepare()
        self._publish(before)

    def end(self, winner: int | None, reason: Reason) -> None:
        if self._record.wager and winner is not None and self._record.duellists[1 - winner].awaited:
            winner, reason = None, "abandoned"  # Nobody loses a stake on a match they never saw.
        self._match.end(winner, reason)
        self._publish(self._stage)

    def resume(self, side: int) -> None:
        """That side has connected: start a stopped clock, now or after a wait for the other."""
        if self.paused:
            if all(it == side or self._is_there(it) for it in self._record.to_act):
                self._start_clock()
            elif "start" not in self.agenda:
                self.agenda.set("start", self.now + RECONNECT_SECONDS)

    def stop_clock(self) -> None:
        self._turn_ends_at = None
        self.agenda.cancel("turn")
        self.agenda.cancel("save")

    def _is_there(self, side: int) -> bool:
        seat = self._seats_by_side().get(side)
        return seat.connected if seat else bool(self._record.duellists[side].computer)

    def _start_clock(self) -> None:
        seats, to_act = self._seats_by_side(), self._record.to_act
        if any(side in to_act and seat.status == "cut_off" for side, seat in seats.items()):
            self.stop_clock()
            return
        self._turn_ends_at = self.now + self._record.seconds_left
        self.agenda.set("turn", self._turn_ends_at)
        self.agenda.set("save", self.now + SAVE_SECONDS)
        self.agenda.cancel("start")
        self.agenda.cancel("computer")
        self._computer_plan.clear()
        self._prompt_computer()

    def _set_time(self, now: float) -> None:
        self.now = max(self.now, now)
        if self._turn_ends_at is not None and not self._match.result:
            self._record.seconds_left = max(0, self._turn_ends_at - self.now)

    def _time_out(self) -> None:
        match, before = self._match, self._stage
        if not match.turn:
            self._record.prepare(for_all=True)
            self._publish(before)
            return
        duellist = self._record.duellists[match.active]
        duellist.idle_turns += not self._record.acted
        if duellist.idle_turns >= match.settings.idle_turns:
            self.end(1 - match.active, "idle")
        else:
            turns.end_turn(match, timed_out=True)
            self._publish(before)

    def _publish(self, before: tuple[Phase, int]) -> None:
        match, record = self._match, self._record
        if self._stage != before and not match.result:
            name = record.duellists[match.active].name
            log.info("match %s: turn %d, %s", record.id, match.turn, name)
            record.reset_clock()
            self._start_clock()
        self._news.restate = self._news.of_value = True
        if not match.log:
            return
        for event in match.log:
            slots = None
            if isinstance(event, SECRET):
                owner = self._seats_by_side().get(event.player)
                slots = [owner.slot] if owner else []
            self._news.events.append(Event(event, slots))
        self.unsaved_steps.append(record.take_step())
        if match.result:
            self.agenda = Agenda()
            self._on_end()

    def _prompt_computer(self) -> None:
        match = self._match
        level = self._record.duellists[match.active].computer
        if match.result or not (match.turn and level):
            return
        if self._computer_plan:
            self.agenda.set("computer", self.now + COMPUTER_PAUSE)
        else:
            think = partial(computer.think, match.as_seen(), level, self._dice.new_id())
            self._news.errands.append(Errand(think, partial(self._take_plan, match.turn)))

    def _take_plan(self, turn: int, plan: list[Move]) -> None:
        if turn == self._match.turn:
            self._computer_plan.extend(plan)
            self._prompt_computer()

    def _move_computer(self) -> None:
        turn = self._match.turn
        self.act(self._computer_plan.popleft())
        if turn == self._match.turn:
            self._prompt_computer()
