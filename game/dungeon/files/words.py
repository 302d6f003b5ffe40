"""The mark that a class or a name states, in English, Bulgarian or Russian."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.dungeon.files.sketch import listed
from game.dungeon.rules.layout import ARRIVAL, DOWN, FLOOR, MINION, OBSTACLE, TREASURE, UP

DOUBT = "?"
"""Stands for the mark of a name that mentions walls, but may not be one: "Wall shadows"."""
_WORDS = {
    OBSTACLE: """obstacle wall collision collider collidable collide solid block blocked blocker
        blocking barrier impassable unwalkable препятствие препятствия стена стени стены
        колизия колизии коллизия коллизии""",
    FLOOR: "floor ground walkable под земя пол земля",
    MINION: """minion monster enemy enemies mob чудовище чудовища враг врагове враги
        монстр монстры миньон миньони миньоны""",
    TREASURE: """treasure chest loot item съкровище съкровища сокровище сокровища
        сандък сандъци сундук сундуки""",
    ARRIVAL: """arrival spawn spawnpoint start entrance player hero heroes старт начало вход
        герой герои играч игрок""",
    DOWN: "stair staircase downstairs stairsdown стълба стълби лестница лестницы",
    UP: "upstairs stairsup",
}
_MARKS = {word: mark for mark, words in _WORDS.items() for word in words.split()}
_UPWARDS = frozenset(("up", "нагоре", "вверх"))
_FILLERS = _UPWARDS | {
    *("layer", "tile", "object", "point", "position", "area", "zone", "map", "mask", "spawner"),
    *("top", "bottom", "left", "right", "corner", "down", "copy", "слой", "надолу", "вниз"),
}
_DENIALS = frozenset(("no", "non", "not", "без"))
_PLACES = frozenset(("above", "over", "behind", "under", "on", "над"))
_ART = frozenset(("item", "player", "hero", "heroes", "entrance", "вход", "игрок", "играч"))
_WALKABLE = frozenset(("walkable", "passable", "is_walkable", "is_passable"))
# A blank is not among them, since many games ask only whether a tile has the property.
_OFF = (False, None, "0", "false", "False", "FALSE", "no", "No", "none", "None")


class Statement(NamedTuple):
    mark: str
    why: str
    label: str = ""


def stated(kind: str, values: dict[str, Any], name: str = "", art: bool = False) -> list[Statement]:
    """What a part of a Tiled map says that it is, by its class, its properties and its name."""
    labels = [(mark_for(kind[:100]), _("class %(label)s"), kind)]
    for key, value in values.items():
        if key in _WALKABLE or mark_for(key) in (OBSTACLE, DOUBT):
            members = value.values() if isinstance(value, dict) and value else [value]
            if all(member in _OFF for member in members) == (key in _WALKABLE):
                mark = OBSTACLE if key in _WALKABLE else mark_for(key)
                labels.append((mark, _("property %(label)s"), key))
    labels.append((mark_for(name[:100], art), _("name %(label)s"), name))
    return [Statement(mark, why % {"label": listed([it])}, it) for mark, why, it in labels if mark]


@lru_cache(1000)
def mark_for(name: str, art: bool = False) -> str | None:
    """Any name may end in a wall, as "Castle walls" does. Other marks need every word known.

    With `art` it is a tile layer's name, where "Items" or "Player" may only say what is drawn.
    """
    spelled = re.findall(r"[^\W\d_]+", snake_case(name))
    words = [word if word in _MARKS else word.removesuffix("s") for word in spelled]
    telling = [word for word in words if word not in _FILLERS]
    marks = [_MARKS.get(word) for word in telling]
    if not marks or _DENIALS.intersection(words) or (art and _ART.issuperset(telling)):
        return None
    if OBSTACLE in marks:
        return OBSTACLE if marks[-1] == OBSTACLE and _PLACES.isdisjoint(words) else DOUBT
    if set(marks) in ({MINION, ARRIVAL}, {TREASURE, ARRIVAL}) and marks[-1] == ARRIVAL:
        return marks[0]  # "Enemy spawns"
    if len(set(marks)) > 1:
        return None
    return UP if marks[0] == DOWN and _UPWARDS.intersection(words) else marks[0]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
