"""Sending players from one room, the hall or a finished match, into a new match."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from msgspec import Struct, convert

from game.core.contract import Event, Json, News
from game.core.dice import Dice
from game.core.presence import Presence
from game.duel.rules.commands import AskForMatch, Challenge, Format, Level, PlayComputer

HALL = "hall"
"""The id of the one room in which matches are made."""
QUEUE, CHALLENGE = f"{HALL}:queue", f"{HALL}:challenge:"


class Wish(NamedTuple):
    """What a player waits for in the hall: the queue of a format, or a challenge."""

    format: Format
    challenge: str | None = None

    @classmethod
    def of(cls, command: AskForMatch) -> "Wish":
        return cls(command.format, command.code if isinstance(command, Challenge) else None)

    @classmethod
    def from_destination(cls, destination: str) -> "Wish | None":
        place, _, name = destination.partition("/")
        wanted = convert(name or "classic", Format)
        if place.startswith(CHALLENGE):
            return cls(wanted, place.removeprefix(CHALLENGE))
        return cls(wanted) if place == QUEUE else None

    @property
    def destination(self) -> str:
        """For a `Seat`, which keeps the wish through a restart."""
        place = CHALLENGE + self.challenge if self.challenge else QUEUE
        return place if self.format == "classic" else f"{place}/{self.format}"


class Pairing(NamedTuple):
    match: str
    players: tuple[int, ...]
    computer: Level | None
    rated: bool
    wager: bool = False
    challenge: str = ""
    """The code that brought the players together, if any."""
    format: Format = "classic"
    opponent: str | None = None
    """The slug of the ladder's opponent whom the computer plays."""
    tournament: str | None = None


class TakeSeat(Struct, frozen=True):
    """A pending effect: it summons a player from the hall or a finished match to a new one."""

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
        format: Format = "classic",
        opponent: str | None = None,
    ) -> str:
        """Returns the id of the match."""
        match = self._dice.new_id()[:12]
        players = tuple(seat.player for seat in seats)
        terms = computer, rated, False, challenge, format, opponent
        self.unsaved.append(Pairing(match, players, *terms))
        self._send_to_match([seat.slot for seat in seats], match)
        return match

    def start_with_computer(self, seat: Presence, command: PlayComputer) -> None:
        self.start([seat], command.level, format=command.format, opponent=command.opponent)

    def follow_summons(self, slot: int, effect: Json) -> None:
        self._send_to_match([slot], convert(effect, TakeSeat).match)

    def send(self, slot: int, destination: str) -> None:
        self._news.passed_on[slot] = destination
        self._news.vacated.append(slot)

    def _send_to_match(self, slots: Collection[int], match: str) -> None:
        self._news.frames.append(Event({"type": "game_started", "match": match}, tuple(slots)))
        for slot in slots:
            self.send(slot, match)
