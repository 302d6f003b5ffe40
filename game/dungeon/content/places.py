"""The shipped Adventure maps. In a drawing, a letter that is no mark stands for a thing."""

from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.maps.blueprint import Blueprint

CAMP = "camp"


def _drawn(name: str, drawing: str, legend: dict[str, dict[str, Any]], **more: Any) -> Blueprint:
    """A thing with no id of its own gets one from its tile."""
    rows = ["".join(row.split()) for row in drawing.strip().splitlines()]
    things = [
        {"id": f"{legend[mark]['type']}-{x}-{y}", "x": x, "y": y} | legend[mark]
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in legend
    ]
    floor = ["".join("." if mark in legend else mark for mark in row) for row in rows]
    return Blueprint.read(
        {"name": name, "rows": floor, "rules": "adventure", "things": things} | more
    )


def blueprints() -> dict[str, Blueprint]:
    return {CAMP: _camp(), "granary": _granary(), "arena": _arena()}


def _camp() -> Blueprint:
    drawing = """
        # # # # # # # # # # # # #
        # t . . g . . . a . . t #
        # . . . . . . . . . . . #
        # p . . . . f . . . . k #
        # . . . . . . . . . . . #
        # . . c . @ @ @ . . . . #
        # . . . . . . . . . . . #
        # # # # # # # # # # # # #
    """
    legend: dict[str, dict[str, Any]] = {
        "t": {"type": "prop", "picture": "tent"},
        "f": {"type": "prop", "picture": "campfire"},
        "g": {"type": "portal", "id": "to-granary", "to": "granary"},
        "a": {"type": "portal", "id": "to-arena", "to": "arena"},
        "p": {"type": "person", "id": "pedlar", "name": _("The Pedlar"), "shop": "pedlar"},
        "k": {
            "type": "person",
            "id": "keeper",
            "name": _("The Keeper"),
            "picture": "keeper",
            "stash": True,
        },
        "c": {
            "type": "person",
            "id": "captain",
            "name": _("The Captain"),
            "picture": "captain",
            "trainer": True,
            "says": _("Pick your trade. You can change it here for nothing."),
        },
    }
    return _drawn(_("The Camp"), drawing, legend, theme="village", min_level=1, max_level=100)


def _granary() -> Blueprint:
    drawing = """
        # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # #
        # . . . # . . . . . . . # . . . . . . c # # . . . . . . . . . . . . . . #
        # h @ . # . . . . . . . # . . . . . . . # # . . . . . . . . . . . . . . #
        # . @ . . . . . . 1 . . d . . . 2 . . . # # . . # . . . . . . # . . . . #
        # s . . # . . . . . . . # . . . . . . . # # . . . . . . . . . . . . . r #
        # # # # # . . . . . . . # . . . . . . . . . . . . . . . B . . . . . . . #
        # # # # # # # . # # # # # # # x # # # w # # . . . . . . . . . . . . . e #
        # . . . . . . . . . . . . . . . . # # # # # . . # . . . . . . # . . . . #
        # . 3 . . . . . . . . . . 4 . . . # # # # # . . . . . . . . . . . . . . #
        # . . . . . . . . . . . . . . . . # # # # # . . . . . . . . . . . . . . #
        # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # #
    """
    legend: dict[str, dict[str, Any]] = {
        "h": {"type": "portal", "id": "to-camp", "to": CAMP},
        "e": {"type": "portal", "id": "way-home", "to": CAMP, "after": "boss"},
        "s": {"type": "sign", "says": _("Step off the marked tiles before they fill.")},
        "d": {"type": "door"},
        "x": {"type": "trap", "move": "spikes"},
        "w": {"type": "waystone"},
        "c": {"type": "chest", "id": "chest", "loot": "chest"},
        "r": {"type": "chest", "id": "hoard", "loot": "chest", "after": "boss"},
        "B": {"type": "monster", "id": "boss", "kind": "rat-king", "level": 3},
        "1": {"type": "pack", "kind": "rats", "level": 1},
        "2": {"type": "pack", "kind": "thugs", "level": 2},
        "3": {"type": "pack", "kind": "pipers", "level": 2},
        "4": {"type": "pack", "kind": "lurkers", "level": 1},
    }
    return _drawn(_("The Gnawed Granary"), drawing, legend, shared=False, min_level=1, max_level=3)


def _arena() -> Blueprint:
    drawing = """
        # # # # # # # # # # # # #
        # @ . . . . h . . . . @ #
        # . . # . . . . . # . . #
        # . . . . . . . . . . . #
        # . . # . . . . . # . . #
        # @ . . . . . . . . . @ #
        # # # # # # # # # # # # #
    """
    legend: dict[str, dict[str, Any]] = {"h": {"type": "portal", "id": "to-camp", "to": CAMP}}
    return _drawn(
        _("The Arena"), drawing, legend, theme="forge", arena=True, min_level=8, max_level=8
    )
