"""The contract between a game and the room that runs it.

The room identifies players by slot, and passes in the time. The game reports what happened by
adding to its `news`, which the room empties after every call.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from math import inf
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

import msgspec

from game.core.events import GameEvent
from game.core.presence import Presence

Json = dict[str, Any]
CommandId = int | float | str | None


class Command(msgspec.Struct, tag_field="type", kw_only=True, frozen=True):
    """A frame from a client. Each subclass names its `type` with `tag=`."""

    id: CommandId = None

    @property
    def recipient(self) -> int | None:
        """The slot that a gift or an offer is for. It is refused if they ignore the sender."""
        return None

    def unwanted(self) -> "Refusal":
        """The refusal to send if the `recipient` ignores the sender."""
        return Refusal("gift_refused", "That player does not take gifts from you.")


class Refusal(Exception):
    """The command is impossible, and nothing has changed.

    `message` is for the authors of bots. Pages build translated text from `code` and `details`.
    """

    def __init__(self, code: str, message: str, **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class NotYet(Exception):
    """The command is early, and nothing has changed. The room retries it at `when`.

    The player's later commands queue behind it. One of the type `gives_way_to` may go first.
    """

    def __init__(self, when: float, gives_way_to: type[Command] | None = None) -> None:
        self.when = when
        self.gives_way_to = gives_way_to


class Event(NamedTuple):
    data: GameEvent | Json
    slots: Collection[int] | None = None
    """The slots that may see it. None is everyone, watchers included."""


class Errand(NamedTuple):
    """A background job, for work that is too slow for the event loop."""

    work: Callable[[], Any]
    """Runs in another process, so it must be picklable."""
    done: Callable[[Any], None]
    """Called with the result from the room's task, so it may change the game."""


class AfterState(Event):
    """If a state is due to its viewers, it is sent after that state, and not before it.

    A client that connects gets no event from before its first state. This is only for events
    that change nothing in a view.
    """


@dataclass(slots=True)
class News:
    """The game's output since the room last emptied it."""

    events: list[Event] = field(default_factory=list)
    vacated: list[int] = field(default_factory=list)
    """Slots whose seats the room is to free."""
    passed_on: dict[int, str] = field(default_factory=dict)
    """The vacated slots that move to another room, each with a destination for `pick_onward`."""
    of_value: bool = False
    """Commit before the next broadcast. Other changes are saved on a timer."""
    restate: bool = False
    """Send every viewer a fresh state, for a change that events do not describe."""
    restate_to: set[int] = field(default_factory=set)
    """Send a fresh state to these slots only."""
    answer_first: bool = False
    """Send this command's `ok` before the states that it brings, as when a seat changes rooms."""
    frames: list[Event] = field(default_factory=list)
    """Complete frames, sent after any fresh states."""
    streams: dict[int | None, bytes] = field(default_factory=dict)
    """A binary frame by slot, and under None for watchers. It is broadcast at once."""
    errands: list[Errand] = field(default_factory=list)


class Seating(NamedTuple):
    grace_seconds: float
    """How long a seat is kept after its connection is lost."""
    idle_seconds: float
    """How long a seat lasts without a command."""
    watchers: int = 20
    chat: Literal["shared", "gallery_apart", "none"] = "shared"
    """With `gallery_apart`, players are not sent watchers' chat."""
    state_type: str = "game_state"
    """The frame type of a state that is sent without a `debug_state` request."""


class Game(ABC):
    """One room's state. The same seed and calls give the same state."""

    news: News
    presence: Mapping[int, Presence] = MappingProxyType({})
    """The room's seats by slot. The room sets this after `Store.load`, and keeps it up to date."""

    def seated(self) -> dict[int, Presence]:
        """`presence` without the slots that the game has vacated during this call."""
        return {slot: it for slot, it in self.presence.items() if slot not in self.news.vacated}

    @property
    @abstractmethod
    def seating(self) -> Seating: ...

    def advance(self, now: float) -> None:  # noqa: B027
        """Do all that is due by `now`. Later calls happen at that time."""

    def next_due(self) -> float:
        """When `advance` next has work: infinity if it has no timer."""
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

        The room's reasons are `dropped`, `idle`, `moved` and `kicked`. With `moved` the player
        asked for another room, which the game may refuse. With `kicked` it must not raise.
        """

    def set_away(self, slot: int, away: bool) -> None:  # noqa: B027
        """A seated player's connection dropped, or came back. `presence` already shows it."""

    @abstractmethod
    def view(self, slot: int | None) -> Json:
        """All that a player may see, or with None a watcher."""

    def may_wait(self, command: Command) -> int:
        """How many commands of this type one player may have queued."""
        return 1

    def receive(self, slot: int, effect: Json) -> None:
        """Apply a pending effect: a change from outside the room, such as an admin's edit."""
        raise TypeError(f"{type(self).__name__} takes no effects")

    def adopt(self, content: Any) -> None:  # noqa: B027
        """Switch to edited content, as the game's store loaded it."""

    def cut_off(self, slot: int) -> None:  # noqa: B027
        """A server fault, not the player, broke their connection. A call of `set_away` follows."""

    def hand_over(self) -> None:  # noqa: B027
        """The server is stopping: let the last commit save what another needs to resume."""
