"""The rules. They know no Django, clock or socket."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.core.contract import Command, Event, Game, Json, News, Refusal, Seating

STICKS = 10


class Take(Command, tag="take", frozen=True):
    count: Annotated[int, Meta(ge=1, le=3)]


COMMANDS = (Take,)


@dataclass(frozen=True)
class Position:
    sticks: int = STICKS
    turn: int = 1
    """A slot."""


class Player(NamedTuple):
    id: int
    name: str


class Nim(Game):
    def __init__(self, room_id: str, position: Position) -> None:
        self.news = News()
        self.position = position
        self.results: list[tuple[int, int]] = []
        """The ids of each winner and loser, until the store takes them."""
        self._id = room_id
        self._players: dict[int, Player] = {}

    @property
    def seating(self) -> Seating:
        return Seating(grace_seconds=30, idle_seconds=600)

    def join(self, slot: int, player: Player) -> None:
        self._players[slot] = player
        self.news.restate = True

    def leave(self, slot: int, reason: str) -> None:
        del self._players[slot]
        self.news.vacated.append(slot)
        self.news.restate = True

    def apply(self, slot: int, command: Command) -> None:
        assert isinstance(command, Take)
        if slot != self.position.turn:
            raise Refusal("not_your_turn", "It is the other player's turn.")
        left = self.position.sticks - command.count
        if left < 0:
            raise Refusal("too_few_sticks", "The heap is smaller than that.")
        self.position = Position(left or STICKS, turn=3 - slot)
        if not left:
            self.news.events.append(Event({"kind": "won", "name": self._players[slot].name}))
            if loser := self._players.get(3 - slot):
                self.results.append((self._players[slot].id, loser.id))
        self.news.restate = self.news.of_value = True

    def view(self, slot: int | None) -> Json:
        return {
            "heap": self._id,
            "sticks": self.position.sticks,
            "turn": self.position.turn,
            "you": slot,
            "players": [player.name for _, player in sorted(self._players.items())],
        }
