from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import guests
from accounts.forms import TokenForm
from accounts.views import player_of
from game.dungeon.game_type import DungeonType, edit_hero
from game.dungeon.models import DEFAULT_MAP, Hero
from game.dungeon.views import saved_sheet
from game.lobby.forms import LookForm
from game.lobby.seats import live_realms

REALMS_SHOWN = 6


def home(request: HttpRequest) -> HttpResponse:
    realms = live_realms()
    hero = Hero.objects.filter(pk=request.user.pk or 0).exclude(map=DEFAULT_MAP).first()
    context = {
        "realms": realms[:REALMS_SHOWN],
        "playing": sum(len(seats) for _realm, seats in realms),
        "slots": DungeonType.slots,
        "floor": hero and hero.map,
    }
    return render(request, "lobby/home.html", context)


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    hero = saved_sheet(player.pk)
    looks = LookForm(request.POST or None, initial={"look": hero["look"]})
    if looks.is_valid():
        edit_hero(player.pk, looks.cleaned_data)
        messages.success(
            request, _("Your look is saved. A hero who is playing changes in a moment.")
        )
        return redirect("profile")
    context = {
        "hero": hero,
        "belongings": filter(None, [hero["weapon"], *hero["spells"], *hero["backpack"]]),
        "look_form": looks,
        "tokens": player.tokens.all(),
        "ignores": player.ignores.select_related("ignored"),
        "token_form": TokenForm(player),
        "idle_days": guests.IDLE.days,
        "mail_is_set_up": settings.MAIL_IS_SET_UP,
    }
    return render(request, "lobby/profile.html", context)
