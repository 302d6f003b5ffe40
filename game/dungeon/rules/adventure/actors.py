"""Whoever can use a move or be hit by one: heroes, monsters and traps."""

from dataclasses import dataclass, field
from math import inf

from game.core.contract import Event
from game.dungeon.rules.adventure import catalog
from game.dungeon.rules.adventure.shapes import Fighter
from game.dungeon.rules.campaigns.script import Branch, Occasion, Rule
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.gear import Affix
from game.dungeon.rules.layout import Tile

HEROES, MONSTERS, TRAPS = "heroes", "monsters", "traps"
_MOST_REDUCTION = 90


@dataclass(slots=True)
class Status:
    until: float
    amount: int
    """For a shield, the points that are left."""
    by: "Actor"
    pulses_at: float = inf


@dataclass(frozen=True, slots=True)
class Question:
    """It is not saved: until the last answer its trigger has changed nothing."""

    id: int
    occasion: Occasion
    rule: Rule
    path: tuple[Branch, ...]
    offered: tuple[Branch, ...]
    speaker: str


class Actor:
    tile: Tile
    health: int
    max_health: int
    ref: Fighter

    def __init__(self, side: str) -> None:
        self.side = side
        self.attack = self.defence = 1.0
        self.deals = self.takes = 1.0
        """Factors for damage, before affixes and statuses."""
        self.statuses: dict[catalog.StatusKind, Status] = {}
        self.ready_at: dict[str, float] = {}
        """By move."""
        self.stunnable_at = 0.0
        self.bonuses: dict[str, int] = {}
        self.triggers: list[tuple[Affix, int]] = []
        """The affixes that give a move, each with its chance."""
        self.swaps: dict[str, str] = {}
        """The moves that affixes put in place of a class's own."""

    def wear(self, affixes: list[tuple[Affix, int]]) -> None:
        self.bonuses = {}
        self.triggers = [(it, amount) for it, amount in affixes if it.move and not it.replaces]
        self.swaps = {it.replaces: it.move for it, _amount in affixes if it.replaces}
        for affix, amount in affixes:
            if not affix.move:
                self.bonuses[affix.gives] = self.bonuses.get(affix.gives, 0) + amount

    def more(self, bonus: str, status: catalog.StatusKind | None = None) -> float:
        """A factor of 1 or above."""
        has = self.statuses.get(status) if status else None
        return (1 + self.bonuses.get(bonus, 0) / 100) * (1 + has.amount / 100 if has else 1)

    def less(self, bonus: str, status: catalog.StatusKind | None = None) -> float:
        """A factor of 1 or below, which never reaches 0."""
        has = self.statuses.get(status) if status else None
        factor = 1 - min(self.bonuses.get(bonus, 0), _MOST_REDUCTION) / 100
        return factor * (1 - min(has.amount, _MOST_REDUCTION) / 100) if has else factor

    def pace(self, bonus: str) -> float:
        """The factor for the time that a step or a basic attack takes."""
        if not (self.statuses or self.bonuses):
            return 1
        return 1 / (self.more(bonus, "haste") * self.less("", "slow"))

    def is_foe_of(self, other: "Actor") -> bool:
        sides = self.side, other.side
        # In an arena, those who only look on are still on the side `HEROES`.
        wild = MONSTERS in sides or TRAPS in sides
        return self.side != other.side and (wild or HEROES not in sides)


class Adventurer(Actor):
    """A hero, with what it has only while it is on an Adventure map."""

    def __init__(self, hero: Hero) -> None:
        super().__init__(HEROES)
        self.hero = hero
        self.plays_at = hero.level
        self.gear_scale = 1.0
        self.target: Actor | None = None
        self.packs: list[Pack] = []
        self.summons: list[Monster] = []
        self.rises_at: float | None = None
        self.potion_at = self.stepped_at = 0.0
        self.rated: object = None
        """What its numbers were last worked out from."""
        self.was_away = hero.away
        self.question: Question | None = None
        self.untold: list[Event] = []
        """What was said at its arrival, kept until its page has the state."""
        self.journal: tuple[object, dict[str, object]] | None = None
        """The sheet's fields for the campaign, after what they were worked out from."""

    @property
    def ref(self) -> Fighter:  # type: ignore[override]
        return self.hero.ref

    @property
    def tile(self) -> Tile:
        return self.hero.tile

    @tile.setter
    def tile(self, tile: Tile) -> None:
        self.hero.tile = tile

    @property
    def health(self) -> int:
        return self.hero.health

    @health.setter
    def health(self, health: int) -> None:
        self.hero.health = health


class Trap(Actor):
    def __init__(self, thing_id: str, tile: Tile) -> None:
        super().__init__(TRAPS)
        self.ref = Fighter(thing=thing_id)
        self.tile, self.health, self.max_health = tile, 1, 1


class Monster(Actor):
    def __init__(self, monster_id: str, kind: catalog.Monster, level: int, tile: Tile) -> None:
        super().__init__(MONSTERS)
        self.ref = Fighter(minion=monster_id)
        self.id, self.kind, self.level = monster_id, kind, level
        self.tile = self.home = self.came_from = tile
        self.health = self.max_health = 1
        self.pack: Pack | None = None
        """None for a hero's summons."""
        self.number = 0
        """Its place in its pack."""
        self.summoner: Adventurer | Monster | None = None
        self.summons: list[Monster] = []
        self.name = kind.name
        self.person = ""
        """If it is a person who follows a hero: that thing's id."""
        self.vanishes_at = inf
        self.trait: tuple[Affix, int] | None = None
        self.hidden = False
        self.phase = 0
        self.target: Actor | None = None
        self.threat: dict[Actor, float] = {}
        self.acts_at = self.steps_at = self.retargets_at = self.retreats_at = 0.0

    @property
    def boss(self) -> bool:
        return self.kind.role == "boss"

    @property
    def steadfast(self) -> bool:
        """It cannot be pushed, and stuns and slows do little to it."""
        return self.kind.role in ("boss", "pursuer")

    @property
    def moves(self) -> tuple[str, ...]:
        phases = self.kind.phases
        return phases[self.phase].moves + self.kind.moves if phases else self.kind.moves


@dataclass(eq=False)
class Pack:
    """Monsters that wake, give up and are beaten together. A lone one is a pack too."""

    key: str
    """The id of the thing that placed it, or its tile."""
    home: Tile
    level: int
    roster: list[catalog.Monster]
    returns_after: float | None
    loot: str = ""
    """In place of its monsters' own tables."""
    members: list[Monster] = field(default_factory=list)
    """Those that live, their summons too."""
    waiting: bool = False
    """It is not there until it is called, or another is beaten."""
    awake: bool = False
    home_by: float | None = None
    """While it is going home: when those that have not found the way are put there."""
    heroes: list[Adventurer] = field(default_factory=list)
    """Those whom it is fighting now."""
    fought: list[Adventurer] = field(default_factory=list)
    """All who have had a part in this fight."""
    grown_for: int = 1
    """The number of heroes that its health is meant for."""
    reviews_at: float = 0
    last_blow_at: float = 0

    @property
    def leash(self) -> int:
        return max(kind.leash for kind in self.roster)

    @property
    def boss(self) -> catalog.Monster | None:
        return next((kind for kind in self.roster if kind.role == "boss"), None)
