"""The room in which players wait for a match. It saves what each of them is waiting for."""

import logging
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import get_args

from game.core.contract import Command, Game, Json, News, NotYet, Refusal, Seating
from game.core.dice import Dice
from game.duel.rules import commands as c
from game.duel.rules.pairing import MatchStarter, Wish

log = logging.getLogger(__name__)

# In points of rating. A first win or loss is worth about 100.
WINDOW, WIDENING_A_SECOND = 120, 60
ALONE_SECONDS = 10
_IDLE_SECONDS = 3600


@dataclass(eq=False, slots=True)
class HallPlayer:
    """What a player is waiting for, and since when."""

    name: str
    ratings: dict[c.Format, int]
    wish: Wish | None = None
    since: float = 0
    offered: bool = False
    """Whether the computer has been offered as an opponent."""

    @property
    def queued(self) -> bool:
        return bool(self.wish and not self.wish.challenge)

    @property
    def rating(self) -> int:
        return self.ratings[self.wish.format if self.wish else "classic"]


class Hall(Game):
    # The grace is for a socket that follows its seat from a finished match, or after a reload.
    seating = Seating(10, _IDLE_SECONDS, watchers=0, chat="none", state_type="hall_state")

    def __init__(self, dice: Dice, now: float) -> None:
        self.news = News()
        self.starter = MatchStarter(self.news, dice)
        self.unsaved_destinations: dict[int, str] = {}
        """By player: what they wait for, as the `Seat.destination` that restores it on loading."""
        self._players: dict[int, HallPlayer] = {}
        self._now = now
        self._pair_at = inf

    def next_due(self) -> float:
        return self._pair_at

    def advance(self, now: float) -> None:
        self._now = now
        if now >= self._pair_at:
            self._match_up()

    def apply(self, slot: int, command: Command) -> None:
        match command:
            case c.JoinQueue() | c.Challenge():
                self._wait(slot, Wish.of(command))
            case c.LeaveQueue():
                self._wait(slot)
            case c.PlayComputer():
                self.starter.start_with_computer(self.presence[slot], command)
                del self._players[slot]
            case _:
                raise Refusal("no_match", "You are not in a match.")

    def join(self, slot: int, player: HallPlayer) -> None:
        self._players[slot], player.since = player, self._now
        if player.queued:
            log.info("%s joined the queue", player.name)

    def leave(self, slot: int, reason: str) -> None:
        player = self._players[slot]
        if reason == "idle" and player.wish:
            raise NotYet(self._now + _IDLE_SECONDS)
        del self._players[slot]
        self.news.vacated.append(slot)

    def set_away(self, slot: int, away: bool) -> None:
        if self.presence[slot].status == "dropped":
            self._wait(slot)
            self.leave(slot, "dropped")
        elif not away:
            # Not at once: the socket gets its state of the hall first.
            self._pair_at = self._now

    def receive(self, slot: int, effect: Json) -> None:
        self.starter.follow_summons(slot, effect)
        del self._players[slot]

    def view(self, slot: int | None) -> Json:
        assert slot is not None
        player = self._players[slot]
        wish = player.wish
        return {
            "match": None,
            "players": [],
            "rating": player.rating,
            "ratings": player.ratings,
            "format": wish.format if wish else None,
            "queued": player.queued,
            "challenge": wish.challenge if wish else None,
            "waited": int(self._now - player.since) if wish else 0,
            "offer_computer": player.offered,
        }

    def _wait(self, slot: int, wish: Wish | None = None) -> None:
        player = self._players[slot]
        if wish != player.wish:
            was_queued, player.wish = player.queued, wish
            if player.queued != was_queued:
                log.info("%s %s the queue", player.name, "left" if was_queued else "joined")
            player.since, player.offered = self._now, False
            self.unsaved_destinations[self.presence[slot].player] = wish.destination if wish else ""
            self.news.of_value = True
        self.news.restate_to.add(slot)
        self._match_up()

    def _match_up(self) -> None:
        first_with: dict[Wish, int] = {}
        for slot, player in list(self._players.items()):
            if player.wish and player.wish.challenge and self.presence[slot].connected:
                if friend := first_with.pop(player.wish, None):
                    self._start([friend, slot], player.wish)
                else:
                    first_with[player.wish] = slot
        self._pair_at = min(self._pair_the_queue(Wish(it)) for it in get_args(c.Format))

    def _pair_the_queue(self, wish: Wish) -> float:
        """The nearest ratings first, each pair within the window of whoever has waited longer.

        Returns when to look again.
        """
        queued = ((slot, it) for slot, it in self._players.items() if it.wish == wish)
        waiting = {slot: it for slot, it in queued if self.presence[slot].connected}
        ladder = sorted(waiting, key=lambda slot: (waiting[slot].rating, waiting[slot].since))
        gaps = sorted((waiting[b].rating - waiting[a].rating, a, b) for a, b in pairwise(ladder))
        for gap, low, high in gaps:
            if low in waiting and high in waiting:
                waited = self._now - min(waiting[low].since, waiting[high].since)
                if gap <= WINDOW + WIDENING_A_SECOND * waited:
                    del waiting[low], waiting[high]
                    self._start([low, high], wish)
        for slot, player in waiting.items():
            if not player.offered and self._now >= player.since + ALONE_SECONDS:
                player.offered = True
                self.news.restate_to.add(slot)
        offers = [it.since + ALONE_SECONDS for it in waiting.values() if not it.offered]
        return min([*offers, self._now + 0.5 if len(waiting) > 1 else inf])

    def _start(self, slots: list[int], wish: Wish) -> None:
        seats, code = [self.presence[it] for it in slots], wish.challenge or ""
        self.starter.start(seats, rated=not code, challenge=code, format=wish.format)
        for slot in slots:
            del self._players[slot]
