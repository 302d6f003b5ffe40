"""Loads the starting cards, deck and settings once in a site's life, after migrating."""

from dataclasses import asdict
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from game.duel import models
from game.duel.content import starting
from game.duel.rules.settings import Settings


def install(**signal: Any) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return  # Migrated only part of the way, so the tables may not fit the models.
    with transaction.atomic():
        if models.DuelSettings.objects.exists():
            return
        models.DuelSettings.objects.create(**asdict(Settings()))
        for card in starting.COPIES:
            face = card.face
            models.Card.objects.create(slug=face.pop("card"), **face)
        copies = {card.slug: count for card, count in starting.COPIES.items()}
        models.Deck.objects.create(size=len(starting.DECK), copies=copies)
