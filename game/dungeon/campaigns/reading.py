"""Reading a campaign from any JSON or TOML value. `checking` then follows the names in it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Annotated, Any

from msgspec import Meta

from game.core.words import gettext_noop as _
from game.dungeon.campaigns import wording
from game.dungeon.files import validation
from game.dungeon.files.text_lines import Line
from game.dungeon.files.validation import Mistake, mistake, shown
from game.dungeon.rules.campaigns.document import MOST_MAPS, Campaign
from game.dungeon.rules.campaigns.findings import Finding
from game.dungeon.rules.campaigns.references import MOST_MISTAKES
from game.dungeon.rules.layout import ARRIVAL, FLOOR, MAX_SIDE, OBSTACLE
from game.languages import spoken
from game.workshop.files import BadFile

FORMAT = 1
DEEPEST = 40
"""Of lists and tables in each other. The deepest question that a trigger may have needs 30."""
MOST_VALUES = 500_000
MOST_TRANSLATIONS = 20_000
"""For each language."""
LONGEST_TRANSLATION = 800
TOO_MANY = _("A campaign holds at most 500,000 values.")
TOO_DEEP = _("Lists and tables nest at most 40 deep, and questions at most 6.")

_MARKS = frozenset((FLOOR, OBSTACLE, ARRIVAL))
_LONGEST_TYPED_ROW = 4 * MAX_SIDE
_Text = Annotated[str, Meta(max_length=LONGEST_TRANSLATION)]
_Book = Annotated[dict[_Text, _Text], Meta(max_length=MOST_TRANSLATIONS)]


class BadCampaign(BadFile):
    """Its text has a line for each finding."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__("\n".join(map(wording.line, findings)))
        self.findings = findings


def read(data: Any) -> Campaign:
    if refusal := next(_refusals(data), None):
        raise BadCampaign([refusal.finding])
    books = data.get("translations", {})
    data = {name: it for name, it in _with_clean_rows(data).items() if name != "translations"}
    rows = list(_row_mistakes(data))
    # A map checks its rows too, but cannot name the mark.
    explained = {it.path[:2] for it in rows}
    others = (it for it in validation.mistakes(data, Campaign) if not _of_rows(it, explained))
    if found := list(islice(chain(others, rows, _translation_mistakes(books)), MOST_MISTAKES)):
        raise BadCampaign([_located(it, data) for it in found])
    # A blank stands for a text that is still to be translated.
    written = {
        language: {source: text for source, text in book.items() if text.strip()}
        for language, book in books.items()
    }
    return Campaign.of(data | {"translations": {lang: it for lang, it in written.items() if it}})


def check_languages(languages: Iterable[str]) -> None:
    if found := next(_translation_mistakes({it: {} for it in languages}), None):
        raise BadCampaign([found.finding])


def _refusals(data: Any) -> Iterator[Mistake]:
    """What makes it pointless to read on."""
    if not isinstance(data, dict) or not data:
        yield mistake((), _("This is no campaign. One has a format, a slug, a name and maps."))
        return
    if type(version := data.get("format", FORMAT)) is not int or version < FORMAT:
        yield mistake(("format",), _("Write format = 1: a whole number, without quotes."))
    elif version > FORMAT:
        template = _(
            "This campaign has format %(format)s, and this site reads only format 1. "
            "Upgrade the site to import it."
        )
        yield mistake(("format",), template, format=shown(version))
    level, count = list[Any]([data]), 0
    for _depth in range(DEEPEST):
        if (count := count + sum(map(len, level))) > MOST_VALUES:
            yield mistake((), TOO_MANY)
        inner = chain.from_iterable(it.values() if isinstance(it, dict) else it for it in level)
        level = [it for it in inner if isinstance(it, dict | list | tuple)]
    if level:
        yield mistake((), TOO_DEEP)


def _maps(data: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Those that are tables. The validator names the others."""
    maps = data.get("maps")
    if not isinstance(maps, dict) or len(maps) > MOST_MAPS:
        return {}
    return {slug: it for slug, it in maps.items() if isinstance(it, dict)}


def _with_clean_rows(data: dict[str, Any]) -> dict[str, Any]:
    clean = {}
    for slug, the_map in _maps(data).items():
        if isinstance(rows := the_map.get("rows"), str):
            rows = [line for line in rows.splitlines() if line.strip()]
        if isinstance(rows, list):
            rows = list(map(_clean_row, rows)) if len(rows) <= MAX_SIDE else rows
            clean[slug] = the_map | {"rows": rows}
    return data | {"maps": data["maps"] | clean} if clean else data


def _clean_row(row: Any) -> Any:
    if not isinstance(row, str) or len(row) > _LONGEST_TYPED_ROW or _MARKS.issuperset(row):
        return row
    return Line.read(0, row).tiles


def _row_mistakes(data: dict[str, Any]) -> Iterator[Mistake]:
    for slug, the_map in _maps(data).items():
        rows = the_map.get("rows")
        if not isinstance(rows, list) or not 0 < len(rows) <= MAX_SIDE:
            continue
        if not all(isinstance(row, str) and 0 < len(row) <= MAX_SIDE for row in rows):
            continue
        width = Counter(map(len, rows)).most_common(1)[0][0]
        for y, row in enumerate(rows):
            path, about = ("maps", slug, "rows", y), {"map": shown(slug), "y": y}
            if strange := [x for x, mark in enumerate(row) if mark not in _MARKS]:
                template = _(
                    "The map “%(map)s” has “%(mark)s” in row %(y)s, column %(x)s, counting from 0. "
                    "A row has only . # and @. Monsters, chests and the rest are things."
                )
                yield mistake(path, template, mark=shown(row[strange[0]]), x=strange[0], **about)
            elif len(row) != width:
                template = _(
                    "Row %(y)s of the map “%(map)s”, counting from 0, is %(found)s wide, but the "
                    "map is %(width)s. A space is no tile: write floor as a dot."
                )
                yield mistake(path, template, found=len(row), width=width, **about)


def _of_rows(found: Mistake, maps: set[validation.Path]) -> bool:
    return found.path[:2] in maps and any(str(it).startswith("rows") for it in found.path[2:3])


def _translation_mistakes(books: Any) -> Iterator[Mistake]:
    if not isinstance(books, dict):
        yield from validation.mistakes(books, dict[str, _Book], at=("translations",))
        return
    for language, book in books.items():
        if language in spoken.NAMES:
            yield from validation.mistakes(book, _Book, at=("translations", language))
        else:
            template = _("This site has no language “%(word)s”.")
            yield validation.unknown(("translations",), template, language, spoken.NAMES)


def _located(found: Mistake, data: dict[str, Any]) -> Finding:
    """With the places that the maker can open."""
    match found.path:
        case ("maps", str(slug), "things", int(number), *_rest):
            thing = data["maps"][slug]["things"][number]
            name = thing.get("id") if isinstance(thing, dict) else None
            return replace(found.finding, map=slug, thing=shown(name))
        case ("maps", str(slug), *_rest):
            return replace(found.finding, map=shown(slug))
        case ("quests", str(slug), *_rest):
            return replace(found.finding, quest=slug)
        case ("triggers", int(number), *_rest):
            return replace(found.finding, trigger=number)
    return found.finding
