"""Loads each piece of starting content once in a site's life, after migrating."""

from collections.abc import Iterator
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from game.dungeon import models
from game.dungeon.content import floors, game_masters, starting
from game.dungeon.maps import publishing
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
        _dig_floors(loaded)
        game_masters.install(loaded)


def _dig_floors(loaded: set[str]) -> None:
    new = [slug for slug in floors.SLUGS if f"map:{slug}" not in loaded]
    models.Shipped.objects.bulk_create(models.Shipped(key=f"map:{slug}") for slug in new)
    # All of them exist before any is published, or their stairs would lead nowhere.
    free = {it: floors.blueprint(it) for it in new if not models.Map.objects.filter(pk=it).exists()}
    for slug, blueprint in free.items():
        publishing.save_draft(slug, blueprint, author=None, stamp=publishing.NEW)
    for slug, blueprint in free.items():
        publishing.publish(slug, blueprint, stamp=models.Map.objects.get(pk=slug).stamp)
    default = models.Map.objects.get(pk=models.DEFAULT_MAP)
    if (first := floors.SLUGS[0]) in free and not default.down_to_id:
        linked = publishing.published(default).but(down_to=first, descend=True)
        publishing.publish(default.pk, linked)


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
    default = models.DEFAULT_MAP
    name, text = starting.DEFAULT_MAP_NAME, floors.grid(default)
    yield f"map:{default}", models.Map(slug=default, name=name, text=text, easy_minions=4)
    for slug, weight in starting.DEFAULT_LOOT.items():
        yield f"loot:{default}:{slug}", models.Loot(map_id=default, kind_id=slug, weight=weight)
