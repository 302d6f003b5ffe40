"""Loads each piece of starting content once in a site's life, after migrating."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from game.dungeon import models
from game.dungeon.content import starting
from game.dungeon.rules.kinds import SPELL, WEAPON


def install(**signal: Any) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return  # Migrated only part of the way, so the tables may not fit the models.
    with transaction.atomic():
        loaded = set(models.Shipped.objects.values_list("key", flat=True))
        for key, row in _pieces():
            if key not in loaded:
                models.Shipped.objects.create(key=key)
                # An admin may have taken the slug before an upgrade brought this piece.
                if row.pk is None or not type(row)._default_manager.filter(pk=row.pk).exists():
                    row.save()


def _pieces() -> Iterator[tuple[str, Model]]:
    def item(slug: str, name: str, kind: str, level: int, **numbers: int) -> tuple[str, Model]:
        row = models.ItemKind(slug=slug, name=name, kind=kind, picture=slug, level=level, **numbers)
        return f"item:{slug}", row

    for name, field in models.Number.FIELDS.items():
        yield f"number:{name}", models.Number(name=name, value=field.default)  # type: ignore[misc]
    for slug, name, level, attack in starting.WEAPONS:
        yield item(slug, name, WEAPON, level, attack=attack)
    for slug, name, level, attack, cost in starting.SPELLS:
        yield item(slug, name, SPELL, level, attack=attack, mana_cost=cost)
    for slug, name, kind, level, points in starting.POTIONS:
        yield item(slug, name, kind, level, points=points)
    for slug, name, low, high in starting.MINIONS:
        minion = models.MinionKind(
            slug=slug, name=name, picture=slug, min_level=low, max_level=high
        )
        yield f"minion:{slug}", minion
    text = files(__package__).joinpath("default.txt").read_text(encoding="utf-8")
    default = models.DEFAULT_MAP
    name = starting.DEFAULT_MAP_NAME
    yield f"map:{default}", models.Map(slug=default, name=name, text=text, easy_minions=4)
    for slug, weight in starting.DEFAULT_LOOT.items():
        yield f"loot:{default}:{slug}", models.Loot(map_id=default, kind_id=slug, weight=weight)
