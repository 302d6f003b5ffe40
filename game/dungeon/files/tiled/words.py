"""The mark that a class or a name stands for, in English, Bulgarian or Russian."""

import re

from game.dungeon.files.tiled.document import Part
from game.dungeon.rules.layout import ARRIVAL, DOWN, FLOOR, MINION, OBSTACLE, TREASURE, UP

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
_DENIALS = frozenset(("no", "non", "not", "above", "over", "behind", "under", "on", "без", "над"))
_SOLID_PROPERTIES = ("collides", "collision", "collidable", "solid", "blocked", "obstacle", "wall")


def mark_for(name: str) -> str | None:
    """The last word decides: "Castle walls" are walls, and "Wall shadows" are not."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:100]).lower()
    words = re.findall(r"[^\W\d_]+", spaced)
    telling = [word for word in words if not {word, word.removesuffix("s")} & _FILLERS]
    marks = [_MARKS.get(word) or _MARKS.get(word.removesuffix("s")) for word in telling]
    if not marks or _DENIALS & set(words):
        return None
    if marks[-1] == ARRIVAL and len(marks) > 1:
        # Whose spawn it is.
        return marks[-2] if marks[-2] in (MINION, TREASURE) else ARRIVAL
    return UP if marks[-1] == DOWN and _UPWARDS & set(words) else marks[-1]


def mark_of(part: Part, *names: str) -> str | None:
    """By the first of the names that says anything, or else by a property like `collides`."""
    values = part.values
    solid = any(values.get(name) in (True, "true") for name in _SOLID_PROPERTIES)
    mark = next(filter(None, map(mark_for, names)), None)
    return OBSTACLE if solid and mark in (None, FLOOR) else mark
