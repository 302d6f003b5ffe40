"""Deleting the heroes of players who are about to be deleted."""

from collections.abc import Collection

from django.db import transaction

from game.dungeon import models
from game.dungeon.rules.items import NOWHERE, Place


@transaction.atomic
def retire_heroes(player_ids: Collection[int], reason: str) -> None:
    """The ledger records their items as gone. The caller ensures that none has a seat."""
    held = models.Item.objects.filter(hero__in=player_ids)
    models.LedgerEntry.objects.bulk_create(
        models.LedgerEntry(
            item_id=item, source=str(Place(place, hero)), target=NOWHERE, reason=reason
        )
        for item, place, hero in held.values_list("pk", "place", "hero_id")
    )
    held.update(place=NOWHERE, hero=None)
    models.Hero.objects.filter(pk__in=player_ids).delete()
