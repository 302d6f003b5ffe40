"""The parts of states and events, as clients get them. Docstrings here go into the JSON Schema."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from game.core.events import some_fields_of
from game.dungeon.rules.adventure import shapes as adventure_shapes
from game.dungeon.rules.adventure.catalog import Role
from game.dungeon.rules.adventure.shapes import Fighter as Fighter
from game.dungeon.rules.adventure.shapes import Status
from game.dungeon.rules.gear import Rarity

Rules = Literal["classic", "adventure"]
Shove = Literal["push", "pull", "leap"]


class Affix(Struct):
    """In `text`, `{amount}` stands for `amount`."""

    slug: str
    name: str
    text: str
    amount: int


class Item(Struct):
    """Which numbers it has depends on its `kind`. Only Adventure gear has `rarity`."""

    id: str
    kind: Literal["weapon", "armour", "charm", "spell", "health_potion", "mana_potion"]
    slug: str
    name: str
    picture: str
    level: int
    worth: int
    scrap: int
    attack: int | UnsetType = UNSET
    defence: int | UnsetType = UNSET
    mana_cost: int | UnsetType = UNSET
    points: int | UnsetType = UNSET
    rarity: Rarity | UnsetType = UNSET
    affixes: list[Affix] | UnsetType = UNSET


class Treasure(Struct):
    """`item` is null for a chest."""

    id: str
    x: int
    y: int
    item: Item | None
    yours: bool | UnsetType = UNSET


class Minion(Struct):
    """The optional fields are there on an Adventure map."""

    id: str
    name: str
    picture: str
    x: int
    y: int
    level: int
    health: int
    max_health: int
    attack: int
    defence: int
    slug: str | UnsetType = UNSET
    role: Role | UnsetType = UNSET
    awake: bool | UnsetType = UNSET
    statuses: list[Status] | UnsetType = UNSET
    thing: str | UnsetType = UNSET
    trait: Affix | UnsetType = UNSET
    ally: int | UnsetType = UNSET
    phase: int | UnsetType = UNSET
    phases: list[int] | UnsetType = UNSET


class AtCards(Struct):
    """`match` is null until the cards are dealt."""

    match: str | None
    rival: str


class _Character(Struct):
    name: str
    look: str
    level: int
    health: int
    max_health: int
    attack: int
    defence: int


class Card(_Character):
    """A hero without its tile. The optional fields are there on an Adventure map."""

    slot: int
    target: Fighter | None
    safe: bool
    away: bool
    duel: AtCards | None
    party: str | None
    hero_class: str | UnsetType = field(default=UNSET, name="class")
    wields: str | UnsetType | None = UNSET
    plays_at: int | UnsetType = UNSET
    fighting: bool | UnsetType = UNSET
    statuses: list[Status] | UnsetType = UNSET
    rises_at: float | UnsetType | None = UNSET


class Hero(Card, kw_only=True):
    """What everyone sees of a hero."""

    x: int
    y: int


class TradeSide(Struct):
    slot: int
    items: list[Item]
    gold: int
    agreed: bool


class Trade(Struct):
    """The side of the hero who offered it comes first."""

    revision: int
    sides: list[TradeSide]


class You(_Character):
    """A player's own hero, and the answer to GET /api/v1/me."""

    slot: int | None
    experience: int
    level_experience: int
    next_level_experience: int
    mana: int
    max_mana: int
    weapon: Item | None
    spells: list[Item]
    backpack: list[Item]
    waiting: list[Item]
    armour: Item | None
    charm: Item | None
    stash: list[Item]
    sold: list[Item]
    gold: int
    keys: list[str]
    quests: list[adventure_shapes.Quest]
    variants: dict[str, tuple[int, int]] | UnsetType = UNSET
    ready_at: dict[str, float] | UnsetType = UNSET
    step_seconds: float | UnsetType = UNSET
    thrift: int | UnsetType = UNSET
    waystone: str | UnsetType | None = UNSET
    chests: list[str] | UnsetType = UNSET
    swaps: dict[str, adventure_shapes.Swap] | UnsetType = UNSET
    absent: list[str] | UnsetType = UNSET
    trade: Trade | UnsetType | None = UNSET
    quest_items: list[adventure_shapes.QuestItem] | UnsetType = UNSET
    marks: dict[str, adventure_shapes.Mark] | UnsetType = UNSET
    question: adventure_shapes.Question | UnsetType | None = UNSET
    ended: bool | UnsetType = UNSET
    flags: list[adventure_shapes.Flag] | UnsetType = UNSET


class Offer(Struct, kw_only=True):
    """To settle it at cards."""

    id: str
    maker: int = field(name="from")
    to: int
    stake: Item | None
    counter_stake: Item | None
    answered: bool


class Blows(Struct):
    """The mean blow each way."""

    deals: int
    takes: int


class HeroBlows(Blows):
    safe_from_you: bool


class Odds(Struct):
    minion_levels: dict[str, Blows]
    heroes: dict[str, HeroBlows]


class Way(Struct):
    """Another map, with the least level that may enter it."""

    slug: str
    name: str
    level: int


class Stairs(Struct):
    x: int
    y: int
    down: bool
    to: Way | None


class Map(Struct):
    slug: str
    name: str
    theme: str
    music: str
    hero_fights: bool
    rows: list[str]
    stairs: list[Stairs]
    descend: Way | None
    rules: Rules
    levels: tuple[int, int]
    shared: bool


class Pace(Struct):
    step_seconds: float
    waiting_steps: int
    return_seconds: float


class Realm(Struct):
    realm: str
    map: Map
    pace: Pace
    you: You | None
    odds: Odds | None
    offer: Offer | None
    heroes: list[Hero]
    minions: list[Minion]
    treasures: list[Treasure]
    things: list[adventure_shapes.Thing]
    adventure: adventure_shapes.Adventure | UnsetType = UNSET
    campaign: adventure_shapes.Campaign | UnsetType = UNSET
    playtest: bool | UnsetType = UNSET


@some_fields_of(Card)
class HeroChanges:
    """To merge into a hero."""


@some_fields_of(Minion)
class MinionChanges:
    """To merge into a minion."""


@some_fields_of(You)
class YouChanges:
    """To merge into `you`."""


@some_fields_of(Odds)
class OddsChanges:
    """To merge into `odds`."""
