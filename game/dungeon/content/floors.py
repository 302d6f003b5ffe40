"""The floors below the default map, from the top down. Each slug also names a theme."""

from importlib.resources import files
from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.maps.blueprint import Blueprint, Spot
from game.dungeon.models import DEFAULT_MAP

_EASY_MINIONS = 4


def grid(slug: str) -> str:
    return files(__package__).joinpath(f"{slug}.txt").read_text(encoding="utf-8")


def _guardian(x: int, y: int, kind: str, level: int) -> Spot:
    return Spot(x, y, minion=kind, level=level, seconds=120)


def _prize(x: int, y: int, item: str) -> Spot:
    return Spot(x, y, item=item, seconds=900)


_FLOORS: dict[str, dict[str, Any]] = {
    "crypt": {
        "name": _("The Bone Crypt"),
        "entry_level": 3,
        "min_level": 5,
        "max_level": 7,
        "minions": ("skeleton", "ghoul", "grave-priest", "mummy"),
        "spots": (_guardian(9, 4, "wraith", 9), _prize(9, 3, "knights-longsword")),
        "loot": {
            "health-potion": 14,
            "greater-health-potion": 18,
            "mana-potion": 8,
            "greater-mana-potion": 8,
            "woodsmans-axe": 8,
            "iron-mace": 10,
            "guards-spear": 9,
            "knights-longsword": 5,
            "war-hammer": 2,
            "frost-shard": 4,
            "fireball": 8,
            "thorn-lash": 6,
        },
    },
    "grotto": {
        "name": _("The Glowcap Grotto"),
        "entry_level": 6,
        "min_level": 8,
        "max_level": 10,
        "minions": ("sporeling", "cave-toad", "crystal-beetle"),
        "spots": (_guardian(13, 11, "troll", 12), _prize(13, 10, "moon-scimitar")),
        "loot": {
            "greater-health-potion": 32,
            "greater-mana-potion": 18,
            "guards-spear": 7,
            "knights-longsword": 12,
            "war-hammer": 10,
            "moon-scimitar": 4,
            "fireball": 4,
            "thorn-lash": 8,
            "lightning": 5,
        },
    },
    "frost": {
        "name": _("The Frozen Halls"),
        "entry_level": 9,
        "min_level": 10,
        "max_level": 12,
        "minions": ("frost-imp", "yeti", "ice-golem"),
        "spots": (_guardian(18, 25, "ice-golem", 15), _prize(18, 21, "frost-halberd")),
        "loot": {
            "greater-health-potion": 16,
            "grand-health-potion": 18,
            "greater-mana-potion": 10,
            "grand-mana-potion": 10,
            "war-hammer": 10,
            "moon-scimitar": 12,
            "ember-blade": 6,
            "frost-halberd": 2,
            "lightning": 10,
            "shadow-bolt": 6,
        },
    },
    "forge": {
        "name": _("The Ember Forge"),
        "entry_level": 12,
        "min_level": 13,
        "max_level": 15,
        "minions": ("salamander", "cinder-knight", "drake"),
        "spots": (_guardian(35, 15, "elder-dragon", 18), _prize(38, 15, "dragonfang")),
        "loot": {
            "grand-health-potion": 36,
            "grand-mana-potion": 22,
            "moon-scimitar": 5,
            "ember-blade": 12,
            "frost-halberd": 8,
            "dragonfang": 3,
            "shadow-bolt": 10,
            "starfall": 4,
        },
    },
}
SLUGS = list(_FLOORS)


def blueprint(slug: str) -> Blueprint:
    floor = _FLOORS[slug]
    chain = [DEFAULT_MAP, *SLUGS, None]
    depth = chain.index(slug)
    return Blueprint(rows=tuple(grid(slug).splitlines()), **floor).but(
        theme=slug,
        up_to=chain[depth - 1],
        down_to=chain[depth + 1],
        easy_minions=_EASY_MINIONS,
        easy_level=floor["min_level"],
    )
