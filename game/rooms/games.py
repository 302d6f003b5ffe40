"""What a game registers to be run in rooms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from game.core.contract import Command, Game, Json
from game.rooms.models import Seat


class Store(ABC):
    """Saves and loads one room's game, for as long as the room stays loaded.

    All but `changes` run on the database thread, in a transaction that has checked the owner.
    """

    @abstractmethod
    def load(self, slots: dict[int, int], now: float) -> Game:
        """The saved game, with these players (ids by slot) in it."""

    @abstractmethod
    def load_player(self, player_id: int) -> Any:
        """What `Game.join` needs."""

    def seat(self, game: Game, slots: dict[int, int]) -> None:
        """For `load`: put the players in the game."""
        for slot, player_id in sorted(slots.items()):
            game.join(slot, self.load_player(player_id))

    def load_content(self) -> Any:
        """What `Game.adopt` needs. By default a room keeps the content that it started with."""
        return None

    @abstractmethod
    def changes(self) -> Callable[[], None] | None:
        """Take all that is unsaved, and return the work of writing it.

        The work may be run again after a rollback. If it fails for good, this store is discarded.
        """


class GameType(ABC):
    name: ClassVar[str]
    slots: ClassVar[int]
    commands: ClassVar[tuple[type[Command], ...]]
    ticks: ClassVar[bool] = False
    """Whether its rooms tick, and so are measured and slowed by `engine.pacing`."""
    opens_rooms: ClassVar[tuple[type[Command], ...]] = ()
    """The commands that lead to a new room, and so count against `engine.quota`."""

    @abstractmethod
    def store(self, room_id: str) -> Store: ...

    @abstractmethod
    def pick_room(self, player_id: int) -> str:
        """A room with a free slot for a player who named none, made if need be."""

    def slots_in(self, room_id: str) -> int:
        return self.slots

    def is_open(self, room_id: str) -> bool:
        """False if the only way to a seat there is to be passed on."""
        return True

    def is_spent(self, room_id: str) -> bool:
        """True if connecting with no room id should leave this room for another. It only reads."""
        return False

    def pick_onward(self, seat: Seat, destination: str) -> str:
        """As `pick_room`, for a game that fills `News.passed_on`. The seat has not moved yet."""
        raise NotImplementedError

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:  # noqa: B027
        """Raise `Refusal` if a player who named this room may not come in. It only reads."""

    def deliver(self, player_id: int, effect: Json) -> None:
        """Apply a pending effect, in the database, to a player who has no seat."""
        raise TypeError(f"{self.name} takes no effects")

    def content_revision(self) -> int:
        """A number that changes when loaded rooms should adopt new content. By default, never."""
        return 0


registry: dict[str, GameType] = {}
chores: list[Callable[[], object]] = []
"""Housekeeping that every process runs in a transaction, now and then.

Rooms cannot commit meanwhile, so each does one small batch, and returns true if more is left.
"""
duties: list[Callable[[], Iterable[Callable[[], object]]]] = []
"""For what is timed outside any room. Every process calls each once a second, and it only reads.

It returns the work that is due, and each piece of that is then run in a transaction.
"""


def register(game: GameType) -> None:
    registry[game.name] = game
