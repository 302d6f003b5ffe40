"""Each player's counts of duels and runs, kept up in the transaction that stores a result."""

from collections import Counter
from typing import Any

from django.db.models import F

from game.duel.matches import Outcome
from game.duel.models import Participant
from game.forest.models import Runner
from game.lobby.models import Total


def of(player_id: int) -> Counter[str]:
    return Counter(dict(Total.objects.filter(player=player_id).values_list("deed", "value")))


def count_duel(outcome: Outcome, **signal: Any) -> None:
    if outcome.reason == "abandoned":
        return
    players = Participant.objects.filter(match=outcome.match).exclude(player=None)
    for side, player, rating in players.values_list("side", "player", "rating"):
        own, other = outcome.sides[side], outcome.sides[1 - side]
        _add_one(
            player,
            duels=True,
            wins=own.won,
            losses=other.won,
            players_beaten=own.won and not other.computer,
            hard_beaten=own.won and other.computer == "hard",
            rated=rating is not None,
        )
        if rating is not None:
            top, _ = Total.objects.get_or_create(player_id=player, deed="top_rating")
            Total.objects.filter(pk=top.pk, value__lt=rating).update(value=rating)


def count_run(run_id: str, ending: str, **signal: Any) -> None:
    party = Runner.objects.filter(run=run_id, stayed=True).values_list("player", "run__level")
    for player, level in party:
        if player:
            _add_one(
                player,
                runs=True,
                past_totem=level > 1,
                in_company=len(party) > 1,
                hunters_beaten=ending == "won",
            )


def _add_one(player_id: int, **deeds: bool) -> None:
    done = [deed for deed, happened in deeds.items() if happened]
    rows = [Total(player_id=player_id, deed=deed) for deed in done]
    Total.objects.bulk_create(rows, ignore_conflicts=True)
    Total.objects.filter(player=player_id, deed__in=done).update(value=F("value") + 1)
