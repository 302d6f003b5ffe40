"""Achievements. Each is a count in a game's records, and is stored once it is reached."""

from collections import Counter
from typing import NamedTuple

from game.lobby import parts, totals
from game.lobby.models import Award
from game.lobby.parts import Achievement


class Progress(NamedTuple):
    achievement: Achievement
    earned: bool
    done: int


def registered() -> list[Achievement]:
    return [it for part in parts.registry.values() for it in part.achievements]


def review(player_id: int) -> list[Progress]:
    """Store whatever has been reached since the last review, and return how each stands."""
    stored = set(Award.objects.filter(player=player_id).values_list("achievement", flat=True))
    deeds = _deeds(player_id, stored)
    new = {it.slug for it in registered() if deeds[it.deed] >= it.goal} - stored
    Award.objects.bulk_create(
        [Award(player_id=player_id, achievement=slug) for slug in new], ignore_conflicts=True
    )
    return [Progress(it, it.slug in stored | new, deeds[it.deed]) for it in registered()]


def _deeds(player_id: int, earned: set[str]) -> Counter[str]:
    deeds = totals.of(player_id)
    for part in parts.registry.values():
        for deed, done in part.deeds(player_id, deeds).items():
            if isinstance(done, int):
                deeds[deed] = done
            else:
                goal, slug = max((it.goal, it.slug) for it in registered() if it.deed == deed)
                deeds[deed] = goal if slug in earned else done.order_by()[:goal].count()
    return deeds
