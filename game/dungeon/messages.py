"""The shapes of what the Dungeon sends."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from game.dungeon.rules.commands import COMMANDS
from game.dungeon.rules.effects import Outcome
from game.rooms import messages
from game.rooms.messages import ErrorFrame, Event, Frame, Protocol, StateFrame, some_fields_of

Code = Literal[
    messages.Code,
    "realm_full",
    "no_such_realm",
    "dead",
    "in_fight",
    "blocked",
    "too_far",
    "nothing_here",
    "no_stairs",
    "leads_nowhere",
    "playtest",
    "no_such_item",
    "backpack_full",
    "receiver_full",
    "gift_refused",
    "level_too_low",
    "already_known",
    "no_effect",
    "no_weapon",
    "no_such_minion",
    "no_such_hero",
    "hero_safe",
    "safe_from_you",
    "peaceful_map",
    "unknown_spell",
    "not_enough_mana",
    "in_duel",
    "hero_in_duel",
    "hero_busy",
    "offer_open",
    "offer_refused",
    "just_declined",
    "no_such_offer",
    "not_your_answer",
    "stake_fixed",
]
Withheld = Literal[
    "not_played_out",
    "too_few_cards",
    "easy_computer",
    "same_rival",
    "enough_today",
    "run_abandoned",
    "no_totem",
]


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


class _Card(_Character):
    slot: int
    target: Fighter | None
    safe: bool
    away: bool
    duel: AtCards | None


class Hero(_Card):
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


@some_fields_of(_Card)
class HeroChanges:
    """To merge into a hero."""


@some_fields_of(You)
class YouChanges:
    """To merge into `you`."""


@some_fields_of(Odds)
class OddsChanges:
    """To merge into `odds`."""


class _AboutHero(Event):
    slot: int


class _AboutItem(_AboutHero):
    item: Item


class Arrived(Event, tag="arrived"):
    hero: Hero


class Left(_AboutHero, tag="left"):
    reason: Literal["left", "dropped", "idle", "moved", "kicked", "sent", "stairs"]
    to: str | UnsetType = UNSET


class Moved(_AboutHero, tag="moved"):
    x: int
    y: int


class Returned(Moved, tag="returned"):
    pass


class HeroChanged(_AboutHero, tag="hero_changed"):
    changes: HeroChanges


class YouChanged(Event, tag="you_changed"):
    changes: YouChanges


class OddsChanged(Event, tag="odds_changed"):
    changes: OddsChanges


class FightStarted(Event, tag="fight_started"):
    by: Fighter
    on: Fighter


class Hit(Event, tag="hit"):
    by: Fighter
    on: Fighter
    damage: int
    health: int
    spell: Item | None
    parting: bool


class HeroDied(_AboutHero, tag="hero_died"):
    by: Fighter


class Gained(Event, tag="gained"):
    experience: int
    reason: Literal["treasure", "minion", "hero", "battle", "duel", "forest"]


class LevelledUp(_AboutHero, tag="levelled_up"):
    level: int


class MinionAppeared(Event, tag="minion_appeared"):
    minion: Minion


class MinionDied(Event, tag="minion_died"):
    id: str
    by: Fighter


class MinionHealed(Event, tag="minion_healed"):
    id: str
    health: int


class TreasureAppeared(Event, tag="treasure_appeared"):
    treasure: Treasure


class TreasureVanished(Event, tag="treasure_vanished"):
    id: str


class Dropped(_AboutHero, tag="dropped"):
    treasure: Treasure


class PickedUp(_AboutItem, tag="picked_up"):
    pass


class Gave(_AboutItem, tag="gave"):
    to: int


class Equipped(_AboutItem, tag="equipped"):
    pass


class Unequipped(_AboutItem, tag="unequipped"):
    pass


class Learned(_AboutItem, tag="learned"):
    pass


class Drank(_AboutItem, tag="drank"):
    points: int


class Received(Event, tag="received"):
    item: Item
    reason: Literal["prize", "won", "returned"]
    waiting: bool


class Claimed(Event, tag="claimed"):
    item: Item


class DuelOffered(Event, tag="duel_offered"):
    offer: Offer


class OfferClosed(Event, tag="offer_closed"):
    offer: str
    reason: Literal["agreed", "declined", "withdrawn", "lapsed"]


class DuelStarted(Event, tag="duel_started"):
    match: str
    slots: list[int]


class DuelEnded(_AboutHero, tag="duel_ended"):
    match: str
    rival: str
    outcome: Outcome


class GameState(StateFrame, tag="game_state"):
    state: Realm


class Events(Frame, tag="events"):
    seq: int
    events: list[
        (Arrived | Left | Moved | Returned | HeroChanged | YouChanged | OddsChanged)
        | (FightStarted | Hit | HeroDied | Gained | LevelledUp)
        | (MinionAppeared | MinionDied | MinionHealed | TreasureAppeared | TreasureVanished)
        | (Dropped | PickedUp | Gave | Equipped | Unequipped | Learned | Drank)
        | (Received | Claimed | DuelOffered | OfferClosed | DuelStarted | DuelEnded)
    ]


class Error(ErrorFrame, tag="error"):
    code: Code
    level: int | UnsetType = UNSET
    mana: int | UnsetType = UNSET
    wait: int | UnsetType = UNSET
    name: str | UnsetType = UNSET


class Reward(Struct):
    """The answer to GET /api/v1/rewards/ROOM."""

    experience: int
    withheld: Withheld | None
    item: Item | None
    waiting: bool


class Stake(Struct):
    name: str | None
    item: Item | None
    won: bool


class Wager(Struct):
    """The answer to GET /api/v1/wagers/MATCH."""

    realm: str | None
    settled: bool
    stakes: list[Stake]


PROTOCOL = Protocol(COMMANDS, (GameState, Events, Error), documents=(You, Reward, Wager))
