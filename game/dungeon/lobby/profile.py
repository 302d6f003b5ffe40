from collections import Counter

from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon.views import saved_sheet


def section(player_id: int, own: bool) -> Json:
    hero = saved_sheet(player_id)
    start = hero["level_experience"]
    return {
        "hero": hero,
        "gear": _gear(hero, own),
        "gained": max(0, hero["experience"] - start),
        "to_gain": hero["next_level_experience"] - start,
    }


def _gear(hero: Json, own: bool) -> list[tuple[str, list[tuple[Json, int]]]]:
    """Nobody else sees into a backpack, here as in the dungeon."""
    groups = [
        (_("Weapon"), [hero["weapon"]] if hero["weapon"] else []),
        (_("Spells"), hero["spells"]),
        (_("Backpack, which only you see"), hero["backpack"] if own else []),
        (_("Waiting to be claimed"), hero["waiting"] if own else []),
    ]
    return [(title, _stacked(items)) for title, items in groups if items]


def _stacked(items: list[Json]) -> list[tuple[Json, int]]:
    """Each kind once, with how many there are."""
    counts = Counter(item["slug"] for item in items)
    return [(item, counts[slug]) for slug, item in {it["slug"]: it for it in items}.items()]
