"""What is held against players just now, and whom they ignore."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from accounts.models import Ignore, Sanction


@dataclass(slots=True)
class Standing:
    mute: Sanction | None = None
    bar: Sanction | None = None
    """A ban, or else a kick. Either keeps the player out of every room while it lasts."""
    ignores: dict[int, str] = field(default_factory=dict)
    """Names by id."""


def standings(player_ids: Collection[int]) -> dict[int, Standing]:
    """Those with nothing to note are left out."""
    found: defaultdict[int, Standing] = defaultdict(Standing)
    for sanction in Sanction.in_force().filter(player__in=player_ids):
        standing = found[sanction.player_id]
        if sanction.kind == Sanction.MUTE:
            standing.mute = standing.mute or sanction
        else:
            standing.bar = standing.bar or sanction
    ignores = Ignore.objects.filter(player__in=player_ids)
    for player, other, name in ignores.values_list("player", "ignored", "ignored__username"):
        found[player].ignores[other] = name
    return dict(found)
