"""Putting away weapons whose level an admin has raised above their holders'."""

from django.db.models import F

from game.dungeon import models
from game.dungeon.game_type import edit_hero
from game.dungeon.rules.items import HAND


def disarm_outlevelled() -> int:
    """Call after saving item kinds, for the heroes who are in no realm. Returns how many in all."""
    wielded = models.Item.objects.filter(place=HAND, kind__level__gt=F("hero__level"))
    heroes = list(wielded.order_by("hero").values_list("hero", flat=True))
    for hero_id in heroes:
        edit_hero(hero_id, {})  # Every edit checks the weapon.
    return len(heroes)
