"""What the map editor is told about things: their types and fields, and what those can name."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext

from game.core.contract import Json
from game.dungeon import loading, models
from game.dungeon.maps.blueprint import MOST_KEYS, MOST_THINGS
from game.dungeon.maps.placing import TYPES
from game.dungeon.maps.surroundings import Neighbour, sources
from game.dungeon.rules.adventure.catalog import Catalog, Monster, Pack
from game.dungeon.rules.adventure.things import AnyThing, Lever, Plate, Thing
from game.dungeon.rules.spec_fields import Field, fields_of
from game.dungeon.rules.specs import Spec
from game.languages.phrasebook import phrase
from game.workshop import pictures

_IN_CAMPAIGNS = "once", "until", "fights_as"
"""The fields that mean nothing without a campaign's flags and triggers."""


def catalogue(maps: Iterable[Neighbour]) -> Json:
    content, placed = loading.catalog(), [thing for it in maps for thing in it.things]
    tables = {
        table: _by_name(_entry(spec, content) for spec in getattr(content, table).values())
        for table in sources("slug") & set(models.TABLES)
    }
    items = models.ItemKind.objects.values_list("slug", "name")
    tables["items"] = _by_name({"slug": slug, "name": phrase(name)} for slug, name in items)
    return {
        "types": [describe(struct, placed) for struct in TYPES.values()],
        "tables": tables,
        "pictures": pictures_in(sources("picture")),
        "most_things": MOST_THINGS,
        "most_keys": MOST_KEYS,
    }


def pictures_in(folders: Iterable[str]) -> Json:
    return {
        folder: [{"slug": it, "name": pictures.label(it)} for it in pictures.choices(folder)]
        for folder in folders
    }


def describe(struct: type[AnyThing], placed: list[AnyThing]) -> Json:
    """A type of thing. `placed` are the things of all published maps."""
    fields = fields_of(struct)
    blank: dict[str, Any] = {it.name: "?" for it in fields if it.required or it.source == "maps"}
    own = [it for it in fields if it.name not in Thing.__struct_fields__]
    own.sort(key=lambda it: it.source == "flags")
    return {
        "type": struct.__struct_config__.tag,
        "title": gettext(struct.title),
        "blocks": struct(**blank).blocks,
        "needs_triggers": struct in (Lever, Plate),
        "fields": [describe_field(it) | {"in_campaigns": it.name in _IN_CAMPAIGNS} for it in own],
        "usual": _usual(own, [it for it in placed if isinstance(it, struct)]),
    }


def _usual(fields: list[Field], things: list[AnyThing]) -> Json:
    """What a new thing starts with: the content that the site's others of its type name most."""
    usual = {}
    for field in fields:
        if things and field.kind == "slug" and field.source not in ("keys", "things", "flags"):
            [(slug, count)] = Counter(getattr(it, field.name) for it in things).most_common(1)
            if field.required or count > len(things) / 2:
                usual[field.name] = slug
    return usual


def describe_field(field: Field) -> Json:
    return asdict(field) | {
        "title": field.title and gettext(field.title),
        "help": field.help and gettext(field.help),
        "labels": {value: gettext(label) for value, label in (field.labels or {}).items()},
        "inner": [describe_field(it) for it in field.inner],
    }


def _entry(spec: Spec, content: Catalog) -> Json:
    entry: Json = {"slug": spec.slug, "name": phrase(spec.name)}
    if isinstance(spec, Monster):
        return entry | {"figures": [spec.picture], "boss": spec.role == "boss", "roams": spec.roams}
    if isinstance(spec, Pack):
        members = (content.monsters[it] for it in spec.members if it in content.monsters)
        return entry | {"figures": [it.picture for it in members]}
    return entry


def _by_name(entries: Iterable[Json]) -> list[Json]:
    return sorted(entries, key=lambda it: it["name"].casefold())
