"""Sending players from one room, the hall or a finished match, into a new match."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from msgspec import Struct, convert

from game.core.contract import Event, Json, News
from game.core.dice import Dice
from game.core.presence import Presence
from game.duel.rules.commands import Level

HALL = "hall"
"""The id of the one room in which matches are made."""
QUEUE, CHALLENGE = f"{HALL}:queue", f"{HALL}:challenge:"
"""Destinations in the hall: the queue, or a challenge, whose code is appended."""


class Pairing(NamedTuple):
    match: str
    players: tuple[int, ...]
    computer: Level | None
    rated: bool
    wager: bool = False
    challenge: str = ""
    """The code that brought the players together, if any."""


class TakeSeat(Struct, frozen=True):
    """A pending effect: it moves a player from the hall or a finished match to a wager's match."""

    match: str
    version: Literal[1] = 1


class MatchStarter:
    def __init__(self, news: News, dice: Dice) -> None:
        self.unsaved: list[Pairing] = []
        """The store creates these matches in the commit that moves their players."""
        self._news = news
        self._dice = dice

    def start(
        self,
        seats: Collection[Presence],
        computer: Level | None = None,
        rated: bool = False,
        challenge: str = "",
    ) -> str:
        """Returns the id of the match."""
        match = self._dice.new_id()[:12]
        players = tuple(seat.player for seat in seats)
        self.unsaved.append(Pairing(match, players, computer, rated, challenge=challenge))
        self._send_to_match([seat.slot for seat in seats], match)
        return match

    def send_to_wager(self, slot: int, effect: Json) -> None:
        self._send_to_match([slot], convert(effect, TakeSeat).match)

    def send(self, slot: int, destination: str) -> None:
        self._news.passed_on[slot] = destination
        self._news.vacated.append(slot)

    def _send_to_match(self, slots: Collection[int], match: str) -> None:
        self._news.frames.append(Event({"type": "game_started", "match": match}, tuple(slots)))
        for slot in slots:
            self.send(slot, match)
