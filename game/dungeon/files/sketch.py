"""What a reader of maps is asked, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.maps.blueprint import Spot
from game.dungeon.rules.layout import MAX_SIDE, Tile
from game.workshop.files import BadFile


@dataclass(frozen=True)
class Sketch:
    """As much of a blueprint as a file gives."""

    rows: tuple[str, ...]
    notes: list[str]
    title: str = ""
    """A name for the map, if it has none yet."""
    settings: dict[str, Any] = field(default_factory=dict)
    spots: tuple[Spot, ...] = ()
    whole: bool = False
    """Whether it is an export, in which a tile with no spot is meant to have none."""


@dataclass(frozen=True)
class Choice:
    """The keys of the options that are obstacles."""

    layers: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    cells: list[Tile]


class NeedsChoice(BadFile):
    """Nothing in a Tiled map says what an obstacle is."""

    def __init__(
        self, message: str, layers: list[Option], tiles: list[Option], width: int, height: int
    ) -> None:
        super().__init__(message)
        self.layers = layers
        self.tiles = tiles
        self.width = width
        self.height = height


class NoFloor(BadFile):
    """The file was read, but every tile is an obstacle."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        super().__init__(_("The map has no floor to stand on."))
        self.rows = rows


def check_sides(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise BadFile(
            _("The map is %(width)s by %(height)s tiles, but the most is %(side)s by %(side)s.")
            % {"width": width, "height": height, "side": MAX_SIDE}
        )


def listed(names: Iterable[str], most: int = 8) -> str:
    distinct = list(dict.fromkeys(names))
    shown = [_("“%(name)s”") % {"name": excerpt(name)} for name in distinct[:most]]
    return ", ".join(shown + ["…"] * (len(distinct) > most))
