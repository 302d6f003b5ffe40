"""Finding the way on foot."""

from collections.abc import Callable, Container

from game.dungeon.rules.adventure.grid import Grid
from game.dungeon.rules.commands import Direction, Move
from game.dungeon.rules.layout import Tile

_DIRECTIONS: dict[Tile, Direction] = {
    (0, -1): "north",
    (0, 1): "south",
    (1, 0): "east",
    (-1, 0): "west",
}
MOVES = {step: Move(direction) for step, direction in _DIRECTIONS.items()}


def route(
    grid: Grid,
    start: Tile,
    is_goal: Callable[[Tile], bool],
    blocked: Container[Tile] = (),
    most_steps: int = 1000,
    cost: Callable[[Tile], float] | None = None,
) -> list[Tile] | None:
    """The tiles to the nearest goal, last step first. Of equally near ones, the least `cost`."""
    came_from, edge, exits = {start: start}, [start], grid.exits
    for _ in range(most_steps + 1):
        if goals := [*filter(is_goal, edge)]:
            tile, path = min(goals, key=cost) if cost else goals[0], []
            while tile != start:
                path.append(tile)
                tile = came_from[tile]
            return path
        reached, edge = edge, []
        for tile in reached:
            for beside in exits(tile):
                if beside not in came_from and beside not in blocked:
                    came_from[beside] = tile
                    edge.append(beside)
        if not edge:
            break
    return None
