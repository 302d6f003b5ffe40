"""The contract between a game and the room that runs it.

A room knows players by slot, and hands the game its time. The game answers by adding to its
`news`, which the room drains after every call.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, NamedTuple

import msgspec

from game.core.events import GameEvent

Json = dict[str, Any]
CommandId = int | float | str | None


class Command(msgspec.Struct, tag_field="type", kw_only=True, frozen=True):
    """A frame from a client. Each subclass names its `type` with `tag=`."""

    id: CommandId = None

    @property
    def recipient(self) -> int | None:
        """Whose slot this presses something on. It is refused if they ignore the sender."""
        return None

    def unwanted(self) -> "Refusal":
        """The answer if the `recipient` ignores the sender."""
        return Refusal("gift_refused", "That player does not take gifts from you.")


class Refusal(Exception):
    """The command is impossible, and nothing has changed.

    `message` is for the authors of bots. Pages word `code` and `details` in the player's language.
    """

    def __init__(self, code: str, message: str, **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class NotYet(Exception):
    """The command is early, and nothing has changed. The room offers it again at `when`.

    The player's later commands wait behind it, unless one is of the type that it `gives_way_to`.
    """

    def __init__(self, when: float, gives_way_to: type[Command] | None = None) -> None:
        self.when = when
        self.gives_way_to = gives_way_to


class Event(NamedTuple):
    data: GameEvent | Json
    slots: Collection[int] | None = None
    """Who may see it. None is everyone, watchers included."""


class Errand(NamedTuple):
    """Work that is too slow for the event loop."""

    work: Callable[[], Any]
    """Runs in another process, so it has to be fit to pickle."""
    done: Callable[[Any], None]
    """The room calls it with the result, as it would a method of the game."""


@dataclass(slots=True)
class News:
    """What has happened since the room last looked."""

    events: list[Event] = field(default_factory=list)
    vacated: list[int] = field(default_factory=list)
    """Slots whose players are gone."""
    passed_on: dict[int, str] = field(default_factory=dict)
    """Those of them who go on to another room, each with where to, in the game's own terms."""
    of_value: bool = False
    """Commit before anyone hears of it. Other changes are saved on a timer."""
    restate: bool = False
    """Events cannot tell this change, so every viewer needs a fresh state."""
    restate_to: set[int] = field(default_factory=set)
    """Or only these slots do."""
    frames: list[Event] = field(default_factory=list)
    """Whole frames, which follow the states."""
    streams: dict[int | None, bytes] = field(default_factory=dict)
    """A binary frame by slot, and under None for watchers. It goes out without waiting."""
    errands: list[Errand] = field(default_factory=list)


class Seating(NamedTuple):
    grace_seconds: float
    """How long a seat outlives its connection."""
    idle_seconds: float
    """How long a seat lasts without a command."""
    watchers: int = 20
    chat: Literal["shared", "gallery_apart", "none"] = "shared"
    """With `gallery_apart`, players do not hear watchers."""
    state_type: str = "game_state"
    """The type of a state that nobody asked for."""


class Game(ABC):
    """One room's state. The same seed and calls give the same state."""

    news: News

    @property
    @abstractmethod
    def seating(self) -> Seating: ...

    def advance(self, now: float) -> None:  # noqa: B027
        """Do all that is due by `now`. Later calls happen at that time."""

    def next_due(self) -> float:
        """When `advance` next has work: infinity for a game at rest."""
        return inf

    @abstractmethod
    def apply(self, slot: int, command: Command) -> None:
        """Carry out a command, or raise `Refusal` or `NotYet`."""

    @abstractmethod
    def join(self, slot: int, player: Any) -> None:
        """Seat a player, as the game's store loaded them."""

    @abstractmethod
    def leave(self, slot: int, reason: str) -> None:
        """Vacate a slot, or raise `NotYet`.

        The reason `moved` is the player's own wish to be in another room, and may be refused.
        With `kicked` the player has to go at once.
        """

    def set_away(self, slot: int, away: bool) -> None:  # noqa: B027
        """A seated player's connection dropped, or came back."""

    @abstractmethod
    def view(self, slot: int | None) -> Json:
        """All that a player may see, or with None a watcher."""

    def may_wait(self, command: Command) -> int:
        """How many commands of this type one player may have waiting."""
        return 1

    def receive(self, slot: int, effect: Json) -> None:
        """Apply a change from outside, such as an admin's edit."""
        raise TypeError(f"{type(self).__name__} takes no effects")

    def adopt(self, content: Any) -> None:  # noqa: B027
        """Play on with edited content, as the game's store loaded it."""

    def cut_off(self, slot: int) -> None:  # noqa: B027
        """It is the servers that lost touch with this player. A call of `set_away` follows."""

    def hand_over(self) -> None:  # noqa: B027
        """The server is stopping: give the last commit what another needs to play on."""
