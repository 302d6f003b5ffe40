"""Achievements that take more than one game."""

from collections import Counter

from django.utils.translation import gettext_lazy as _

from game.dungeon.models import Stake
from game.lobby.parts import Achievement, LobbyPart, Rows


class CrossgamePart(LobbyPart):
    name = "crossgame"
    achievements = (
        Achievement(
            "wayfarer", _("Wayfarer"), _("Find an item, finish a duel, end a run."), "games", 3
        ),
        Achievement(
            "stakes", _("High Stakes"), _("Win a wager against another hero."), "wagers_won"
        ),
    )

    def deeds(self, player_id: int, so_far: Counter[str]) -> dict[str, int | Rows]:
        return {
            "games": sum(bool(so_far[it]) for it in ("found", "duels", "runs")),
            "wagers_won": Stake.objects.filter(hero=player_id, won=True),
        }
