"""What one player has played. An index gives each list in order, so its head costs little."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from django.db.models import Q, QuerySet

from game.duel.models import Participant
from game.dungeon.models import LedgerEntry
from game.dungeon.rules.items import BACKPACK, ESCROW, HAND, SPELL_BOOK, WAITING, Place
from game.forest.models import Run, Runner


def duels(player_id: int) -> QuerySet[Participant]:
    """The player's side of each finished match, the newest first."""
    sides = Participant.objects.filter(player=player_id).exclude(match__reason="")
    light = sides.select_related("match").defer("match__snapshot", "match__replay")
    return light.order_by("-pk")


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


def backpack(player_id: int) -> str:
    return str(Place(BACKPACK, player_id))


def ledger(player_id: int) -> QuerySet[LedgerEntry]:
    """Each move of an item into or out of the hero's keeping."""
    own = [str(Place(name, player_id)) for name in (BACKPACK, HAND, SPELL_BOOK, WAITING, ESCROW)]
    # Only `target` has an index, and whatever left a place must once have come to it.
    once_held = LedgerEntry.objects.filter(target__in=own).values("item")
    return LedgerEntry.objects.filter(Q(source__in=own) | Q(target__in=own), item__in=once_held)
