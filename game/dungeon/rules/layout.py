"""A map's tiles, and the text that they are written in."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.core.words import gettext_noop as _

Tile = tuple[int, int]
Theme = Literal[
    "cellars", "crypt", "grotto", "frost", "forge", "village", "forest", "marsh", "manor", "pages"
]

FLOOR, OBSTACLE, MINION, TREASURE, ARRIVAL, DOWN, UP = MARKS = (".", "#", "M", "T", "@", ">", "<")
MARK_NAMES = {
    FLOOR: _("Floor"),
    OBSTACLE: _("Obstacle"),
    MINION: _("Minion"),
    TREASURE: _("Treasure"),
    ARRIVAL: _("Arrival"),
    DOWN: _("Stairs down"),
    UP: _("Stairs up"),
}
MAX_SIDE = 256
# The Cyrillic letters look the same as the Latin ones, so nobody could see their mistake.
_LOOKALIKES = str.maketrans("\N{CYRILLIC CAPITAL LETTER EM}\N{CYRILLIC CAPITAL LETTER TE}", "MT")


class BadLayout(ValueError):
    """`template` can be translated, and then filled with `params`."""

    def __init__(self, template: str, **params: int | str) -> None:
        super().__init__(template % params)
        self.template = template
        self.params = params


@dataclass(frozen=True)
class Layout:
    rows: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> "Layout":
        """Read a row from each line. Spaces, empty lines and letter case do not matter."""
        rows: list[str] = []
        for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
            if row := "".join(line.split()).upper().translate(_LOOKALIKES):
                _check_row(row, number, width=len(rows[0] if rows else row))
                rows.append(row)
        layout = cls(tuple(rows))
        if len(rows) > MAX_SIDE or any(len(row) > MAX_SIDE for row in rows):
            raise BadLayout(_("A map is at most %(side)s by %(side)s tiles."), side=MAX_SIDE)
        if not layout.floor:
            raise BadLayout(_("The map has no floor to stand on."))
        return layout

    @property
    def text(self) -> str:
        return "".join(" ".join(row) + "\n" for row in self.rows)

    @cached_property
    def terrain(self) -> list[str]:
        """The rows with only floor and obstacles, as players are sent them."""
        return ["".join(OBSTACLE if m == OBSTACLE else FLOOR for m in row) for row in self.rows]

    @cached_property
    def floor(self) -> list[Tile]:
        return self.marked(FLOOR + MINION + TREASURE + ARRIVAL + DOWN + UP)

    @cached_property
    def arrivals(self) -> list[Tile]:
        return self.marked(ARRIVAL)

    @cached_property
    def stairs(self) -> list[Tile]:
        return self.marked(DOWN + UP)

    def mark_at(self, tile: Tile) -> str:
        return self.rows[tile[1]][tile[0]]

    def marked(self, marks: str) -> list[Tile]:
        return [(x, y) for y, row in enumerate(self.rows) for x, m in enumerate(row) if m in marks]

    def is_floor(self, tile: Tile) -> bool:
        x, y = tile
        rows = self.rows
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != OBSTACLE


def _check_row(row: str, line: int, width: int) -> None:
    for column, mark in enumerate(row, start=1):
        if mark not in MARKS:
            raise BadLayout(
                _("Line %(line)s, tile %(column)s: “%(mark)s” is none of %(marks)s"),
                line=line,
                column=column,
                mark=mark,
                marks=" ".join(MARKS),
            )
    if len(row) != width:
        raise BadLayout(
            _("Line %(line)s has %(found)s tiles, but the first row has %(width)s."),
            line=line,
            found=len(row),
            width=width,
        )
