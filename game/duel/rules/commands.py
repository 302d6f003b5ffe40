"""The commands of a match and of the hall."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.contract import Command

Level = Literal["easy", "hard"]
Format = Literal["classic", "constructed", "draft"]


class PlayCard(Command, tag="play_card", frozen=True):
    card: str
    target: str | None = None
    position: Annotated[int, Meta(ge=0)] | None = None
    """For a creature: how many stand to its left. By default all of them."""
    reserve: bool = False
    """Whether the reserve may pay what the mana cannot."""


class Attack(Command, tag="attack", frozen=True):
    attacker: str
    target: str


class AutoAttack(Command, tag="auto_attack", frozen=True):
    pass


class DrawCard(Command, tag="draw_card", frozen=True):
    reserve: bool = False


class EndTurn(Command, tag="end_turn", frozen=True):
    pass


class Mulligan(Command, tag="mulligan", frozen=True):
    cards: Annotated[tuple[str, ...], Meta(max_length=30)] | None = None
    """The ids of the opening cards to swap."""


class Pick(Command, tag="pick", frozen=True):
    card: str
    """A slug."""


class Concede(Command, tag="concede", frozen=True):
    pass


class Rematch(Command, tag="rematch", frozen=True):
    pass


class AskForMatch(Command, frozen=True, kw_only=True):
    format: Format = "classic"
    deck: tuple[str, ...] | None = None
    """Slugs, for `constructed`."""


class JoinQueue(AskForMatch, tag="join_queue", frozen=True):
    pass


class LeaveQueue(Command, tag="leave_queue", frozen=True):
    pass


class Challenge(AskForMatch, tag="challenge", frozen=True):
    code: Annotated[str, Meta(pattern=r"\A[-a-zA-Z0-9_]{4,40}\Z")]


class PlayComputer(AskForMatch, tag="play_computer", frozen=True):
    level: Level = "easy"
    opponent: Annotated[str, Meta(pattern=r"\A[-\w]{1,50}\Z")] | None = None
    """One of the ladder's, by slug, who has a level of their own. It takes `constructed`."""


class SetName(Command, tag="set_name", frozen=True):
    name: str


Move = PlayCard | Attack | DrawCard | EndTurn
COMMANDS = (
    *(PlayCard, Attack, AutoAttack, DrawCard, EndTurn, Mulligan, Pick, Concede, Rematch),
    *(JoinQueue, LeaveQueue, Challenge, PlayComputer, SetName),
)
