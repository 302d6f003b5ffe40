"""One line of a text map: the tiles that it spells, if it is a row at all."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from game.dungeon.rules.layout import ARRIVAL, MARKS, MINION, OBSTACLE, TREASURE

SPELLINGS = (
    {mark: mark for mark in MARKS}
    | dict.fromkeys("mМм", MINION)
    | dict.fromkeys("tТт", TREASURE)
    | dict.fromkeys("123456789", ARRIVAL)
)
_SIGNS = frozenset(".#@<>")
_RULE = re.compile(r"[-=_*~+`|:\s–—─━═]+")
_LEGEND = re.compile(r"(\S{1,5}\s*[-=:–—→]+>?|1 ?\.{2,3} ?9|> <|< >)\s*[^\W\d_]{3}")
_HEADING = re.compile(r"#{1,6} [^\W\d_]{2}")
_BEFORE_ASIDE = re.compile(r"\s\s+|\t|\s(?=//|<-|←|--|[;(])")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    aside: str = ""
    """Words to the right of the tiles."""

    @classmethod
    def read(cls, number: int, text: str) -> "Line":
        # This also undoes a word processor's "…" for three dots.
        text = unicodedata.normalize("NFKC", text.replace("№", "N"))
        text = "".join(c for c in text if unicodedata.category(c) != "Cf").strip()
        return cls(number, _without_delimiters(text))

    @cached_property
    def tiles(self) -> str:
        return "".join(self.text.split())

    @cached_property
    def is_marks(self) -> bool:
        return bool(self.tiles) and all(tile in SPELLINGS for tile in self.tiles)

    @property
    def is_spaced(self) -> bool:
        return len(self.tiles) < len(self.text)

    @property
    def is_banner(self) -> bool:
        return set(self.text) == {OBSTACLE}

    @property
    def is_legend(self) -> bool:
        return bool(_LEGEND.match(self.text)) and _has_word(self.text)

    @property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch(self.text))

    def cut(self, width: int | None = None) -> "Line":
        """Without the words to its right, if before them is a row of that width, or of any."""
        if self.is_marks or self.text.startswith(("1..9", "1...9")):
            return self
        for gap in _BEFORE_ASIDE.finditer(self.text[:1000]):
            row = Line(self.number, self.text[: gap.start()], self.text[gap.end() :])
            if not row.is_marks:
                break
            fits = len(row.tiles) == width > 1 if width else len(row.tiles) > 2
            if fits and _has_word(row.aside) and not _goes_on(row.aside):
                return row
        return self

    def is_faulty_row(self, width: int) -> bool:
        """Whether it is meant as a row of that width, rather than as a title or a legend."""
        if self.is_rule or self.is_legend:
            return False
        tiles, tokens = self.tiles, self.text.split()
        signs = sum(tile in _SIGNS for tile in tiles)
        if not _has_word(self.text):
            marks = sum(tile in SPELLINGS for tile in tiles)
            if len(tiles) == width:
                one_slip = marks == width - 1 > 1
                return bool(signs) or one_slip or len(tokens) == width > 1 or tiles.isalpha()
            return bool(signs) and 2 * marks > len(tiles) and 2 * len(tiles) > width
        if len(tokens) == 1:
            framed = tiles[0] in _SIGNS and tiles[-1] in _SIGNS
            return abs(len(tiles) - width) <= 1 and (framed or 2 * signs >= len(tiles))
        marks = sum(token in SPELLINGS for token in tokens)
        if len(tokens) == width and 2 * marks > width and signs:
            return not (tokens[0] == tokens[-1] == OBSTACLE and width == 3)
        start = "".join(takewhile(lambda token: Line(0, token).is_marks, tokens))
        titled = _HEADING.match(self.text) or _is_boxed(tokens)
        return len(start) >= max(3, width - 1) and bool(_SIGNS & set(start)) and not titled


def _has_word(text: str) -> bool:
    for word in re.findall(r"[^\W\d_]{2,}", text):
        if len({letter for letter in word.lower() if letter not in SPELLINGS}) > 1:
            return True
    return False


def _goes_on(aside: str) -> bool:
    """Whether the gap was only one between tiles. A legend's entry begins with a single mark."""
    return all(token in SPELLINGS for token in aside.split()[:2])


def _is_boxed(tokens: list[str]) -> bool:
    """As in "#### The Crypt ####"."""
    return tokens[0] == tokens[-1] and len(tokens[0]) > 1 and len(set(tokens[0])) == 1


def _without_delimiters(text: str) -> str:
    """A row that was saved from a spreadsheet, or written as one of a Markdown table."""
    if re.fullmatch(r"[,;\s]*|\|[-:|\s]*\|", text):
        return ""
    for delimiter in ",;|":
        inside = text.removeprefix("|").rstrip(delimiter + " ")
        cells = [cell.strip().strip('"') for cell in inside.split(delimiter)]
        if len(cells) > 1 and all(len(cell) == 1 for cell in cells):
            return " ".join(cells)
    # The whole row in one cell, which is quoted or has empty ones after it.
    cell = text.rstrip(",;")
    cell = cell[1:-1] if cell.startswith('"') and cell.endswith('"') else cell
    return cell.strip() if Line(0, cell).is_marks else text
