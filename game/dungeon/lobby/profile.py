from collections import Counter

from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon.rules.gear import RARITY_NAMES
from game.dungeon.views import saved_sheet
from game.languages.phrasebook import phrase


def section(player_id: int, own: bool) -> Json:
    hero = saved_sheet(player_id)
    start = hero["level_experience"]
    return {
        "hero": hero,
        "gear": _gear(hero, own),
        "gold": hero["gold"] if own else 0,
        "gained": max(0, hero["experience"] - start),
        "to_gain": hero["next_level_experience"] - start,
    }


def _gear(hero: Json, own: bool) -> list[tuple[str, list[tuple[Json, int]]]]:
    """Nobody else sees into a backpack, here as in the dungeon."""
    groups = [
        (_("Weapon"), [hero["weapon"]] if hero["weapon"] else []),
        (_("Armour, which does nothing on a Classic map"), [*filter(None, [hero["armour"]])]),
        (_("Charm, which does nothing on a Classic map"), [*filter(None, [hero["charm"]])]),
        (_("Spells"), hero["spells"]),
        (_("Backpack, which only you see"), hero["backpack"] if own else []),
        (_("Waiting to be claimed"), hero["waiting"] if own else []),
        (_("Stash, which only you see"), hero["stash"] if own else []),
    ]
    return [(title, _stacked(items)) for title, items in groups if items]


def _stacked(items: list[Json]) -> list[tuple[Json, int]]:
    """Each kind once, with how many there are. A piece of Adventure gear is one of a kind."""
    keys = [it["id"] if "rarity" in it else it["slug"] for it in items]
    counts = Counter(keys)
    return [(_worded(it), counts[key]) for key, it in dict(zip(keys, items, strict=True)).items()]


def _worded(item: Json) -> Json:
    if "rarity" not in item:
        return item
    affixes = [
        phrase(it["text"], it["slug"]).replace("{amount}", str(it["amount"]))
        for it in item["affixes"]
    ]
    return item | {"rarity": _(RARITY_NAMES[item["rarity"]]), "affixes": affixes}
