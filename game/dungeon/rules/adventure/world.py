"""What a realm of an Adventure map has beyond any other."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster, Pack, Trap
from game.dungeon.rules.adventure.areas import Area
from game.dungeon.rules.adventure.catalog import Catalog, Move
from game.dungeon.rules.adventure.grid import Grid
from game.dungeon.rules.adventure.shapes import Side
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.items import Item
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm


class Record(Struct):
    """All that is saved of it. Monsters are spawned again from this, at home."""

    generation: int = 0
    """Rises each time that the realm starts afresh."""
    beaten: dict[str, list[int]] = {}
    """By pack: the numbers of its dead members."""
    lives: dict[str, int] = {}
    """By pack: how often it has come back."""
    returns_at: dict[str, float] = {}
    wounds: dict[str, float] = {}
    """By monster: the share of its health that is left, so that a restart undoes no fight."""
    doors: list[str] = []
    """The open ones."""
    levers: list[str] = []
    """The pulled ones."""
    called: list[str] = []
    """Of packs. A person who follows is not saved, and goes back at a restart."""
    trodden: list[str] = []
    emptied_at: float | None = None
    version: Literal[1] = 1


@dataclass(eq=False, slots=True)
class Strike:
    """One use of a move on one area, from its warning to the end of its lingering."""

    id: int
    by: Actor
    move: Move
    origin: Tile
    aim: Tile
    area: Area
    target: Actor | None = None
    """Set if it hits this one alone, and not whoever shares the tile."""
    main: bool = True
    """Of the strikes of one use, only this one has the effects on the user."""
    triggered: bool = False
    """An affix gave it, so it sets off no other."""
    spell: Item | None = None
    quarry: Actor | None = None
    """Whom its repeats follow."""
    spot: Tile | None = None
    """Set once it has turned, since `aim` is then only a direction: where it was first aimed."""
    repeats: int = 0
    number: int = 0
    """How many strikes of this use came before it."""
    seconds: float = 0
    ends_at: float = 0
    pulses_at: float = 0
    threatened: list[Adventurer] = field(default_factory=list)
    """Heroes who stood on it when it was warned of."""
    caught: list[Adventurer] = field(default_factory=list)
    """Heroes who stood on it when the warning ended, and whose dodge may still be on its way."""
    covers: frozenset[Tile] = field(init=False)

    def __post_init__(self) -> None:
        self.covers = frozenset(self.area.tiles)


@dataclass(eq=False, slots=True)
class TradeSide:
    hero: Hero
    items: list[Item] = field(default_factory=list)
    gold: int = 0
    agreed: bool = False


@dataclass(eq=False, slots=True)
class Trade:
    sides: tuple[TradeSide, TradeSide]
    revision: int


@dataclass(slots=True)
class Arena:
    phase: Literal["waiting", "countdown", "fighting"] = "waiting"
    round: int = 1
    ends_at: float | None = None
    sides: dict[Adventurer, Side] = field(default_factory=dict)
    scores: dict[Adventurer, int] = field(default_factory=dict)
    in_round: list[Adventurer] = field(default_factory=list)


class World:
    grid: Grid

    def __init__(self, realm: Realm) -> None:
        self.realm = realm
        self.record = Record()
        self.heroes: dict[Hero, Adventurer] = {}
        self.things: dict[str, things.AnyThing] = {}
        self.things_at: dict[Tile, things.AnyThing] = {}
        self.traps: dict[Tile, Trap] = {}
        self.trodden: list[int] = []
        self.packs: dict[str, Pack] = {}
        self.monsters: dict[str, Monster] = {}
        self.standing: dict[Tile, Monster] = {}
        self.active: list[Pack] = []
        """Those that are awake or going home."""
        self.afflicted: dict[Actor, None] = {}
        self.warnings: list[Strike] = []
        self.landed: list[Strike] = []
        """Warned strikes that wait for late dodges."""
        self.zones: list[Strike] = []
        self.follow_ups: deque[tuple[Actor, Move, Actor | None]] = deque()
        """Moves that an affix, a phase or a death has set off, each with its user and its cause."""
        self.switched: list[str] = []
        """The doors and levers that have changed, and that viewers are yet to be shown."""
        self.packs_changed = False
        """One has been called, dismissed or beaten, so others may have to come or go."""
        self.just_called: set[str] = set()
        """Packs called since the last review. One that was there already charges again."""
        self.followers: dict[str, Monster] = {}
        """By the person's id."""
        self.trades: list[Trade] = []
        self.arena = Arena()
        self.serials = count(1)

    @property
    def now(self) -> float:
        return self.realm.now

    @property
    def catalog(self) -> Catalog:
        return self.realm.content.catalog

    @property
    def story(self) -> Story | None:
        return self.realm.content.story

    @property
    def own_map(self) -> str:
        """The map's slug in its campaign."""
        assert self.story
        return self.story.own_maps[self.realm.content.map.slug]

    def move_of(self, it: Adventurer, slug: str) -> Move:
        """A class's move as its gear makes it. It keeps the slug, and so shares the cooldown."""
        moves = self.catalog.moves
        other = moves.get(it.swaps.get(slug, ""))
        return replace(other, slug=slug) if other else moves[slug]

    def entrance_of(self, hero: Hero) -> Tile | None:
        """Where it last came to this map of a campaign, if that is still open floor."""
        progress = hero.progress.campaigns.get(self.story.slug) if self.story else None
        here = progress and progress.map == self.realm.content.map.slug
        return progress.tile if progress and here and progress.tile in self.grid.open else None

    def is_with(self, it: Adventurer, others: list[Adventurer]) -> bool:
        """Whether it is one of them or of their party. A private realm holds one party."""
        private = not self.realm.content.map.shared
        return any(private or it.hero.in_party_with(other.hero) for other in others)

    @property
    def living(self) -> list[Adventurer]:
        return [it for it in self.heroes.values() if it.hero.health]

    @property
    def peaceful(self) -> bool:
        """It has no monsters but those that a trigger calls."""
        called = self.story.changers if self.story else {}
        return all(script.Variable("called", key) in called for key in self.packs)

    def mate_of(self, it: Adventurer) -> Adventurer | None:
        """Another of its party who is up, and if possible one whose player is there."""
        mates = (mate for mate in self.living if mate is not it and self.is_with(mate, [it]))
        return min(mates, key=lambda mate: mate.hero.away, default=None)

    def present(self, actor: Actor) -> bool:
        """Whether it is alive and in the realm."""
        if isinstance(actor, Monster):
            return self.monsters.get(actor.id) is actor
        return not isinstance(actor, Adventurer) or (
            self.heroes.get(actor.hero) is actor and actor.health > 0
        )

    def on(self, tiles: Collection[Tile]) -> Iterator[Actor]:
        """The living on these tiles, in an order that does not depend on hashing."""
        yield from (it for it in self.living if it.tile in tiles)
        if len(tiles) < len(self.standing):
            found = [self.standing[tile] for tile in tiles if tile in self.standing]
        else:
            found = [it for tile, it in self.standing.items() if tile in tiles]
        yield from sorted(found, key=lambda it: it.id)

    def blocks_heroes(self, tile: Tile) -> bool:
        """Heroes pass through each other, and through their own summons."""
        monster = self.standing.get(tile)
        return tile not in self.grid.open or (monster is not None and monster.pack is not None)

    def free_for_monsters(self, tile: Tile) -> bool:
        if tile in self.standing or tile not in self.grid.open:
            return False
        return all(hero.tile != tile for hero in self.heroes)

    def awaited_by(self, foe: things.Foe) -> tuple[script.Test, ...]:
        """What has to hold for it to be there."""
        return self.story.needs(foe) if self.story else script.needs(foe)

    def secrets(self) -> set[str]:
        """The ids of things that no page is sent: ambushes, foes that wait, and hidden plates."""

        def is_secret(it: things.AnyThing) -> bool:
            if not isinstance(it, things.Foe):
                return getattr(it, "hidden", False)
            roster = self.packs[it.id].roster if it.id in self.packs else ()
            return bool(self.awaited_by(it)) or any(kind.role == "ambusher" for kind in roster)

        return {key for key, it in self.things.items() if is_secret(it)}

    def is_beaten(self, key: str) -> bool:
        """Also true of a pack that the map does not have, or nothing could open."""
        return not (pack := self.packs.get(key)) or not (pack.members or pack.waiting)
