from collections import Counter

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.views import player_of
from game.core.contract import Json
from game.duel.models import Participant
from game.dungeon.views import saved_sheet
from game.lobby import achievements, boards, chart, history, totals
from game.lobby.faces import faces

MATCHES_SHOWN, RUNS_SHOWN = 6, 5


@login_required
@require_safe
def own(request: HttpRequest) -> HttpResponse:
    return _page(request, player_of(request))


@require_safe
def named(request: HttpRequest, name: str) -> HttpResponse:
    player = Player.named(name) if name.isprintable() else None
    if player is None or player.closed_at:
        raise Http404
    return _page(request, player)


def _page(request: HttpRequest, player: Player) -> HttpResponse:
    hero, progress = saved_sheet(player.pk), achievements.review(player.pk)
    own, start = player == request.user, hero["level_experience"]
    context = {
        "player": player,
        "own": own,
        "hero": hero,
        "gear": _gear(hero, own),
        "gained": max(0, hero["experience"] - start),
        "to_gain": hero["next_level_experience"] - start,
        "lines": {
            it.slug: it().line_of(player.pk) for it in (boards.Heroes, boards.Duels, boards.Runs)
        },
        "chart": chart.rating_chart(player.pk),
        "record": totals.of(player.pk),
        "matches": _matches(player.pk),
        "runs": _runs(player.pk),
        "achievements": progress,
        "earned": sum(it.earned for it in progress),
    }
    return render(request, "lobby/profile.html", context)


def _gear(hero: Json, own: bool) -> list[tuple[str, list[tuple[Json, int]]]]:
    """Nobody else sees into a backpack, here as in the dungeon."""
    groups = [
        (_("Weapon"), [hero["weapon"]] if hero["weapon"] else []),
        (_("Spells"), hero["spells"]),
        (_("Backpack, which only you see"), hero["backpack"] if own else []),
        (_("Waiting to be claimed"), hero["waiting"] if own else []),
    ]
    return [(title, _stacked(items)) for title, items in groups if items]


def _stacked(items: list[Json]) -> list[tuple[Json, int]]:
    """Each kind once, with how many there are."""
    counts = Counter(item["slug"] for item in items)
    return [(item, counts[slug]) for slug, item in {it["slug"]: it for it in items}.items()]


def _matches(player_id: int) -> list[Json]:
    sides = list(history.duels(player_id)[:MATCHES_SHOWN])
    others = Participant.objects.filter(match__in=[it.match_id for it in sides])
    rivals = {it.match_id: it for it in others.exclude(player=player_id)}
    known = faces(it.player_id for it in rivals.values())
    return [
        {
            "side": it,
            "match": it.match,
            "computer": rivals[it.match_id].computer,
            "rival": known[rivals[it.match_id].player_id],
        }
        for it in sides
    ]


def _runs(player_id: int) -> list[Json]:
    runs = list(history.runs(player_id)[:RUNS_SHOWN])
    parties = history.parties(runs)
    known = faces(it for party in parties for it in party)
    return [
        {"run": run, "friends": [known[it] for it in party if it != player_id]}
        for run, party in zip(runs, parties, strict=True)
    ]
