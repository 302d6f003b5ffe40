"""Putting away equipment whose level an admin has raised above its holder's."""

from django.db.models import F

from game.dungeon import models
from game.dungeon.game_type import edit_hero
from game.dungeon.rules.items import EQUIPMENT


def disarm_outlevelled() -> int:
    """Call after saving item kinds, for the heroes who are in no realm. Returns how many in all."""
    equipped = models.Item.objects.filter(place__in=EQUIPMENT, kind__level__gt=F("hero__level"))
    heroes = list(equipped.order_by("hero").values_list("hero", flat=True).distinct())
    for hero_id in heroes:
        edit_hero(hero_id, {})  # Every edit checks the equipment.
    return len(heroes)
