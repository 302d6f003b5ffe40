"""The state of the level that is being played."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from game.forest.rules.columns import Berries, Pack, Shots
from game.forest.rules.content import Content, Level, Tuning
from game.forest.rules.grid import Grid
from game.forest.rules.heroine import Heroine
from game.forest.rules.names import ABILITIES, ENEMIES, MOMENTS, TICK
from game.forest.rules.terrain import Terrain

KIND = {slug: number for number, slug in enumerate(ENEMIES)}
PULSE = 5
"""Ticks between two applications of damage over time."""


class Source(NamedTuple):
    """Who gets the credit for a blow."""

    heroine: Heroine
    ability: str

    @property
    def number(self) -> int:
        return self.heroine.index * len(ABILITIES) + ABILITIES.index(self.ability)


class Moment(NamedTuple):
    """Something to show and sound once."""

    kind: int
    detail: int
    at: complex
    amount: float


@dataclass(eq=False, slots=True)
class Field:
    """An area that an ability leaves: a breath, a cloud or a totem."""

    id: int
    source: Source
    at: complex
    velocity: complex
    full_radius: float
    made_at: float
    ends_at: float
    radius: float = 0
    with_dash: bool = False
    replaced: bool = False
    """A totem whose work a Death Aura has taken over."""
    struck: set[int] = field(default_factory=set)


@dataclass(eq=False, slots=True)
class Threat:
    """A warning of the boss's, or his axe in flight."""

    id: int
    kind: Literal["chop", "throw", "whistle", "axe"]
    at: complex
    way: complex
    made_at: float
    ends_at: float


@dataclass(eq=False, slots=True)
class Boss:
    id: int
    awake: bool = False
    acts_at: float = 0
    attacks: int = 0


@dataclass(eq=False)
class World:
    content: Content
    level: Level
    terrain: Terrain
    heroines: list[Heroine]
    chance: np.random.Generator
    tick: int = 0
    pack: Pack = field(default_factory=Pack)
    shots: Shots = field(default_factory=Shots)
    berries: Berries = field(default_factory=Berries)
    fields: list[Field] = field(default_factory=list)
    threats: list[Threat] = field(default_factory=list)
    boss: Boss | None = None
    waves_due: dict[int, float] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)
    """Of the last tick, and since."""
    progress: float = 0
    """The farthest share of the way that anyone has come."""
    kills: int = 0
    slain: dict[str, int] = field(default_factory=dict)
    """The kills by the enemies' slugs."""
    score: int = 0
    things_made: int = 0

    def __post_init__(self) -> None:
        self.grid = Grid(self.pack.at)
        self.sources = [Source(it, ability) for it in self.heroines for ability in ABILITIES]

    @property
    def now(self) -> float:
        return self.tick * TICK

    @property
    def tuning(self) -> Tuning:
        return self.content.tuning

    @property
    def standing(self) -> list[Heroine]:
        return [heroine for heroine in self.heroines if heroine.standing]

    @property
    def crowding(self) -> float:
        """How many times more enemies the party that is here gets than one player would."""
        friends = sum(not heroine.away for heroine in self.heroines) - 1
        return 1 + self.tuning.more_a_friend * max(0, friends)

    def show(self, kind: str, at: complex, detail: int = 0, amount: float = 0) -> None:
        self.moments.append(Moment(MOMENTS.index(kind), detail, at, amount))

    def new_id(self) -> int:
        self.things_made += 1
        return self.things_made
