"""What the map editor is told about a map and about the site's content."""

from collections.abc import Iterable
from typing import Any

from django.urls import reverse

from game.core.contract import Json
from game.dungeon import models, stamps
from game.dungeon.admin import editor_things
from game.dungeon.files.reading import ENCODINGS
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import MOST_IN_ALL, MOST_MARKS, Blueprint
from game.dungeon.maps.surroundings import Neighbour
from game.dungeon.rules.kinds import PRIZE
from game.dungeon.rules.layout import DOWN
from game.languages.phrasebook import phrase
from game.workshop.admin.base import page
from game.workshop.files import FILE_BYTES

_WALL, _HALL = "#" * 20, "#" + "." * 18 + "#"
_BLANK = Blueprint("", (_WALL, _HALL, "#.@" + _HALL[3:], *[_HALL] * 10, _WALL))


def opening(row: models.Map | None) -> Json:
    blank = {"blueprint": _BLANK.json, "standing": standing(None)}
    first = row is not None and row.pk == models.DEFAULT_MAP
    facts = {"file_bytes": FILE_BYTES, "encodings": ENCODINGS, "is_first": first}
    return (current(row) if row else blank) | {"catalogue": catalogue(), **facts}


def current(row: models.Map) -> Json:
    """The stamp was read first, so a save in between can only lead to a needless conflict."""
    return {"standing": standing(row), "blueprint": publishing.latest(row).json}


def standing(row: models.Map | None) -> Json:
    if row is None:
        return {"slug": "", "stamp": stamps.NEW, "published": False, "draft": False, "urls": {}}
    views = "change", "history", "delete", "simulate"
    urls = {view: page(models.Map, row.pk, view) for view in views}
    return {
        "slug": row.pk,
        "stamp": row.stamp,
        "published": row.published,
        "draft": not row.published or publishing.latest(row) != publishing.published(row),
        "urls": urls | {"play": f"{reverse('dungeon')}?map={row.pk}"},
    }


def catalogue() -> Json:
    kind = "slug", "name", "picture", "retired"
    maps = {row: Neighbour.of(row) for row in models.Map.objects.all()}
    in_chests = models.ItemKind.objects.filter(adventure=False).exclude(pk=PRIZE)
    return {
        "minions": _phrased(models.MinionKind.objects.values(*kind, "min_level", "max_level")),
        "items": _phrased(in_chests.values(*kind, "level")),
        "maps": [_map(row, it) for row, it in maps.items()],
        "most_marks": MOST_MARKS,
        "most_in_all": MOST_IN_ALL,
        **editor_things.catalogue(it for row, it in maps.items() if row.published),
    }


def versions(row: models.Map | models.Campaign) -> list[dict[str, Any]]:
    """Newest first, and without their content."""
    rows = row.versions.values_list("id", "number", "author__username", "saved_at")
    return [dict(zip(("id", "number", "by", "at"), it, strict=True)) for it in rows]


def _phrased(kinds: Iterable[Any]) -> list[Json]:
    return [kind | {"name": phrase(kind["name"])} for kind in kinds]


def _map(row: models.Map, played: Neighbour) -> Json:
    return {
        "slug": row.pk,
        "name": phrase(row.name),
        "published": row.published,
        "url": page(models.Map, row.pk),
        "leads_to": _leads_to(row, played) if row.published else [],
        "ground": played.ground.rows,
        "keys": played.keys,
        "portals": [{"id": it.id, "to": it.to, "at": it.at} for it in played.portals],
    }


def _leads_to(row: models.Map, played: Neighbour) -> list[str]:
    layout = played.layout
    own = {(x, y): to for x, y, to in row.spots.exclude(to=None).values_list("x", "y", "to")}
    slugs = {
        own.get(tile) or (row.down_to_id if layout.mark_at(tile) == DOWN else row.up_to_id)
        for tile in layout.stairs
    }
    slugs |= {portal.to for portal in played.portals}
    return sorted(filter(None, slugs | {row.down_to_id if row.descend else None}))
