"""The two pages that treat the hero as the site's own, and not as one game's."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import guests
from accounts.forms import TokenForm
from accounts.views import player_of
from game.crossgame.forms import LookForm
from game.dungeon import loading
from game.dungeon.game_type import edit_hero
from game.dungeon.models import DEFAULT_MAP, Hero
from game.lobby import playing


def home(request: HttpRequest) -> HttpResponse:
    hero = Hero.objects.filter(pk=request.user.pk or 0).exclude(map=DEFAULT_MAP).first()
    context = {"playing": playing.now(request.user.pk), "floor": hero and hero.map}
    return render(request, "crossgame/home.html", context)


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    looks = LookForm(request.POST or None, initial={"look": loading.hero_row(player.pk).look})
    if looks.is_valid():
        edit_hero(player.pk, looks.cleaned_data)
        messages.success(
            request, _("Your look is saved. A hero who is playing changes in a moment.")
        )
        return redirect("settings")
    context = {
        "look_form": looks,
        "tokens": player.tokens.all(),
        "ignores": player.ignores.select_related("ignored"),
        "token_form": TokenForm(player),
        "idle_days": guests.IDLE.days,
        "mail_is_set_up": settings.MAIL_IS_SET_UP,
    }
    return render(request, "crossgame/settings.html", context)
