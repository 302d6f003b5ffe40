"""What happens only on an Adventure map. A class added here is part of the protocol."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.core.events import GameEvent
from game.dungeon.rules.adventure import shapes
from game.dungeon.rules.adventure.catalog import Look, Shape
from game.dungeon.rules.adventure.shapes import Fighter
from game.dungeon.rules.adventure.things import Game
from game.dungeon.rules.events import Narration
from game.dungeon.rules.shapes import Item, MinionChanges, Shove

GoldReason = Literal["monsters", "chest", "sold", "salvaged", "quest"]
TradeEnd = Literal["done", "cancelled", "lapsed"]


class MinionMoved(GameEvent, tag="minion_moved"):
    id: str
    x: int
    y: int
    how: Shove | UnsetType = UNSET


class MinionChanged(GameEvent, tag="minion_changed"):
    id: str
    changes: MinionChanges


class MinionVanished(GameEvent, tag="minion_vanished"):
    id: str


class Warned(GameEvent, tag="warned"):
    """Its fields are those of a warning in the state."""

    id: int
    by: Fighter
    move: str
    name: str
    look: Look
    intent: shapes.Intent
    tiles: shapes.Tiles
    seconds: float
    ends_at: float


class WarningEnded(GameEvent, tag="warning_ended"):
    id: int
    landed: bool


class ZoneAppeared(GameEvent, tag="zone_appeared"):
    zone: shapes.MarkedTiles


class ZoneVanished(GameEvent, tag="zone_vanished"):
    id: int


class Acted(GameEvent, Narration, tag="acted"):
    """A move takes effect. `x` and `y` are where it was aimed."""

    by: Fighter
    move: str
    look: Look
    shape: Shape
    x: int
    y: int
    tiles: shapes.Tiles


class Healed(GameEvent, tag="healed"):
    by: Fighter
    on: Fighter
    points: int
    health: int


class Dodged(GameEvent, Narration, tag="dodged"):
    slot: int


class Resisted(GameEvent, Narration, tag="resisted"):
    on: Fighter


class Combined(GameEvent, Narration, tag="combined"):
    by: Fighter
    on: Fighter
    name: str


class PhaseBegan(GameEvent, Narration, tag="phase_began"):
    id: str
    phase: int
    text: str


class FightEnded(GameEvent, Narration, tag="fight_ended"):
    """`boss` is its name, or null for a pack. It is `dismissed` if a story takes the pack away."""

    won: bool
    boss: str | None
    slots: list[int]
    dismissed: bool = False


class Raised(GameEvent, Narration, tag="raised"):
    slot: int
    by: Fighter


class ThingChanged(GameEvent, tag="thing_changed"):
    thing: shapes.Thing


class Said(GameEvent, Narration, tag="said"):
    thing: str
    text: str
    answers: list[str]


class HandedIn(GameEvent, Narration, tag="handed_in"):
    """A campaign's trigger has taken it."""

    item: Item


class CampaignEnded(GameEvent, Narration, tag="campaign_ended"):
    campaign: str
    text: str


class TriggerRan(GameEvent, Narration, tag="trigger_ran"):
    """In a play-test. `trigger` counts from 0 in the file, and `number` from 1 in its subject."""

    trigger: int
    number: int
    subject: str
    answers: list[str]


class LedAway(GameEvent, Narration, tag="led_away"):
    """The hero has used a portal to another game. Going there is the client's work."""

    game: Game


class Ware(Struct):
    """Gear gets its affixes when it is bought."""

    ware: int
    item: Item
    price: int


class ShopOpened(GameEvent, Narration, tag="shop_opened"):
    thing: str
    name: str
    wares: list[Ware]


class Paid(GameEvent, Narration, tag="paid"):
    gold: int
    reason: GoldReason


class KeyFound(GameEvent, Narration, tag="key_found"):
    key: str
    name: str


class TradeEnded(GameEvent, Narration, tag="trade_ended"):
    reason: TradeEnd


class ArenaChanged(GameEvent, tag="arena_changed"):
    arena: shapes.Arena


class RoundEnded(GameEvent, Narration, tag="round_ended"):
    """`slots` are the winners: none after a draw. With `match` they have won that too."""

    slots: list[int]
    match: bool
