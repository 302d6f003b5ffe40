"""The numbers that an admin edits. A run keeps those that it started with.

Lengths are in the world's units, of which a tree is 64 wide, and times are in seconds.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

Share = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=1, le=10)]
Seconds = Annotated[float, Meta(ge=0, le=120)]
Points = Annotated[float, Meta(ge=0, le=10_000)]
Length = Annotated[float, Meta(ge=0, le=640)]


class Enemy(msgspec.Struct, frozen=True):
    speed: Annotated[float, Meta(ge=1, le=400)]
    health: Annotated[float, Meta(ge=1, le=100_000)]
    bite: Points
    radius: Annotated[float, Meta(ge=8, le=32)]
    """Two bodies have to fit in a cell of the grid that finds neighbours."""
    score: Annotated[int, Meta(ge=0, le=100_000)]


class Ability(msgspec.Struct, frozen=True):
    """Each uses the fields that `abilities.NUMBERS` names for it."""

    damage: Points = 0
    """At once, or each second from a totem or an aura."""
    over_time: Points = 0
    """Each second, from the burning or the poison that it leaves."""
    radius: Length = 0
    reach: Length = 0
    """How near a target has to be."""
    speed: Annotated[float, Meta(ge=0, le=1500)] = 0
    seconds: Seconds = 0
    """Of the status that it leaves, or else of itself."""
    cooldown: Seconds = 0
    heal: Points = 0
    gain: Share = 0
    """What each pick of a passive does, as a share."""
    loss: Annotated[float, Meta(ge=0, le=0.9)] = 0
    """And what it costs."""


class Wave(msgspec.Struct, frozen=True):
    enemy: str
    count: Annotated[int, Meta(ge=1, le=100)]
    every: Annotated[float, Meta(ge=0, le=600)]
    """With 0 it comes once."""
    side: Literal["around", "ahead", "beside"] = "around"
    start: Share = 0
    end: Share = 1
    """It comes while the party is between these shares of the way."""
    growth: Annotated[float, Meta(ge=0, le=10)] = 0
    """By what share it comes more often with each minute on the level."""
    escort: str = ""
    escorts: Annotated[int, Meta(ge=0, le=20)] = 0
    """How many of `escort` ring each of them."""


class Level(msgspec.Struct, frozen=True):
    """Its lengths are in trees."""

    length: Annotated[int, Meta(ge=20, le=350)]
    width: Annotated[int, Meta(ge=8, le=80)]
    winding: Annotated[int, Meta(ge=0, le=20)]
    trees: Share
    thickets: Share
    pace: Annotated[float, Meta(ge=0.2, le=2)]
    """Multiplies enemies' speed."""
    most_enemies: Annotated[int, Meta(ge=1, le=1000)]
    waves: tuple[Wave, ...]


class Tuning(msgspec.Struct, frozen=True):
    health: Annotated[float, Meta(ge=1, le=10_000)] = 100
    speed: Annotated[float, Meta(ge=20, le=400)] = 165
    safe_seconds: Seconds = 0.6
    bite_seconds: Seconds = 1.0
    berry_chance: Share = 0.025
    berry_health: Points = 10

    howl_seconds: Annotated[float, Meta(ge=1, le=120)] = 8
    howl_radius: Length = 320
    roused_seconds: Seconds = 3
    roused_speed: Factor = 1.3
    roused_bite: Factor = 1.5
    hampered_seconds: Seconds = 1.2
    hampered_speed: Share = 0.6

    slowed_speed: Share = 0.65
    blighted_damage: Factor = 1.3
    infected_blight: Share = 0.35
    with_dash_speed: Factor = 1.9
    with_dash_radius: Factor = 1.5
    shatter_damage: Factor = 4
    rot_damage: Factor = 2.5

    boss_pause: Annotated[float, Meta(ge=0.5, le=120)] = 0.7
    boss_warning: Annotated[float, Meta(ge=0.3, le=10)] = 1.0
    chop_radius: Length = 95
    axe_damage: Points = 40
    axe_speed: Annotated[float, Meta(ge=50, le=1000)] = 600
    dogs_called: Annotated[int, Meta(ge=0, le=20)] = 10

    more_a_friend: Annotated[float, Meta(ge=0, le=2)] = 1.0
    """The share by which enemies' numbers and the boss's health grow with each further player.

    Other enemies' health grows by the square root of that."""
    rise_seconds: Seconds = 3
    choice_seconds: Annotated[float, Meta(ge=1, le=600)] = 30
    level_score: Annotated[int, Meta(ge=0, le=100_000)] = 500


class Content(msgspec.Struct, frozen=True):
    enemies: dict[str, Enemy]
    abilities: dict[str, Ability]
    levels: tuple[Level, ...]
    tuning: Tuning
