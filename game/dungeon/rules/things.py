"""What a map has on its floor. The rules use these, and never a layout's characters."""

from dataclasses import dataclass

from game.dungeon.rules.layout import ARRIVAL, DOWN, MINION, TREASURE, UP, Layout, Tile


@dataclass(frozen=True, slots=True)
class Way:
    """Another map, as seen from the stairs to it."""

    slug: str
    name: str
    entry_level: int = 1
    levels: tuple[int, int] = (1, 1)
    campaign: str = ""
    """The slug of the campaign that it belongs to."""


@dataclass(frozen=True, slots=True)
class Thing:
    pass


@dataclass(frozen=True, slots=True)
class Arrival(Thing):
    """Heroes who arrive or return from death appear on one of these."""


@dataclass(frozen=True, slots=True)
class Stairs(Thing):
    down: bool
    to: Way | None = None
    """With None they lead nowhere."""


@dataclass(frozen=True, slots=True)
class SpawnPoint(Thing):
    """Where something appears when a realm is laid out."""

    seconds: float | None = None
    """Until it respawns here. With None it is replaced on any free tile instead."""
    kind: str | None = None
    """With None it is chosen at random."""


@dataclass(frozen=True, slots=True)
class MinionSpawn(SpawnPoint):
    level: int | None = None


@dataclass(frozen=True, slots=True)
class ChestSpawn(SpawnPoint):
    pass


_BY_MARK = {
    ARRIVAL: Arrival(),
    DOWN: Stairs(down=True),
    UP: Stairs(down=False),
    MINION: MinionSpawn(),
    TREASURE: ChestSpawn(),
}


def marked_on(layout: Layout) -> dict[Tile, Thing]:
    """The things that a layout's characters stand for, row by row."""
    return {tile: _BY_MARK[layout.mark_at(tile)] for tile in layout.marked("".join(_BY_MARK))}
