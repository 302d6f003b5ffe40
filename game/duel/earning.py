"""Earning cards, in the transaction that stores the duel or the kills, so that each comes once."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from django.db.models import F

from accounts.models import Player
from game.core.dice import Dice
from game.duel import collection, ladder, models, quarry
from game.duel.matches import Finisher, Outcome
from game.lobby import totals
from game.parties import news
from game.rooms.storage import seating

WEIGHTS = {"common": 8, "rare": 4, "epic": 2, "legendary": 1}
LOSSES_A_CARD = 2
_LOSSES = "losses_played_out"


def for_duel(outcome: Outcome, **signal: Any) -> None:
    sides = {it.player: it for it in outcome.sides if it.player}
    seating.lock_seating()
    for player_id in Player.objects.filter(pk__in=sides).values_list("pk", flat=True):
        own = sides[player_id]
        if own.won and (beaten := _first_beaten(player_id, outcome)):
            totals.keep_highest(player_id, ladder.DEED, beaten.rung)
            _draw(player_id, outcome, "ladder", beaten.slug, wish=beaten.prize)
        elif not outcome.cut_short(own) and _is_due(player_id, own):
            _draw(player_id, outcome, "duel", "won" if own.won else "lost")


def for_kills(game: str, kills: Mapping[tuple[int, str], int], **signal: Any) -> None:
    """`kills` is by player and the monster's slug. Those that lead to no card cost two queries."""
    fresh = Counter[tuple[int, str]]()
    for (player_id, slug), count in kills.items():
        fresh[player_id, quarry.kind_of(slug)] += count
    if not (sought := _sought(set(fresh))):
        return
    counts = _count({key: fresh[key] for key in sought})
    for (player_id, kind), cards in sought.items():
        for slug, needed in cards.items():
            if counts[player_id, kind] >= needed:
                _give(player_id, slug, game, kind)


def _first_beaten(player_id: int, outcome: Outcome) -> models.Opponent | None:
    if not outcome.opponent:
        return None
    higher = models.Opponent.objects.filter(rung__gt=totals.of(player_id)[ladder.DEED])
    return higher.filter(pk=outcome.opponent).first()


def _is_due(player_id: int, own: Finisher) -> bool:
    """Counts a loss. A draw is one too."""
    if own.won:
        return True
    totals.add_one(player_id, **{_LOSSES: True})
    return totals.of(player_id)[_LOSSES] % LOSSES_A_CARD == 0


def _draw(player_id: int, outcome: Outcome, source: str, reason: str, wish: str = "") -> None:
    earned = models.OwnedCard.objects.filter(player=player_id).values("card")
    rows = models.Card.objects.filter(status="published").exclude(pk__in=earned)
    lacking = dict(rows.exclude(pk__in=collection.starting_cards()).values_list("pk", "rarity"))
    if wish in lacking:
        _give(player_id, wish, source, reason)
    elif lacking:
        chances = [(slug, WEIGHTS[rarity]) for slug, rarity in lacking.items()]
        _give(player_id, Dice(f"{outcome.match}:{player_id}").weighted(chances), source, reason)


def _sought(hunters: set[tuple[int, str]]) -> dict[tuple[int, str], dict[str, int]]:
    """By player and kind: the cards not yet earned, each with the kills that it needs."""
    players, kinds = zip(*hunters, strict=True)
    rows = models.Card.objects.filter(status="published", earned_from__in=kinds)
    if not (cards := list(rows.values_list("pk", "earned_from", "rarity"))):
        return {}
    theirs = models.OwnedCard.objects.filter(player__in=players, card__in=[it[0] for it in cards])
    earned = set(theirs.values_list("player", "card"))
    found: defaultdict[tuple[int, str], dict[str, int]] = defaultdict(dict)
    for player_id in sorted(set(players)):
        for slug, kind, rarity in cards:
            if (player_id, kind) in hunters and (player_id, slug) not in earned:
                found[player_id, kind][slug] = quarry.needed(rarity)
    return found


def _count(fresh: Mapping[tuple[int, str], int]) -> dict[tuple[int, str], int]:
    """Returns the new counts. The database adds, since one player can be in two games at once."""
    rows = models.KillCount.objects
    new = [models.KillCount(player_id=player_id, kind=kind) for player_id, kind in fresh]
    rows.bulk_create(new, ignore_conflicts=True)
    # A party shares its kills, so this is one statement for each kind.
    parties = defaultdict(list)
    for (player_id, kind), count in fresh.items():
        parties[kind, count].append(player_id)
    for (kind, count), players in parties.items():
        rows.filter(player__in=players, kind=kind).update(count=F("count") + count)
    players_of, kinds = zip(*fresh, strict=True)
    stored = rows.filter(player__in=players_of, kind__in=kinds)
    return {(it.player_id, it.kind): it.count for it in stored}


def _give(player_id: int, slug: str, source: str, reason: str) -> None:
    """One that everyone owns today is kept in case an admin changes that, and is not shown."""
    seating.lock_seating()  # Or a duel in another process could draw the same card.
    known = slug in collection.owned_by_all()
    how = {"source": source, "reason": reason, "seen": known}
    _, new = models.OwnedCard.objects.get_or_create(how, player_id=player_id, card=slug)
    if new and not known:
        news.changed(player_id)
