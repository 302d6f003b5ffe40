"""Reading published campaigns, and what the site offers them."""

from functools import lru_cache

import msgspec
from django.db.models import QuerySet

from game.dungeon import models, saved
from game.dungeon.rules.campaigns.document import TABLES, Campaign
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.kinds import PRIZE
from game.workshop import pictures

PICTURE_FOLDERS = "people", "scenery", "keepsakes", "items", "minions", "powers"


def story(slug: str) -> Story | None:
    """None if it is gone, or has never been published."""
    edition = published().filter(pk=slug).values_list("edition", flat=True).first()
    return _read(slug, edition) if edition else None


def listed() -> list[Story]:
    rows = published().filter(hidden=False).values_list("pk", "edition")
    return [_read(slug, edition) for slug, edition in rows]


def published() -> QuerySet[models.Campaign]:
    return models.Campaign.objects.exclude(edition="")


@lru_cache(maxsize=32)
def _read(slug: str, edition: str) -> Story:
    """Every realm of a campaign loads it, and again at every edit of any content."""
    data, stored_as = models.Campaign.objects.values_list("data", "stored_as").get(pk=slug)
    return Story(Campaign.of(data or {}), msgspec.convert(stored_as, saved.StoredAs).names)


def site() -> Site:
    tables = {
        table: models.TABLES[table]._default_manager.all() for table in TABLES if table != "items"
    }
    slugs = {table: set(rows.values_list("pk", flat=True)) for table, rows in tables.items()}
    slugs["items"] = set(models.ItemKind.objects.exclude(pk=PRIZE).values_list("pk", flat=True))
    slugs["maps"] = set(models.Map.objects.filter(published=True).values_list("pk", flat=True))
    retired = set(models.ItemKind.objects.filter(retired=True).values_list("pk", flat=True))
    wares = {
        row.pk: [ware.item for ware in row.spec.wares if ware.item not in retired]
        for row in models.Shop.objects.all()
    }
    return Site(slugs, {folder: pictures.choices(folder) for folder in PICTURE_FOLDERS}, wares)
