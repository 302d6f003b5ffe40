"""A match as a room sees it. It adds seats, clocks and secrets."""

import logging
from collections import deque
from functools import partial
from math import ceil
from typing import Literal

from game.core.agenda import Agenda
from game.core.contract import Command, Errand, Event, Game, Json, News, NotYet, Refusal, Seating
from game.core.dice import Dice
from game.duel.rules import commands as c
from game.duel.rules import computer, moves, turns, views
from game.duel.rules.auto_attack import auto_attack
from game.duel.rules.events import Received
from game.duel.rules.pairing import CHALLENGE, QUEUE, MatchStarter
from game.duel.rules.record import MatchRecord

log = logging.getLogger(__name__)

COMPUTER_PAUSE = 0.9
"""Before each of its moves, so that a person can follow them."""
SAVE_SECONDS = 5
"""After a crash, a player gets back at most this much of their turn."""
RECONNECT_SECONDS = 10
"""How long a clock that stands waits for the player whose turn it is, once the other is there."""
_IDLE_SECONDS = 600


class Duel(Game):
    def __init__(self, record: MatchRecord, dice: Dice, now: float) -> None:
        """The clock stands until its player is there, so a restart counts against nobody."""
        self.record = record
        self.news = News()
        self.starter = MatchStarter(self.news, dice)
        self.unsaved_steps: list[Json] = []
        self._match = record.match
        self._dice = dice
        self._now = now
        self._turn_ends_at: float | None = None
        self._agenda: Agenda[Literal["start", "turn", "save", "computer"]] = Agenda()
        self._sides: dict[int, int] = {}
        """By slot."""
        self._present: set[int] = set()
        self._cut_off: set[int] = set()
        self._back_by: dict[int, float] = {}
        self._saw_result: set[int] = set()
        self._want_rematch: set[int] = set()
        self._rematch: str | None = None
        self._plan: deque[c.Move] = deque()

    @property
    def seating(self) -> Seating:
        settings = self._match.settings
        return Seating(settings.return_seconds, _IDLE_SECONDS, settings.spectators, "gallery_apart")

    def next_due(self) -> float:
        return self._agenda.next_due

    def advance(self, now: float) -> None:
        while self._agenda.next_due <= now:
            timer, when = self._agenda.pop()
            self._set_time(when)
            if timer == "turn":
                self._time_out()
            elif timer == "start":
                self._start_clock()
                self.news.restate = True
            elif timer == "computer":
                self._let_computer_move()
            else:
                self.news.of_value = True
                self._agenda.set("save", now + SAVE_SECONDS)
        self._set_time(now)

    def apply(self, slot: int, command: Command) -> None:
        side = self._sides[slot]
        if self._match.result:
            self._go_on(slot, command)
        elif isinstance(command, c.Concede):
            self._end(1 - side, "conceded")
        elif not isinstance(command, c.Move | c.AutoAttack):
            raise Refusal("in_match", "This match is still running.")
        elif side != self._match.active:
            raise Refusal("not_your_turn", "It is the other player's turn.")
        else:
            self._act(command)

    def join(self, slot: int, player: int) -> None:
        self._sides[slot] = [it.player for it in self.record.duellists].index(player)

    def leave(self, slot: int, reason: str) -> None:
        if not self._match.result:
            if reason in ("idle", "moved"):
                raise NotYet(self._now + _IDLE_SECONDS)
            stands = self._turn_ends_at is None
            if reason == "dropped" and stands and len(self._sides) == 2 and not self._present:
                self._end(None, "abandoned")  # Neither came back after a restart.
            else:
                self._end(1 - self._sides[slot], "kicked" if reason == "kicked" else "absent")
        elif reason == "moved" and self._sides[slot] not in self._saw_result:
            raise NotYet(self._now + _IDLE_SECONDS)
        self._vacate(slot)

    def set_away(self, slot: int, away: bool) -> None:
        side = self._sides[slot]
        was_present = side in self._present
        if away:
            self._present.discard(side)
            self._back_by[side] = self._now + self._match.settings.return_seconds
        else:
            self._present.add(side)
            self._cut_off.discard(side)
            self._back_by.pop(side, None)
            if self.record.duellists[side].awaited:
                self.record.duellists[side].awaited, self.news.of_value = False, True
            if self._turn_ends_at is None and not self._match.result:
                active = self._match.active
                if side == active or self.record.duellists[active].computer:
                    self._start_clock()
                elif "start" not in self._agenda:
                    self._agenda.set("start", self._now + RECONNECT_SECONDS)
        self.news.restate = self.news.restate or was_present == away
        if self._match.result and not away:
            self._saw_result.add(side)
            self.news.frames.append(Event(self._farewell(), (slot,)))
            self._start_rematch_if_agreed()

    def receive(self, slot: int, effect: Json) -> None:
        if not self._match.result:
            # It began in the moment between the wager and its effect, so nothing is lost with it.
            self._end(None, "abandoned")
        self.starter.send_to_wager(slot, effect)
        self._forget_passed_on()

    def cut_off(self, slot: int) -> None:
        side = self._sides[slot]
        self._present.discard(side)
        self._cut_off.add(side)
        self.news.restate = True
        if side == self._match.active:
            self._stop_clock()

    def view(self, slot: int | None) -> Json:
        match, side = self._match, None if slot is None else self._sides[slot]
        view = self.record.view(hands=() if side is None else (side,))
        for index, entry in enumerate(view["players"]):
            if match.result:
                gone = not entry["computer"] and index not in self._sides.values()
                entry["rematch"] = (
                    "gone" if gone else "asked" if index in self._want_rematch else None
                )
            if index in self._back_by and entry["rematch"] != "gone":
                entry["away"] = max(0, ceil(self._back_by[index] - self._now))
        if side == match.active and not match.result:
            view["legal"] = views.legal(match)
        paused = self._turn_ends_at is None and not match.result
        return view | {"you": side, "paused": paused, "next_match": self._rematch}

    def _set_time(self, now: float) -> None:
        self._now = max(self._now, now)
        if self._turn_ends_at is not None and not self._match.result:
            self.record.seconds_left = max(0, self._turn_ends_at - self._now)

    def _stop_clock(self) -> None:
        self._turn_ends_at = None
        self._agenda.cancel("turn")
        self._agenda.cancel("save")

    def _start_clock(self) -> None:
        if self._match.active in self._cut_off:
            self._stop_clock()
            return
        self._turn_ends_at = self._now + self.record.seconds_left
        self._agenda.set("turn", self._turn_ends_at)
        self._agenda.set("save", self._now + SAVE_SECONDS)
        self._agenda.cancel("start")
        self._agenda.cancel("computer")
        self._plan.clear()
        self._prompt_computer()

    def _act(self, command: c.Move | c.AutoAttack) -> None:
        duellist, turn = self.record.duellists[self._match.active], self._match.turn
        if not isinstance(command, c.AutoAttack):
            moves.make(self._match, command)
        elif any(creature.attacks for creature in self._match.own.board):
            auto_attack(self._match)
        self.record.acted, duellist.idle_turns = True, 0
        self._announce(turn)

    def _time_out(self) -> None:
        match = self._match
        duellist = self.record.duellists[match.active]
        duellist.idle_turns += not self.record.acted
        if duellist.idle_turns >= match.settings.idle_turns:
            self._end(1 - match.active, "idle")
        else:
            turns.end_turn(match, timed_out=True)
            self._announce(match.turn - 1)

    def _end(self, winner: int | None, reason: str) -> None:
        if winner is not None and self.record.duellists[1 - winner].awaited:
            winner, reason = None, "abandoned"  # Nobody loses a stake on a match they never saw.
        self._match.end(winner, reason)
        self._announce(self._match.turn)

    def _announce(self, turn_before: int) -> None:
        match, record = self._match, self.record
        if match.turn != turn_before and not match.result:
            log.info(
                "match %s: turn %d, %s", record.id, match.turn, record.duellists[match.active].name
            )
            record.seconds_left, record.acted = match.settings.turn_seconds, False
            self._start_clock()
        self.news.restate = self.news.of_value = True
        if not match.log:
            return
        for event in match.log:
            secret = isinstance(event, Received)
            owner = [slot for slot, side in self._sides.items() if secret and side == event.player]
            self.news.events.append(Event(event, owner if secret else None))
        self.unsaved_steps.append(record.take_step())
        if match.result:
            self._wind_up()

    def _wind_up(self) -> None:
        """Whoever is away keeps their seat for now, and may come back to the result."""
        frame, self._agenda = self._farewell(), Agenda()
        log.info("match %s ended (%s), won by %s", self.record.id, frame["reason"], frame["winner"])
        self.news.frames.append(Event(frame))
        self._saw_result = set(self._present)

    def _farewell(self) -> Json:
        assert self._match.result
        winner, reason = self._match.result
        name = None if winner is None else self.record.duellists[winner].name
        return {"type": "game_ended", "winner": name, "reason": reason}

    def _vacate(self, slot: int) -> None:
        del self._sides[slot]
        self.news.vacated.append(slot)
        self.news.restate = True

    def _go_on(self, slot: int, command: Command) -> None:
        """After the end."""
        duellists = self.record.duellists
        side = self._sides[slot]
        match command:
            case c.JoinQueue():
                self.starter.send(slot, QUEUE)
            case c.Challenge():
                self.starter.send(slot, CHALLENGE + command.code)
            case c.PlayComputer():
                self.starter.start({slot: duellists[side].player or 0}, command.level)
            case c.Rematch():
                if len(self._sides) == 1 and not duellists[1 - side].computer:
                    raise Refusal("opponent_gone", "The other player has left.")
                self._want_rematch.add(side)
                self._start_rematch_if_agreed()
            case c.LeaveQueue():
                return
            case _:
                raise Refusal("match_over", "This match is over.")
        self._forget_passed_on()

    def _start_rematch_if_agreed(self) -> None:
        """Not while a player is away, who might forfeit it unseen."""
        duellists = self.record.duellists
        ready = self._want_rematch & self._present & set(self._sides.values())
        if all(it.computer or side in ready for side, it in enumerate(duellists)):
            seats = {slot: duellists[side].player or 0 for slot, side in self._sides.items()}
            self._rematch = self.starter.start(
                seats, duellists[0].computer or duellists[1].computer
            )
            self._forget_passed_on()

    def _forget_passed_on(self) -> None:
        for gone in self.news.passed_on:
            self._sides.pop(gone, None)
        self.news.restate = True

    def _prompt_computer(self) -> None:
        match = self._match
        if match.result or not (level := self.record.duellists[match.active].computer):
            return
        if self._plan:
            self._agenda.set("computer", self._now + COMPUTER_PAUSE)
        else:
            think = partial(computer.think, match.as_seen(), level, self._dice.new_id())
            self.news.errands.append(Errand(think, partial(self._take_plan, match.turn)))

    def _take_plan(self, turn: int, plan: list[c.Move]) -> None:
        if turn == self._match.turn:
            self._plan.extend(plan)
            self._prompt_computer()

    def _let_computer_move(self) -> None:
        turn = self._match.turn
        self._act(self._plan.popleft())
        if turn == self._match.turn:
            self._prompt_computer()
