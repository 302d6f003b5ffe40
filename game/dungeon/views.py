from functools import partial
from typing import cast

import msgspec
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.logins import not_logged_in, player_of_request
from game.core.contract import Json
from game.dungeon import loading, models
from game.dungeon.campaigns import entry, stories
from game.dungeon.game_type import DungeonType
from game.dungeon.playtest import PlaytestType
from game.dungeon.realms import pick_realm
from game.dungeon.rules import views
from game.dungeon.rules.campaigns import guide, standing
from game.rooms.models import Seat


# Most who follow a friend's link have no account yet.
@login_required(login_url="account_signup")
def play(request: HttpRequest, realm: str | None = None) -> HttpResponse:
    if realm:
        row = get_object_or_404(models.Realm.objects.only("map"), pk=realm)
        return _page(request, DungeonType.name, realm, row.map_id)
    player_id = cast(int, request.user.pk)
    if slug := request.GET.get("campaign"):
        if not (story := stories.story(slug.replace("\0", ""))):
            raise Http404
        slug = entry.next_map(story, player_id)
    elif slug := request.GET.get("map"):
        slug = get_object_or_404(models.Map.objects, pk=slug.replace("\0", ""), published=True).pk
    else:
        return _page(request, DungeonType.name)
    with transaction.atomic():
        return redirect("realm", pick_realm(slug, player_id))


@login_required
def playtest(request: HttpRequest, realm: str) -> HttpResponse:
    get_object_or_404(models.Playtest, pk=realm, tester=request.user.pk)
    return _page(request, PlaytestType.name, realm)


def _page(request: HttpRequest, game: str, realm: str = "", map_slug: str = "") -> HttpResponse:
    return render(request, "dungeon/play.html", {"game": game, "realm": realm, "map": map_slug})


@never_cache
@require_safe
def me(request: HttpRequest) -> JsonResponse:
    if player := player_of_request(request):
        return JsonResponse(saved_sheet(player.pk))
    return not_logged_in()


def saved_sheet(player_id: int) -> Json:
    """The hero as last saved: exact in all that is of value, and up to 2 s old in health."""
    hero = loading.hero(player_id)
    seat = Seat.objects.filter(game=DungeonType.name, player_id=player_id).first()
    hero.slot = seat.slot if seat else 0
    shown = views.sheet(hero, loading.tuning())
    if story := stories.story(models.Map.everything.get(pk=hero.map).campaign):
        read = partial(standing.value, story, hero)
        shown.keys, shown.quests = guide.keys(story, read), guide.quests(story, read)
    sheet: Json = msgspec.to_builtins(shown)
    return sheet
