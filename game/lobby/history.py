"""What one player has played. Each query starts from the player, so others' play costs nothing."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Coalesce

from game.duel.models import Participant
from game.dungeon.models import LedgerEntry
from game.dungeon.rules.items import BACKPACK, ESCROW, HAND, SPELL_BOOK, WAITING, Place
from game.forest.models import Run, Runner

WON = Q(match__winner=F("side"))
LOST = Q(match__winner=1 - F("side"))


def duels(player_id: int) -> QuerySet[Participant]:
    """The player's side of each finished match, the newest first."""
    sides = Participant.objects.filter(player=player_id).exclude(match__reason="")
    light = sides.select_related("match").defer("match__snapshot", "match__replay")
    return light.order_by("-pk")


def runs(player_id: int, day: date | None = None) -> QuerySet[Run]:
    """Those that have ended, the best first."""
    # By `ending`, and by an expression of `day`, so that no planner walks a leaderboard's index.
    ended = Run.objects.filter(runners__player=player_id).exclude(ending="")
    if day:
        ended = ended.alias(seed_day=Coalesce("day", Value(date.min))).filter(seed_day=day)
    return ended.defer("tale").order_by("-score", "finished_at")


def parties(of: Sequence[Run]) -> list[list[int | None]]:
    """The players of each run."""
    players: defaultdict[str, list[int | None]] = defaultdict(list)
    for run, player in Runner.objects.filter(run__in=of).values_list("run", "player"):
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
