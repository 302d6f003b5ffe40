"""What Adventure's content and maps refer to, and the texts and pictures inside them."""

from collections.abc import Iterator
from typing import Any

import msgspec
from django.db.models import Model, Q
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from msgspec import Struct

from game.dungeon import models, saved
from game.dungeon.admin.spec_choices import SOURCES
from game.dungeon.campaigns import stories
from game.dungeon.files.campaigns import names
from game.dungeon.rules import spec_fields
from game.dungeon.rules.gear import Roll
from game.dungeon.rules.items import NOWHERE
from game.languages import content
from game.workshop import pictures
from game.workshop.admin.base import link, page

_TABLE_OF = {model: table for table, model in SOURCES.items()}


def users(row: Model) -> list[Model]:
    """The rows that name this one. A map counts if its draft does, and a campaign as published."""
    if type(row) not in _TABLE_OF:
        return []
    wanted, found = (_TABLE_OF[type(row)], row.pk), list[Model]()
    for model in models.TABLES.values():
        rows = model._default_manager.all()
        found += [it for it in rows if wanted in spec_fields.references(it.spec)]
    for the_map in models.Map.objects.all():
        things = (thing for placed in _placed(the_map) for thing in placed.things)
        if any(wanted in spec_fields.references(thing) for thing in things) or (
            isinstance(row, models.Monster) and row.pk in _on_marked_tiles(the_map)
        ):
            found.append(the_map)
    naming = (it.slug for it in stories.every() if wanted in names.of_the_site(it.campaign))
    found += models.Campaign.objects.filter(pk__in=list(naming))
    if isinstance(row, models.Move):
        found += models.ItemKind.objects.filter(pk=row.spec.spell)
    return found


def linked(row: Model) -> str:
    return link(page(type(row), row.pk), f"{capfirst(str(row._meta.verbose_name))}: {row}")


def carriers(affix: models.Affix) -> int:
    """How many items have it."""
    likely = models.Item.objects.exclude(place=NOWHERE).filter(roll__icontains=f'"{affix.pk}"')
    rolls = (msgspec.convert(it, Roll) for it in likely.values_list("roll", flat=True))
    return sum(affix.pk in dict(roll.affixes) for roll in rolls)


def _placed(row: models.Map) -> list[saved.Placed]:
    """As published, and in its draft."""
    drafts = models.Draft.objects.filter(map=row).values_list("blueprint", flat=True)
    return [msgspec.convert(it or {}, saved.Placed) for it in (row.placed, *drafts)]


def _on_marked_tiles(row: models.Map) -> Iterator[str]:
    """Under Adventure's rules, a minion kind that a map names stands for that slug's monster."""
    if row.rules == "adventure":
        yield from row.minions.values_list("pk", flat=True)
        yield from row.spots.values_list("minion", flat=True)
    for draft in models.Draft.objects.filter(map=row, blueprint__rules="adventure"):
        yield from draft.blueprint["minions"]
        yield from (spot.get("minion") for spot in draft.blueprint["spots"])


def _texts_of_map(row: models.Map) -> Iterator[str]:
    for placed in _placed(row):
        yield from (text for thing in placed.things for text in spec_fields.texts(thing))
        yield from placed.keys.values()


def _texts_of_spec(row: models.SpecRow) -> Iterator[str]:
    return spec_fields.texts(row.spec) if row.data else iter(())


def _maps_showing(picture: str) -> Iterator[str]:
    """Old versions count, since they can be restored."""

    def shows(things: tuple[Struct, ...]) -> bool:
        return any(name == picture for it in things for _art, name in spec_fields.pictures(it))

    for row in models.Map.objects.all():
        versions: Any = row.versions.filter(blueprint__icontains=f'"{picture}"')
        if any(shows(placed.things) for placed in _placed(row)):
            yield str(row)
        elif versions.exists():
            yield _("The history of %(name)s") % {"name": row}


def _campaigns_showing(picture: str) -> Iterator[str]:
    """Their drafts and old versions count too."""
    named = f'"{picture}"'
    rows = Q(versions__data__icontains=named) | Q(draft__data__icontains=named)
    return map(str, models.Campaign.objects.filter(rows).distinct())


content.INNER_TEXTS[models.Map] = _texts_of_map
content.INNER_TEXTS.update(dict.fromkeys(models.TABLES.values(), _texts_of_spec))
pictures.OTHER_USES += [_maps_showing, _campaigns_showing]
