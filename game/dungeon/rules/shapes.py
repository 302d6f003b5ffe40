"""The parts of states and events, as clients get them. Docstrings here go into the JSON Schema."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from game.core.events import some_fields_of


class Item(Struct):
    """A weapon has `attack`, a spell `attack` and `mana_cost`, and a potion `points`."""

    id: str
    kind: Literal["weapon", "spell", "health_potion", "mana_potion"]
    slug: str
    name: str
    picture: str
    level: int
    attack: int | UnsetType = UNSET
    mana_cost: int | UnsetType = UNSET
    points: int | UnsetType = UNSET


class Treasure(Struct):
    """`item` is null for a chest."""

    id: str
    x: int
    y: int
    item: Item | None


class Fighter(Struct):
    """One of the two: a hero's slot, or a minion's id."""

    hero: int | UnsetType = UNSET
    minion: str | UnsetType = UNSET


class Minion(Struct):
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
    """A hero without its tile, which has events of its own."""

    slot: int
    target: Fighter | None
    safe: bool
    away: bool
    duel: AtCards | None


class Hero(Card):
    """What everyone sees of a hero."""

    x: int
    y: int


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
    hero_fights: bool
    rows: list[str]
    stairs: list[Stairs]
    descend: Way | None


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
    playtest: bool | UnsetType = UNSET


@some_fields_of(Card)
class HeroChanges:
    """To merge into a hero."""


@some_fields_of(You)
class YouChanges:
    """To merge into `you`."""


@some_fields_of(Odds)
class OddsChanges:
    """To merge into `odds`."""
