"""Finds the grid in a text. What may be a row is never passed over: it is read, or refused."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import Sketch, check_sides, listed
from game.dungeon.files.text_lines import SPELLINGS, Line
from game.dungeon.files.words import mark_for
from game.dungeon.rules.layout import MARKS, MAX_SIDE, OBSTACLE
from game.workshop.files import BadFile

MAX_LINES = 1000
MAX_CHARACTERS = 400_000
_ENTRY = re.compile(r"(?<![^\s(|])(\S)(?:\s*[-=:–—→|]+>?\s*|\s+)([^\W\d_]{3,}(?: [^\W\d_]{3,})?)")


def read_text(text: str) -> Sketch:
    lines = _lines(text)
    ruler = _ruler(lines)
    if ruler:
        lines = _without_numbers(lines, ruler)
    model = _typical_row(lines)
    lines = [line.cut(len(model.tiles)) for line in lines]
    first, last = _span(lines, model)
    grid = lines[first : last + 1]
    rows = tuple(_row(line, row, len(model.tiles)) for row, line in enumerate(grid, start=1))
    check_sides(len(rows[0]), len(rows))
    around, asides = lines[:first] + lines[last + 1 :], [it.aside for it in grid if it.aside]
    typed = Counter(tile for line in grid for tile in line.tiles)
    _check_walls(typed, [line.text for line in around] + asides)

    notes = []
    if around:
        notes.append(
            _("The map is on lines %(first)s to %(last)s. The rest was ignored: %(lines)s.")
            % {
                "first": grid[0].number,
                "last": grid[-1].number,
                "lines": listed(line.text for line in around),
            }
        )
    if asides:
        notes.append(_("Words beside the map were ignored: %(words)s.") % {"words": listed(asides)})
    if ruler:
        notes.append(_("The numbers of the rows and columns were ignored."))
    if len(set(_gaps(grid))) > 1:
        notes.append(_("Empty lines between the rows were skipped."))
    sources = Counter({(SPELLINGS[tile], listed([tile])): count for tile, count in typed.items()})
    return Sketch(rows, notes, sources, title=_title(lines[:first]))


def _check_walls(typed: Counter[str], legend: list[str]) -> None:
    """Refuses a map whose walls may be written with a sign that means something else here."""
    entries = (entry for line in legend for entry in _ENTRY.findall(line))
    walls = [sign for sign, words in entries if mark_for(words) == OBSTACLE]
    # A digit is a hero's number, so one that repeats is something else.
    for sign in walls + [tile for tile, count in typed.items() if tile.isdigit() and count > 1]:
        if typed[sign] and sign != OBSTACLE:
            raise BadFile(
                _(
                    "“%(sign)s” is on %(count)s of the tiles, and may be meant as a wall. "
                    "Write walls as # and arrivals as @."
                )
                % {"sign": sign, "count": typed[sign]}
            )


def _lines(text: str) -> list[Line]:
    filled = [(n, line) for n, line in enumerate(text.splitlines(), start=1) if line.strip()]
    if len(filled) > MAX_LINES or sum(len(line) for _n, line in filled) > MAX_CHARACTERS:
        raise BadFile(
            _("The text is too long for a map, which is at most %(side)s by %(side)s tiles.")
            % {"side": MAX_SIDE}
        )
    lines = (Line.read(number, line) for number, line in filled)
    return [line for line in lines if line.text]


def _ruler(lines: list[Line]) -> Line | None:
    """Column numbers. From 1 they could be arrival tiles, unless the rows are numbered too."""
    for line, below in pairwise(lines):
        numbers = line.text.split() if line.is_spaced else list(line.text)
        if len(numbers) > 2 and numbers[0] in ("0", "1"):
            counting = [str(int(numbers[0]) + step) for step in range(len(numbers))]
            if numbers in (counting, [number[-1] for number in counting]):
                label, *tiles = below.text.split()
                numbered = label == numbers[0] and len("".join(tiles)) == len(numbers)
                return line if numbered or numbers[0] == "0" else None
        if line.is_marks:
            break
    return None


def _without_numbers(lines: list[Line], ruler: Line) -> list[Line]:
    at = lines.index(ruler)
    rows = lines[at + 1 :]
    columns = len(ruler.text.split() if ruler.is_spaced else ruler.text)
    if len(rows[0].tiles) > columns:
        for index, line in enumerate(rows):
            label, *tiles = line.text.split(maxsplit=1)
            if tiles and label == str(int(ruler.text[0]) + index):
                rows[index] = replace(line, text=tiles[0])
    return lines[:at] + rows


def _typical_row(lines: list[Line]) -> Line:
    """A row of the commonest width. Banners and numbers have the least say."""
    rows = [row for line in lines if (row := line.cut()).is_marks]
    rows = rows or [line for line in lines if line.is_faulty_row(len(line.tiles))]
    if not rows:
        raise BadFile(
            _("No map was found. Write each row on a line, with the marks %(marks)s")
            % {"marks": " ".join(MARKS)}
        )
    telling = [row for row in rows if not row.is_banner and not row.tiles.isdigit()] or rows
    widths = Counter(len(row.tiles) for row in telling)
    all_widths = Counter(len(row.tiles) for row in rows)
    return max(telling, key=lambda row: widths[len(row.tiles)] + all_widths[len(row.tiles)])


def _span(lines: list[Line], model: Line) -> tuple[int, int]:
    """The first and the last line that are meant as rows."""
    width = len(model.tiles)
    sure = [
        index
        for index, line in enumerate(lines)
        if line.number == model.number or (line.is_marks and len(line.tiles) == width)
    ]
    gap = min(_gaps([lines[index] for index in sure]), default=2)
    size = {f"{width} {len(sure)}", f"{len(sure)} {width}"}

    def reach(end: int, step: int) -> int:
        for index in range(end + step, len(lines) if step > 0 else -1, step):
            line = lines[index]
            touches = index == end + step and abs(line.number - lines[end].number) <= gap
            if line.text not in size and _is_row(line, model, touches):
                end = index
        return end

    return reach(sure[0], -1), reach(sure[-1], 1)


def _is_row(line: Line, model: Line, touches: bool) -> bool:
    width, found = len(model.tiles), len(line.tiles)
    if not line.is_marks:
        return line.is_faulty_row(width) and (touches or not line.tiles.isalpha())
    if line.is_banner:
        # One as long as the rows' text is a wall around floor that was drawn as spaces.
        ornament = model.is_spaced and abs(found - width) > 2 and found != len(model.text)
        return touches and not ornament
    return touches or (found > 2 and not line.tiles.isdigit())


def _gaps(lines: list[Line]) -> list[int]:
    return [below.number - line.number for line, below in pairwise(lines)]


def _row(line: Line, row: int, width: int) -> str:
    place = {"row": row, "line": line.number}
    for column, tile in enumerate(line.tiles, start=1):
        if tile not in SPELLINGS:
            raise BadFile(
                _("Row %(row)s, column %(column)s (line %(line)s): “%(mark)s” is none of %(marks)s")
                % {**place, "column": column, "mark": excerpt(tile), "marks": " ".join(MARKS)}
            )
    if (found := len(line.tiles)) != width:
        raise BadFile(
            _(
                "Row %(row)s, column %(column)s (line %(line)s): "
                "this row is %(found)s wide, but the map is %(width)s."
            )
            % {**place, "column": min(found, width) + 1, "found": found, "width": width}
        )
    return "".join(SPELLINGS[tile] for tile in line.tiles)


def _title(above: list[Line]) -> str:
    for line in above:
        if line.is_legend or line.text.endswith(":") or line.text.startswith(("```", "~~~")):
            break
        title = " ".join(line.text.strip('#=-*_/[] \t,;"').split())
        if any(map(str.isalpha, title)):
            return title if len(title) <= 60 and title.isprintable() else ""
    return ""
