"""All that can happen in a realm. A class added here is part of the protocol and its schema."""

from typing import Literal

from msgspec import UNSET, UnsetType

from game.core.events import GameEvent
from game.dungeon.rules import shapes
from game.dungeon.rules.effects import DeliveryReason, Outcome

LeaveReason = Literal["left", "dropped", "idle", "moved", "kicked", "sent", "stairs"]
GainReason = Literal["treasure", "minion", "hero", "battle", "duel", "forest", "quest"]
CloseReason = Literal["agreed", "declined", "withdrawn", "lapsed"]


class Narration:
    """Marks an event that is only for the log and animations. Other events carry its changes."""

    __slots__ = ()


class _AboutHero(GameEvent):
    slot: int


class _AboutItem(_AboutHero):
    item: shapes.Item


class Arrived(GameEvent, tag="arrived"):
    hero: shapes.Hero


class Left(_AboutHero, tag="left"):
    reason: LeaveReason
    to: str | UnsetType = UNSET


class _AtTile(_AboutHero):
    x: int
    y: int


class Moved(_AtTile, tag="moved"):
    how: shapes.Shove | UnsetType = UNSET


class Returned(_AtTile, tag="returned"):
    pass


class Marked(_AtTile, Narration, tag="marked"):
    pass


class HeroChanged(_AboutHero, tag="hero_changed"):
    changes: shapes.HeroChanges


class YouChanged(GameEvent, tag="you_changed"):
    changes: shapes.YouChanges


class OddsChanged(GameEvent, tag="odds_changed"):
    changes: shapes.OddsChanges


class FightStarted(GameEvent, Narration, tag="fight_started"):
    by: shapes.Fighter
    on: shapes.Fighter


class Hit(GameEvent, tag="hit"):
    by: shapes.Fighter
    on: shapes.Fighter
    damage: int
    health: int
    spell: shapes.Item | None
    parting: bool
    cause: Literal["poison", "burn", "critical"] | UnsetType = UNSET
    absorbed: int | UnsetType = UNSET


class HeroDied(_AboutHero, Narration, tag="hero_died"):
    by: shapes.Fighter


class Gained(GameEvent, Narration, tag="gained"):
    experience: int
    reason: GainReason


class LevelledUp(_AboutHero, Narration, tag="levelled_up"):
    level: int


class MinionAppeared(GameEvent, tag="minion_appeared"):
    minion: shapes.Minion


class MinionDied(GameEvent, tag="minion_died"):
    id: str
    by: shapes.Fighter


class MinionHealed(GameEvent, tag="minion_healed"):
    id: str
    health: int


class TreasureAppeared(GameEvent, tag="treasure_appeared"):
    treasure: shapes.Treasure


class TreasureVanished(GameEvent, tag="treasure_vanished"):
    id: str


class Dropped(_AboutHero, tag="dropped"):
    treasure: shapes.Treasure


class PickedUp(_AboutItem, tag="picked_up"):
    pass


class Gave(_AboutItem, Narration, tag="gave"):
    to: int


class Equipped(_AboutItem, Narration, tag="equipped"):
    pass


class Unequipped(_AboutItem, Narration, tag="unequipped"):
    pass


class Learned(_AboutItem, Narration, tag="learned"):
    pass


class Drank(_AboutItem, Narration, tag="drank"):
    points: int


class Received(GameEvent, Narration, tag="received"):
    item: shapes.Item
    reason: DeliveryReason
    waiting: bool


class Claimed(GameEvent, Narration, tag="claimed"):
    item: shapes.Item


class DuelOffered(GameEvent, tag="duel_offered"):
    offer: shapes.Offer


class OfferClosed(GameEvent, tag="offer_closed"):
    offer: str
    reason: CloseReason


class DuelStarted(GameEvent, Narration, tag="duel_started"):
    match: str
    slots: list[int]


class DuelEnded(_AboutHero, Narration, tag="duel_ended"):
    match: str
    rival: str
    outcome: Outcome
