"""What the things of one map may name on this site: its content, and its other maps."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from game.dungeon import models
from game.dungeon.maps import publishing
from game.dungeon.maps.placing import TYPES
from game.dungeon.rules.adventure.things import AnyThing, Chest, Portal
from game.dungeon.rules.layout import OBSTACLE, Layout
from game.dungeon.rules.spec_fields import Field, fields_of
from game.workshop import pictures


@dataclass(frozen=True)
class Neighbour:
    """Another map, as its players meet it. A Classic one has no things."""

    layout: Layout
    things: tuple[AnyThing, ...]
    key_names: Mapping[str, str]

    @classmethod
    def of(cls, row: models.Map) -> "Neighbour":
        placed = publishing.placed_on(row)
        things = placed.things if row.rules == "adventure" else ()
        return cls(Layout.read(row.text), things, placed.keys)

    @property
    def ground(self) -> Layout:
        """Where a hero can stand: a thing that blocks its tile is an obstacle here."""
        rows = [list(row) for row in self.layout.terrain]
        for thing in self.things:
            if thing.blocks:
                rows[thing.y][thing.x] = OBSTACLE
        return Layout(tuple(map("".join, rows)))

    @property
    def keys(self) -> dict[str, str]:
        """Those that its chests hold. A hero keeps a key, and it fits doors on any map."""
        held = (it.key for it in self.things if isinstance(it, Chest) and it.key)
        return {key: self.key_names.get(key, key) for key in held}

    @property
    def portals(self) -> list[Portal]:
        return [it for it in self.things if isinstance(it, Portal)]


@dataclass(frozen=True)
class Surroundings:
    slugs: Mapping[str, Collection[str]]
    """By table of content."""
    pictures: Mapping[str, Collection[str]]
    """By folder."""
    maps: Mapping[str, Neighbour]
    """The published ones, but for the map itself."""

    @classmethod
    def of(cls, slug: str) -> "Surroundings":
        tables: dict[str, Any] = {**models.TABLES, "items": models.ItemKind}
        slugs = {
            name: set(model.objects.values_list("pk", flat=True)) for name, model in tables.items()
        }
        folders = {folder: pictures.choices(folder) for folder in sources("picture")}
        return cls(slugs, folders, neighbours(slug))


def neighbours(slug: str) -> dict[str, Neighbour]:
    others = models.Map.objects.filter(published=True).exclude(pk=slug)
    return {row.pk: Neighbour.of(row) for row in others}


def sources(kind: str) -> set[str]:
    """The tables (`slug`) or the folders (`picture`) that any type of thing can name."""

    def deep(fields: tuple[Field, ...]) -> Iterator[Field]:
        for field in fields:
            yield field
            yield from deep(field.inner)

    fields = (field for struct in TYPES.values() for field in deep(fields_of(struct)))
    return {field.source for field in fields if field.kind == kind}
