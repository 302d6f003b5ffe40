"""The tiles that a move covers."""

from collections.abc import Iterator
from itertools import takewhile
from math import atan2, cos, radians, sin
from typing import NamedTuple

from game.dungeon.rules.adventure.catalog import Move
from game.dungeon.rules.adventure.grid import STEPS, Grid, around, distance, within
from game.dungeon.rules.layout import Tile

_CONE = cos(radians(50))
_SQUARES = "light_squares", "dark_squares"
_FAR = 20


class Area(NamedTuple):
    tiles: list[Tile]
    end: Tile
    """Where a leap goes: the far end of a line, or else the tile that was aimed at."""
    hit_wall: bool = False


def covered(grid: Grid, move: Move, user: Tile, aim: Tile) -> Area:
    """Walls give cover: a tile counts only if the shape's origin can see it."""
    if move.shape == "single":
        return Area([aim], aim)
    if move.shape in ("line", "cone") and aim == user:
        aim = user[0] + 1, user[1]
    if move.shape == "line":
        spine = list(takewhile(lambda it: within(user, it, move.size), grid.ray(user, aim)))
        cut_short = not any(not within(user, it, move.size) for it in grid.ray(user, aim))
        return Area(_widened(grid, spine, move.width), spine[-1] if spine else user, cut_short)
    if move.shape == "cross":
        arms = [
            tile
            for dx, dy in STEPS
            for tile in takewhile(
                lambda it: within(aim, it, move.size), grid.ray(aim, (aim[0] + dx, aim[1] + dy))
            )
        ]
        return Area(_widened(grid, [aim, *arms], move.width), aim)
    origin = user if move.shape == "cone" else aim
    shape = _cone(user, aim, move.size) if move.shape == "cone" else around(aim, move.size)
    if move.shape == "ring" and (hole := move.size - move.width) >= 0:
        shape = (tile for tile in shape if not within(aim, tile, hole))
    elif move.shape in _SQUARES:
        side, colour = move.width, _SQUARES.index(move.shape)
        shape = (tile for tile in shape if (tile[0] // side + tile[1] // side) % 2 == colour)
    return Area([it for it in shape if it in grid.clear and grid.sees(origin, it)], aim)


def turned(user: Tile, aim: Tile, degrees: int) -> Tile:
    """It is far off, perhaps beyond the map, so that rounding hardly changes the direction."""
    angle = atan2(aim[1] - user[1], aim[0] - user[0]) + radians(degrees)
    return user[0] + round(_FAR * cos(angle)), user[1] + round(_FAR * sin(angle))


def _cone(user: Tile, aim: Tile, size: int) -> Iterator[Tile]:
    dx, dy, length = aim[0] - user[0], aim[1] - user[1], distance(user, aim)
    for tile in around(user, size):
        ahead = (tile[0] - user[0]) * dx + (tile[1] - user[1]) * dy
        if tile != user and ahead >= _CONE * length * distance(user, tile):
            yield tile


def _widened(grid: Grid, spine: list[Tile], width: int) -> list[Tile]:
    """An even width is as the odd one below it."""
    beside = ((on, it) for on in spine for it in around(on, (width - 1) // 2))
    return list(dict.fromkeys(it for on, it in beside if it in grid.clear and grid.sees(on, it)))
