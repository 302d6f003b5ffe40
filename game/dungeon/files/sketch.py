"""The input (`Choice`) and output (`Sketch`) of every reader of map files."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.maps.blueprint import Spot
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.layout import MAX_SIDE, Tile
from game.workshop.files import BadFile

Options = dict[str, dict[str, list[Tile]]]
"""The cells of all that can be chosen, by the fields of `Choice`."""


@dataclass(frozen=True)
class Choice:
    """The marks that the admin gives to layers and tiles, in place of what the file says."""

    layers: dict[str, str] = field(default_factory=dict)
    tiles: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Sketch:
    """As much of a blueprint as a file gives."""

    rows: tuple[str, ...]
    notes: list[str]
    """Translated sentences about what was ignored or assumed."""
    sources: Counter[tuple[str, str]]
    """How many tiles got each mark from each source."""
    title: str = ""
    """A name for the map, if it has none yet."""
    settings: dict[str, Any] = field(default_factory=dict)
    spots: tuple[Spot, ...] = ()
    whole: bool = False
    """Whether it is an export, in which a tile with no spot is meant to have none."""
    question: str = ""
    """What the admin has to answer, with a `Choice`, before the map can be used."""
    options: Options = field(default_factory=dict)
    things: tuple[AnyThing, ...] | None = None
    """None if the file says nothing of things."""
    added: tuple[AnyThing, ...] = ()
    """Read by their class. They join the map's own, in the place of any with their id or tile."""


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
