"""A map as a .tmj that needs no other file.

That format cannot hold a picture. So obstacles are the one tile of a tileset that has none, which
Tiled draws as a crossed square, and the other marks are squares on object layers of their colour.
"""

import json
from itertools import count
from typing import Any

from game.dungeon.files.tiled import properties, things
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules.layout import ARRIVAL, DOWN, MINION, OBSTACLE, TREASURE, UP

_SIDE = 16
_OBJECT_LAYERS = {
    MINION: ("Minions", "#b04ad9"),
    TREASURE: ("Treasures", "#e6b422"),
    ARRIVAL: ("Arrivals", "#3fae5a"),
    DOWN: ("Stairs down", "#3b78d8"),
    UP: ("Stairs up", "#4cc9d9"),
}


def write_tmj(blueprint: Blueprint) -> str:
    layout = blueprint.layout
    size = {"width": len(layout.rows[0]), "height": len(layout.rows)}
    tile_size = {"tilewidth": _SIDE, "tileheight": _SIDE}
    spots = {(spot.x, spot.y): spot for spot in blueprint.spots}
    ids = count(1)

    def square(x: int, y: int) -> dict[str, Any]:
        return {"id": next(ids), "x": x * _SIDE, "y": y * _SIDE, "width": _SIDE, "height": _SIDE}

    def marker(x: int, y: int) -> dict[str, Any]:
        if spot := spots.get((x, y)):
            return square(x, y) | {"properties": properties.of_spot(spot, layout.mark_at((x, y)))}
        return square(x, y)

    obstacles = [int(mark == OBSTACLE) for row in layout.rows for mark in row]
    layers: list[dict[str, Any]] = [
        {"type": "tilelayer", "name": "Obstacles", **size, "data": obstacles}
    ]
    for mark, (name, colour) in _OBJECT_LAYERS.items():
        objects = [marker(x, y) for x, y in layout.marked(mark)]
        layers.append({"type": "objectgroup", "name": name, "color": colour, "objects": objects})
    if properties.has_things_layer(blueprint):
        objects = [square(*it.tile) | things.as_object(it) for it in blueprint.things]
        layers.append(
            {"type": "objectgroup", "name": things.LAYER, "color": "#e8743b", "objects": objects}
        )
    document = {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        **tile_size,
        "properties": properties.of_map(blueprint),
        "tilesets": [
            {
                **{"firstgid": 1, "name": "dungeons", "tilecount": 1, "columns": 0, **tile_size},
                "tiles": [{"id": 0, "type": "obstacle"}],
            }
        ],
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(ids),
        "layers": [
            {"id": number, "x": 0, "y": 0, "opacity": 1, "visible": True, **layer}
            for number, layer in enumerate(layers, start=1)
        ],
    }
    # Without spaces, so that the fullest map is within the size that can be read back.
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"
