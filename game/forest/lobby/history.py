"""One player's runs. An index gives them in order, so the best few cost little."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from django.db.models import Q, QuerySet

from game.core.contract import Json
from game.forest.models import Run, Runner
from game.lobby.faces import faces

SHOWN = 5


def runs(player_id: int, day: date | None = None) -> QuerySet[Run]:
    """Those that have ended and count for the player, the best first."""
    own = Q(runners__player=player_id, runners__stayed=True)
    ended = Run.objects.filter(own & Q(runners__day=day) if day else own)
    return ended.defer("saved").order_by("-runners__score", "runners__id")


def parties(of: Sequence[Run]) -> list[list[int | None]]:
    """For each run, the players for whom it counts."""
    players: defaultdict[str, list[int | None]] = defaultdict(list)
    for run, player in Runner.objects.filter(run__in=of, stayed=True).values_list("run", "player"):
        players[run].append(player)
    return [players[run.pk] for run in of]


def best(player_id: int) -> list[Json]:
    shown = list(runs(player_id)[:SHOWN])
    members = parties(shown)
    known = faces(it for party in members for it in party)
    return [
        {"run": run, "friends": [known[it] for it in party if it != player_id]}
        for run, party in zip(shown, members, strict=True)
    ]
