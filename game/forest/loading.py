"""Builds the rules' objects from database rows."""

import msgspec

from game.forest import models
from game.forest.rules.content import Content


def content() -> Content:
    whole = {
        "enemies": dict(models.Enemy.objects.values_list("slug", "numbers")),
        "abilities": dict(models.Ability.objects.values_list("slug", "numbers")),
        "levels": list(models.Level.objects.values_list("numbers", flat=True)),
        "tuning": models.ForestSettings.objects.get().numbers,
    }
    return msgspec.convert(whole, Content)
