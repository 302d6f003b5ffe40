"""Loads each piece of Adventure's starting content once in a site's life."""

from collections.abc import Iterator
from itertools import count

from django.db.models import Model

from game.dungeon import models
from game.dungeon.content import places, spoils
from game.dungeon.content.tables import catalog
from game.dungeon.maps import publishing
from game.workshop import shipping
from game.workshop.models import Shipped

_RENAMED = "renamed-map:"
"""The start of a `Shipped` key that goes on `SHIPPED_SLUG:SLUG_ON_THIS_SITE`."""


def install() -> None:
    shipping.load(_pieces())
    if not (new := shipping.claim(places.SLUGS, "map:")):
        return
    taken = set(models.Map.objects.values_list("pk", flat=True))
    for slug in taken.intersection(new):
        free = next(it for n in count(2) if (it := f"{slug}-{n}") not in taken)
        shipping.claim([f"{slug}:{free}"], _RENAMED)
    slugs = renamed()
    for slug in new:
        publishing.publish(slugs.get(slug, slug), places.blueprint(slug, slugs))


def camp_slug() -> str:
    """`camp`, unless the site had a map of that slug before Adventure came. It may be deleted."""
    return renamed().get(places.CAMP, places.CAMP)


def renamed() -> dict[str, str]:
    """The slugs on this site of the shipped maps whose own were taken."""
    keys = Shipped.objects.filter(key__startswith=_RENAMED).values_list("key", flat=True)
    return {shipped: here for _, shipped, here in (key.split(":") for key in keys)}


def _pieces() -> Iterator[tuple[str, Model]]:
    for slug, name, kind, attack, defence, worth, level in spoils.GEAR:
        numbers = {"attack": attack, "defence": defence, "worth": worth, "level": level}
        row = models.ItemKind(
            slug=slug, name=name, kind=kind, picture=slug, adventure=True, **numbers
        )
        yield f"item:{slug}", row
    shipped = catalog()
    for table, model in models.TABLES.items():
        for slug, spec in getattr(shipped, table).items():
            yield f"adventure:{table}:{slug}", model.of(spec)
