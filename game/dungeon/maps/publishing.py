"""Saving and publishing maps."""

import re
from collections.abc import Callable
from typing import TypeVar

import msgspec
from django.db.models import Max, Model, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from game.dungeon import models, saved
from game.dungeon.maps.blueprint import BadMap, Blueprint, Spot
from game.dungeon.rules.layout import Layout
from game.dungeon.stamps import Guard
from game.languages.content import follow_rename

T = TypeVar("T")

_COLUMNS = (
    *("name", "theme", "min_level", "max_level", "easy_minions", "easy_level"),
    *("entry_level", "hero_fights", "descend", "rules", "arena", "packs_return_seconds"),
)


_GUARD = Guard(
    models.Map,
    models.Draft,
    "blueprint",
    lambda slug: BadMap(_("Another map has the slug “%(slug)s”.") % {"slug": slug}),
)


def published(row: models.Map) -> Blueprint:
    """The published version, which realms play."""
    spots = row.spots.values_list("x", "y", "minion", "level", "item", "seconds", "to")
    placed = placed_on(row)
    return Blueprint(
        rows=Layout.read(row.text).rows,
        spots=tuple(Spot(*spot) for spot in spots),
        down_to=row.down_to_id,
        up_to=row.up_to_id,
        minions=tuple(sorted(row.minions.values_list("pk", flat=True))),
        loot=dict(sorted(row.loot.values_list("kind_id", "weight"))),
        shared=row.shared and not placed.private,
        things=placed.things,
        keys=placed.keys,
        **{name: getattr(row, name) for name in _COLUMNS},
    )


def placed_on(row: models.Map) -> saved.Placed:
    return msgspec.convert(row.placed or {}, saved.Placed)


def latest(row: models.Map) -> Blueprint:
    """What the editor opens: the draft if there is one, else the published version."""
    draft = models.Draft.objects.filter(map=row).first()
    return Blueprint.read(draft.blueprint) if draft else published(row)


def save_draft(slug: str, blueprint: Blueprint, author: Player | None, stamp: int | None) -> int:
    """`stamp` is the map's when it was opened, or None to overrule. Returns the new one."""

    def write(row: models.Map) -> int:
        models.Draft.objects.create(map=row, blueprint=blueprint.json, author=author)
        if not row.published:
            follow_rename(row.name, blueprint.name)
            models.Map.objects.filter(pk=slug).update(**_columns(blueprint))
        return row.stamp

    return _save(slug, blueprint, author, stamp, write)


def publish(
    slug: str, blueprint: Blueprint, author: Player | None = None, stamp: int | None = None
) -> models.MapVersion:
    """Running realms follow within a poll. The new stamp is the version's `map.stamp`."""
    blueprint.check_playable()

    def write(row: models.Map) -> models.MapVersion:
        live = without_the_missing(blueprint)
        follow_rename(row.name, live.name)
        for name, value in _columns(live).items():
            setattr(row, name, value)
        row.down_to_id, row.up_to_id, row.published = live.down_to, live.up_to, True
        row.save()
        row.minions.set(models.MinionKind.objects.filter(pk__in=live.minions))
        row.loot.all().delete()
        models.Loot.objects.bulk_create(
            models.Loot(map=row, kind_id=kind, weight=weight) for kind, weight in live.loot.items()
        )
        row.spots.all().delete()
        models.Spot.objects.bulk_create(_spot_row(row, spot) for spot in live.spots)
        number = (row.versions.aggregate(last=Max("number"))["last"] or 0) + 1
        return row.versions.create(number=number, blueprint=live.json, author=author)

    return _save(slug, blueprint, author, stamp, write)


def check_slug(slug: str) -> None:
    if not re.fullmatch(r"[-a-zA-Z0-9_]{1,50}", slug):
        raise BadMap(_("A slug is up to 50 Latin letters, digits, hyphens and underscores."))


def without_the_missing(blueprint: Blueprint) -> Blueprint:
    """A file or an old version may name kinds and maps that this site does not have."""

    def known(rows: QuerySet[Model]) -> Callable[[str | None], str | None]:
        slugs = set(rows.values_list("pk", flat=True))
        return lambda slug: slug if slug in slugs else None

    minion, item = known(models.MinionKind.objects.all()), known(models.ItemKind.objects.all())
    the_map = known(models.Map.objects.all())
    return blueprint.but(
        spots=[
            msgspec.structs.replace(
                spot, minion=minion(spot.minion), item=item(spot.item), to=the_map(spot.to)
            )
            for spot in blueprint.spots
        ],
        down_to=the_map(blueprint.down_to),
        up_to=the_map(blueprint.up_to),
        minions=list(filter(minion, blueprint.minions)),
        loot={kind: weight for kind, weight in blueprint.loot.items() if item(kind)},
    )


def _save(
    slug: str,
    blueprint: Blueprint,
    author: Player | None,
    stamp: int | None,
    write: Callable[[models.Map], T],
) -> T:
    check_slug(slug)
    defaults = _columns(blueprint) | {"published": False}
    return _GUARD.save(slug, blueprint.json, author, stamp, defaults, write)


def _columns(blueprint: Blueprint) -> dict[str, object]:
    placed = saved.Placed(blueprint.things, blueprint.keys, private=not blueprint.shared)
    return {name: getattr(blueprint, name) for name in _COLUMNS} | {
        "text": blueprint.layout.text,
        "shared": blueprint.shared or blueprint.rules == "classic",
        "placed": msgspec.to_builtins(placed),
    }


def _spot_row(row: models.Map, spot: Spot) -> models.Spot:
    return models.Spot(
        map=row,
        x=spot.x,
        y=spot.y,
        minion_id=spot.minion,
        level=spot.level,
        item_id=spot.item,
        seconds=spot.seconds,
        to_id=spot.to,
    )
