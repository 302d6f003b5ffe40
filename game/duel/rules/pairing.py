"""Sending players from one room, the hall or a finished match, into a new match."""

from typing import NamedTuple

from game.core.contract import Event, News
from game.core.dice import Dice
from game.duel.rules.commands import Level

HALL = "hall"
"""The id of the one room in which matches are made."""
QUEUE, CHALLENGE = f"{HALL}:queue", f"{HALL}:challenge:"
"""Ways there for a player who is to wait on arriving. The second is followed by the code."""


class Pairing(NamedTuple):
    match: str
    players: tuple[int, ...]
    computer: Level | None
    rated: bool
    wager: bool = False


class Usher:
    def __init__(self, news: News, dice: Dice) -> None:
        self.unsaved: list[Pairing] = []
        """The store opens these in the commit that moves their players."""
        self._news = news
        self._dice = dice

    def start(
        self, seats: dict[int, int], computer: Level | None = None, rated: bool = False
    ) -> str:
        """`seats` are players' ids by slot. Returns the id of the match."""
        match = self._dice.new_id()[:12]
        self.unsaved.append(Pairing(match, tuple(seats.values()), computer, rated))
        self._news.frames.append(Event({"type": "game_started", "match": match}, tuple(seats)))
        for slot in seats:
            self.send(slot, match)
        return match

    def send(self, slot: int, destination: str) -> None:
        self._news.passed_on[slot] = destination
        self._news.vacated.append(slot)
