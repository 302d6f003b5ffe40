"""What the lobby does by itself while the site runs."""

from typing import Any

from django.db.models.signals import post_save

from game.lobby import achievements, boards, clearing, deletion, pruning
from game.rooms.games import chores
from game.rooms.models import PendingEffect


def start() -> None:
    chores.extend([clearing.chore, deletion.chore, boards.renew_milestones])
    chores.extend([pruning.drop_snapshots, pruning.drop_letters])
    post_save.connect(_before_an_edit, PendingEffect)


def _before_an_edit(instance: PendingEffect, **signal: Any) -> None:
    """An admin may lower a level, and what it had earned must be stored by then."""
    if "level" in instance.body.get("fields", ()):
        achievements.review(instance.player_id)
