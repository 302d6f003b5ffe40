"""The parts of a state that only an Adventure map has. Times are on the clock of `now`."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.dungeon.rules.adventure.catalog import Aim, Look, Shape, StatusKind
from game.dungeon.rules.adventure.things import Game

Tiles = list[tuple[int, int]]
Side = Literal["alone", "red", "blue"]
Intent = Literal["danger", "shared", "still", "friendly"]
Mark = Literal["quest", "news"]


class Fighter(Struct):
    """One of these: a hero's slot, a minion's id, or a trap's."""

    hero: int | UnsetType = UNSET
    minion: str | UnsetType = UNSET
    thing: str | UnsetType = UNSET


class Status(Struct):
    kind: StatusKind
    until: float
    amount: int


class Destination(Struct):
    slug: str
    name: str
    levels: tuple[int, int]


class Thing(Struct):
    """Which of the optional fields it has depends on its `type`."""

    id: str
    type: Literal[
        "person", "sign", "door", "chest", "trap", "portal", "waystone", "prop", "monster", "pack",
        "lever", "plate",
    ]  # fmt: skip
    x: int
    y: int
    blocks: bool
    name: str | UnsetType = UNSET
    picture: str | UnsetType = UNSET
    offers: list[Literal["shop", "stash", "classes"]] | UnsetType = UNSET
    open: bool | UnsetType = UNSET
    key: str | UnsetType = UNSET
    sealed: bool | UnsetType = UNSET
    to: Destination | UnsetType | None = UNSET
    game: Game | UnsetType = UNSET
    pulled: bool | UnsetType = UNSET
    remote: bool | UnsetType = UNSET
    scripted: bool | UnsetType = UNSET
    secret: bool | UnsetType = UNSET


class Campaign(Struct):
    """`edition` changes with each published version."""

    slug: str
    name: str
    edition: str


class Quest(Struct):
    """`steps` has the texts up to the next one. `targets` are things on this map."""

    slug: str
    step: int
    done: bool
    name: str
    steps: list[str]
    targets: list[str] = []
    count: tuple[int, int] | UnsetType = UNSET
    main: bool | UnsetType = UNSET


class QuestItem(Struct):
    slug: str
    name: str
    picture: str
    count: int


class Question(Struct):
    id: int
    thing: str
    text: str
    answers: list[str]


class Flag(Struct):
    slug: str
    name: str
    value: int


class Power(Struct):
    """A move of a hero's."""

    slug: str
    name: str
    text: str
    picture: str
    look: Look
    aim: Aim
    shape: Shape
    reach: int
    size: int
    cooldown: float
    cost: int


class Swap(Power):
    """A move that gear puts in place of a class's, whose `slug` it takes. `source` is its own."""

    source: str


class HeroClass(Struct):
    """`powers` has the two variants of each of two."""

    slug: str
    name: str
    text: str
    basic: Power
    powers: list[list[Power]]


class MarkedTiles(Struct):
    """A warning, or tiles on which a move lingers."""

    id: int
    by: Fighter
    move: str
    name: str
    look: Look
    intent: Intent
    tiles: Tiles
    seconds: float
    ends_at: float


class Contestant(Struct):
    slot: int
    side: Side
    score: int
    in_round: bool


class Arena(Struct):
    phase: Literal["waiting", "countdown", "fighting"]
    round: int
    rounds_to_win: int
    ends_at: float | None
    contestants: list[Contestant]


class Adventure(Struct):
    """`trodden` has a hexadecimal number for each row, with bit `x` set where a hero has stood."""

    now: float
    peaceful: bool
    raise_seconds: float
    potion_seconds: float
    classes: list[HeroClass]
    spells: dict[str, Power]
    keys: dict[str, str]
    warnings: list[MarkedTiles]
    zones: list[MarkedTiles]
    trodden: list[str]
    arena: Arena | None
