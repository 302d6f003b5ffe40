"""The JSON columns' formats. A change that old rows would not fit needs a new version."""

from typing import Any, Literal

import msgspec

from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.campaigns.script import Kind
from game.dungeon.rules.fighters import Clocks, Progress
from game.dungeon.rules.layout import Tile


class RealmState(msgspec.Struct):
    seed: str
    rolls: int = 0
    plan: str = ""
    minions_owed: int = 0
    treasures_due: list[float] = []
    respawns_due: list[tuple[Tile, float]] = msgspec.field(default_factory=list, name="posts_due")
    fights: list[Any] = []
    adventure: Any = None
    """One of these two is what `Ruleset.save` gave."""
    version: Literal[1] = 1


class HeroClocks(msgspec.Struct):
    clocks: Clocks
    version: Literal[1] = 1


class HeroProgress(msgspec.Struct):
    progress: Progress
    version: Literal[1] = 1


class StoredAs(msgspec.Struct):
    """See `Story.stored_as`."""

    names: dict[str, str]
    version: Literal[1] = 1


class CampaignTrial(msgspec.Struct):
    """A campaign to play-test, and how its hero starts."""

    campaign: dict[str, Any]
    tile: Tile | None
    variables: list[tuple[Kind, str, int]]
    version: Literal[1] = 1


class Placed(msgspec.Struct):
    """What a map has for Adventure beyond its tiles."""

    things: tuple[AnyThing, ...] = ()
    keys: dict[str, str] = {}
    private: bool = False
    """Kept here too, since the column `shared` is true of every Classic map."""
    version: Literal[1] = 1
