"""The room in which players wait for a match. It saves what each of them is waiting for."""

import logging
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from game.core.contract import Command, Game, Json, News, NotYet, Refusal, Seating
from game.core.dice import Dice
from game.duel.rules import commands as c
from game.duel.rules.pairing import CHALLENGE, QUEUE, MatchStarter

log = logging.getLogger(__name__)

# In points of rating. A first win or loss is worth about 100.
WINDOW, WIDENING_A_SECOND = 120, 60
ALONE_SECONDS = 10
_IDLE_SECONDS = 3600


@dataclass(eq=False, slots=True)
class HallPlayer:
    player: int
    name: str
    rating: int
    queued: bool = False
    challenge: str | None = None
    since: float = 0
    present: bool = False
    offered: bool = False


class Hall(Game):
    # The grace is for a socket that follows its seat from a finished match, or after a reload.
    seating = Seating(10, _IDLE_SECONDS, watchers=0, chat="none", state_type="hall_state")

    def __init__(self, dice: Dice, now: float) -> None:
        self.news = News()
        self.starter = MatchStarter(self.news, dice)
        self.unsaved_destinations: dict[int, str] = {}
        """By player, as the way into the hall that would bring the same destination."""
        self._callers: dict[int, HallPlayer] = {}
        self._now = now
        self._look_at = inf

    def next_due(self) -> float:
        return self._look_at

    def advance(self, now: float) -> None:
        self._now = now
        if now >= self._look_at:
            self._match_up()

    def apply(self, slot: int, command: Command) -> None:
        caller = self._callers[slot]
        match command:
            case c.JoinQueue():
                self._wait(slot, queued=True)
            case c.Challenge():
                self._wait(slot, challenge=command.code)
            case c.LeaveQueue():
                self._wait(slot)
            case c.PlayComputer():
                self.starter.start({slot: caller.player}, command.level)
                del self._callers[slot]
            case _:
                raise Refusal("no_match", "You are not in a match.")

    def join(self, slot: int, player: HallPlayer) -> None:
        self._callers[slot], player.since = player, self._now
        if player.queued:
            log.info("%s joined the queue", player.name)

    def leave(self, slot: int, reason: str) -> None:
        caller = self._callers[slot]
        if reason == "idle" and (caller.queued or caller.challenge):
            raise NotYet(self._now + _IDLE_SECONDS)
        del self._callers[slot]
        self.news.vacated.append(slot)

    def set_away(self, slot: int, away: bool) -> None:
        caller = self._callers[slot]
        if away and caller.present:
            self._wait(slot)
            self.leave(slot, "dropped")
        elif not away:
            caller.present = True
            # Not at once: the socket gets its state of the hall first.
            self._look_at = self._now

    def receive(self, slot: int, effect: Json) -> None:
        self.starter.send_to_wager(slot, effect)
        del self._callers[slot]

    def cut_off(self, slot: int) -> None:
        self._callers[slot].present = False

    def view(self, slot: int | None) -> Json:
        assert slot is not None
        caller = self._callers[slot]
        waits = caller.queued or caller.challenge
        return {
            "match": None,
            "players": [],
            "rating": caller.rating,
            "queued": caller.queued,
            "challenge": caller.challenge,
            "waited": int(self._now - caller.since) if waits else 0,
            "offer_computer": caller.offered,
        }

    def _wait(self, slot: int, queued: bool = False, challenge: str | None = None) -> None:
        caller = self._callers[slot]
        if queued != caller.queued:
            log.info("%s %s the queue", caller.name, "joined" if queued else "left")
        if (queued, challenge) != (caller.queued, caller.challenge):
            caller.queued, caller.challenge = queued, challenge
            caller.since, caller.offered = self._now, False
            destination = CHALLENGE + challenge if challenge else QUEUE if queued else ""
            self.unsaved_destinations[caller.player], self.news.of_value = destination, True
        self.news.restate_to.add(slot)
        self._match_up()

    def _match_up(self) -> None:
        first_with: dict[str, int] = {}
        for slot, caller in list(self._callers.items()):
            if caller.challenge and caller.present:
                if friend := first_with.pop(caller.challenge, None):
                    self._start([friend, slot], challenge=caller.challenge)
                else:
                    first_with[caller.challenge] = slot
        self._pair_the_queue()

    def _pair_the_queue(self) -> None:
        """The nearest ratings first, each pair within the window of whoever has waited longer."""
        waiting = {slot: it for slot, it in self._callers.items() if it.queued and it.present}
        ladder = sorted(waiting, key=lambda slot: (waiting[slot].rating, waiting[slot].since))
        gaps = sorted((waiting[b].rating - waiting[a].rating, a, b) for a, b in pairwise(ladder))
        for gap, low, high in gaps:
            if low in waiting and high in waiting:
                waited = self._now - min(waiting[low].since, waiting[high].since)
                if gap <= WINDOW + WIDENING_A_SECOND * waited:
                    del waiting[low], waiting[high]
                    self._start([low, high], rated=True)
        for slot, caller in waiting.items():
            if not caller.offered and self._now >= caller.since + ALONE_SECONDS:
                caller.offered = True
                self.news.restate_to.add(slot)
        offers = [it.since + ALONE_SECONDS for it in waiting.values() if not it.offered]
        self._look_at = min([*offers, self._now + 0.5 if len(waiting) > 1 else inf])

    def _start(self, slots: list[int], rated: bool = False, challenge: str = "") -> None:
        seats = {slot: self._callers.pop(slot).player for slot in slots}
        self.starter.start(seats, rated=rated, challenge=challenge)
