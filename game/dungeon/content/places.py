"""The shipped Adventure maps. In a drawing, a character that is no mark stands for a thing."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.models import DEFAULT_MAP

CAMP = "camp"

_Legend = dict[str, dict[str, Any]]
_SCENERY = {
    "a": "anvil",
    "c": "cart",
    "f": "campfire",
    "g": "bell",
    "k": "sacks",
    "l": "lantern",
    "m": "mushroom",
    "n": "banner",
    "o": "barrel",
    "p": "pillar",
    "r": "weapon-rack",
    "s": "statue",
    "t": "tent",
    "w": "well",
    "x": "crates",
}
_EVERYWHERE: _Legend = {
    **{mark: {"type": "prop", "picture": picture} for mark, picture in _SCENERY.items()},
    "b": {"type": "prop", "picture": "bones", "solid": False},
    "h": {"type": "portal", "id": "to-camp", "to": CAMP},
    "W": {"type": "waystone"},
}


def blueprint(slug: str, renamed: Mapping[str, str]) -> Blueprint:
    """`renamed` has the slugs that shipped maps got where a site's own had taken theirs."""
    fields = dict(_PLACES[slug])
    legend = _EVERYWHERE | fields.pop("legend")
    drawing = files(__package__).joinpath(f"drawings/{slug}.txt").read_text(encoding="utf-8")
    rows = [row.split() for row in drawing.splitlines()]
    things = [
        {"id": f"{legend[mark]['type']}-{x}-{y}", "x": x, "y": y} | legend[mark]
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in legend
    ]
    for thing in things:
        if thing.get("to") in renamed:
            thing["to"] = renamed[thing["to"]]
    floor = ["".join("." if mark in legend else mark for mark in row) for row in rows]
    return Blueprint.read({"rows": floor, "rules": "adventure", "things": things} | fields)


def _sign(says: str) -> dict[str, Any]:
    return {"type": "sign", "says": says}


def _person(slug: str, name: str, says: str, **more: Any) -> dict[str, Any]:
    return {"type": "person", "id": slug, "picture": slug, "name": name, "says": says} | more


def _portal(to: str) -> dict[str, Any]:
    return {"type": "portal", "id": f"to-{to}", "to": to}


def _lair(boss: str, level: int, key: str, trap: str, *packs: tuple[str, int]) -> _Legend:
    """What the private maps have in common. The packs are the digits, from 1."""
    return {
        **{
            str(number): {"type": "pack", "id": kind, "kind": kind, "level": pack_level}
            for number, (kind, pack_level) in enumerate(packs, start=1)
        },
        "^": {"type": "trap", "move": trap},
        "$": {"type": "chest", "id": "side-chest", "loot": "chest"},
        "K": {"type": "chest", "id": "key-chest", "loot": "chest", "key": key},
        "L": {"type": "door", "id": "locked-door", "key": key},
        "+": {"type": "chest", "id": "supplies", "loot": "supplies"},
        # Or whoever has lost to the boss would walk the whole map for potions.
        "P": _person(
            "pedlar",
            _("The Pedlar"),
            _("How did I get past the lock? Trade secret. Potion?"),
            shop="potions",
        ),
        "B": {"type": "monster", "id": "boss", "kind": boss, "level": level},
        "*": {"type": "chest", "id": "hoard", "loot": "hoard", "after": "boss"},
        "e": {"type": "portal", "id": "way-home", "to": CAMP, "after": "boss"},
    }


# fmt: off
_PLACES: dict[str, dict[str, Any]] = {
    CAMP: {
        "name": _("The Camp"), "theme": "village", "min_level": 1, "max_level": 100,
        "legend": {
            "G": _portal("granary"), "A": _portal("abbey"), "H": _portal("hollow"),
            "R": _portal("arena"), "D": _portal(DEFAULT_MAP),
            "S": _sign(_("New here? The granary is straight ahead. Then the abbey, to the west, and the hollow, to the east.")),
            "C": _person("captain", _("The Captain"), trainer=True,
                         says=_("Rats have taken the granary, just north of me. Pick a class and go. Changing your mind is free.")),
            "P": _person("pedlar", _("The Pedlar"), shop="pedlar",
                         says=_("Buy potions before you meet a boss. Nobody has ever complained afterwards.")),
            "K": _person("keeper", _("The Keeper"), stash=True,
                         says=_("Leave it with me. I have never lost a thing, or dusted one.")),
            "E": _person("herald", _("The Herald"),
                         says=_("Hear ye! East of me, the arena, for hitting your friends. West, the Old Cellars, where Classic rules hold.")),
        },
    },
    "granary": {
        "name": _("The Gnawed Granary"), "theme": "cellars", "shared": False, "min_level": 1, "max_level": 3,
        "keys": {"millers-key": _("The Miller’s Key")},
        "legend": {
            **_lair("rat-king", 3, "millers-key", "spikes",
                    ("strays", 1), ("rats", 1), ("roost", 1), ("spill", 2), ("lurkers", 2), ("pipers", 2), ("thugs", 3)),
            "S": _sign(_("Mind the marked tiles: step off before they fill. The last miller did not.")),
            "V": _sign(_("Grain store. Locked. The key is in the south room, with whoever is playing that pipe.")),
            "U": _sign(_("The King charges at whoever is farthest. Stand before a wall, step aside, and hit him while he sees stars.")),
        },
    },
    "abbey": {
        "name": _("The Sunken Abbey"), "theme": "crypt", "shared": False, "min_level": 4, "max_level": 6,
        "keys": {"belfry-key": _("The Belfry Key")},
        "legend": {
            **_lair("bell-abbot", 6, "belfry-key", "grave-fire",
                    ("porters", 4), ("bowmen", 4), ("watch", 4), ("mourners", 5), ("procession", 5), ("vestry", 5),
                    ("chapter", 6), ("relics", 5)),
            "D": {"type": "door", "id": "nave-door", "after": "chapter"},
            "S": _sign(_("Visitors will kindly strike the priests first. They keep mending the congregation.")),
            "V": _sign(_("The belfry is locked. Ask in the vestry, north of the western graves.")),
            "U": _sign(_("While a candle burns, the Abbot is guarded: split up and snuff them. When the bell swings, get behind a pillar.")),
        },
    },
    "hollow": {
        "name": _("The Mouldering Hollow"), "theme": "grotto", "shared": False, "min_level": 7, "max_level": 9,
        "keys": {"mossy-key": _("The Mossy Key")},
        "legend": {
            **_lair("glowcap-mother", 9, "mossy-key", "puffball",
                    ("sprouts", 7), ("diggers", 7), ("gardeners", 8), ("swarm", 8), ("pond", 8), ("toll-keepers", 8),
                    ("ring", 9), ("den", 9)),
            "S": _sign(_("Do not eat the mushrooms. Do not stand by one that has just died, either.")),
            "V": _sign(_("I locked her in. Then a troll took the key to his den, in the south-west. Sorry.")),
            "U": _sign(_("Spread out when she sows spores. When she wants a hug, all stand on the mark: it hurts less shared.")),
        },
    },
    "arena": {
        "name": _("The Arena"), "theme": "forge", "arena": True, "min_level": 8, "max_level": 8,
        "legend": {"S": _sign(_("Take a side, and wait for someone to disagree. Nothing is lost here but pride."))},
    },
}
# fmt: on
SLUGS = list(_PLACES)
