"""The sanctions in force on players, and whom they ignore."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from accounts.models import Ignore, Player, Sanction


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
    closed = Player.objects.filter(pk__in=player_ids, closed_at__isnull=False)
    for player in closed.values_list("pk", flat=True):
        # Rooms give up the seats of a closed account as they do at a kick.
        found[player].bar = Sanction(kind=Sanction.KICK, reason=_("This account is deleted."))
    ignores = Ignore.objects.filter(player__in=player_ids)
    for player, other, name in ignores.values_list("player", "ignored", "ignored__username"):
        found[player].ignores[other] = name
    return dict(found)
