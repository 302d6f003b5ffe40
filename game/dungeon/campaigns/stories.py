"""Reading published campaigns, and what the site offers them."""

from collections.abc import Iterator

import msgspec
from django.db.models import QuerySet

from game.dungeon import models, saved
from game.dungeon.rules.adventure.catalog import Catalog
from game.dungeon.rules.campaigns import content
from game.dungeon.rules.campaigns.document import TABLES, Campaign
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.kinds import PRIZE
from game.workshop import pictures

PICTURE_FOLDERS = "people", "scenery", "keepsakes", "items", "minions", "powers"
_read: dict[str, tuple[str, Story]] = {}
"""By slug, with its edition. Every realm loads its campaign, and again at any edit of content."""
_portable: dict[str, tuple[Story, Catalog]] = {}


def story(slug: str) -> Story | None:
    """None if it is gone, or has never been published."""
    return next(_stories(published().filter(pk=slug)), None)


def listed() -> list[Story]:
    return list(_stories(published().filter(hidden=False)))


def every() -> list[Story]:
    """The hidden ones too."""
    return list(_stories(published()))


def portable() -> Catalog:
    """What heroes carry out of any campaign."""
    found = Catalog()
    for it in every():
        if _portable.get(it.slug, (None,))[0] is not it:
            _portable[it.slug] = it, content.portable(it)
        found = found.joined(_portable[it.slug][1])
    return found


def published() -> QuerySet[models.Campaign]:
    return models.Campaign.objects.exclude(edition="")


def _stories(rows: QuerySet[models.Campaign]) -> Iterator[Story]:
    for slug, edition in rows.values_list("pk", "edition"):
        if slug not in _read or _read[slug][0] != edition:
            if not (row := published().filter(pk=slug).first()):
                continue
            names = msgspec.convert(row.stored_as, saved.StoredAs).names
            _read[slug] = row.edition, Story(Campaign.of(row.data), names)
        yield _read[slug][1]


def site() -> Site:
    tables = {
        table: models.TABLES[table]._default_manager.all() for table in TABLES if table != "items"
    }
    slugs = {table: set(rows.values_list("pk", flat=True)) for table, rows in tables.items()}
    slugs["items"] = set(models.ItemKind.objects.exclude(pk=PRIZE).values_list("pk", flat=True))
    slugs["maps"] = set(models.Map.objects.filter(published=True).values_list("pk", flat=True))
    retired = set(models.ItemKind.objects.filter(retired=True).values_list("pk", flat=True))
    wares = {row.pk: [ware.item for ware in row.spec.wares] for row in models.Shop.objects.all()}
    choices = {folder: pictures.choices(folder) for folder in PICTURE_FOLDERS}
    return Site(slugs, choices, wares, retired)
