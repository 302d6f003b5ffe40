"""Loads each piece of Adventure's starting content once in a site's life."""

from collections.abc import Iterator

from django.db.models import Model

from game.dungeon import models
from game.dungeon.content import classes, monsters, places, spoils
from game.dungeon.maps import publishing
from game.dungeon.rules.adventure.catalog import Catalog
from game.workshop import shipping


def catalog() -> Catalog:
    tables = {
        "moves": [*classes.MOVES, *monsters.MOVES, *spoils.MOVES],
        "monsters": monsters.MONSTERS,
        "packs": monsters.PACKS,
        "classes": classes.CLASSES,
        "affixes": spoils.AFFIXES,
        "loot": spoils.LOOT,
        "shops": spoils.SHOPS,
    }
    return Catalog(**{name: {it.slug: it for it in specs} for name, specs in tables.items()})  # type: ignore[attr-defined]


def install() -> None:
    shipping.load(_pieces())
    blueprints = places.blueprints()
    for slug in shipping.claim(blueprints, "map:"):
        if not models.Map.objects.filter(pk=slug).exists():
            publishing.publish(slug, blueprints[slug])


def _pieces() -> Iterator[tuple[str, Model]]:
    for slug, name, kind, attack, defence, worth in spoils.GEAR:
        numbers = {"attack": attack, "defence": defence, "worth": worth}
        row = models.ItemKind(
            slug=slug, name=name, kind=kind, picture=slug, adventure=True, **numbers
        )
        yield f"item:{slug}", row
    shipped = catalog()
    for table, model in models.TABLES.items():
        for slug, spec in getattr(shipped, table).items():
            yield f"adventure:{table}:{slug}", model.of(spec)
