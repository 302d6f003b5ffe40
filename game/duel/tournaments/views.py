from typing import get_args

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.core.contract import Refusal
from game.duel.models import Tournament
from game.duel.rules.commands import Format
from game.duel.tournaments import entering, rounds, showing
from game.lobby.faces import faces


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    if not (player := request.user.pk):
        return render(request, "duel/tournaments/welcome.html", {"next": request.path})
    if request.method == "POST":
        return _make(request, player)
    lists = {"tournaments": showing.current(player), "past": showing.past(player)}
    return render(request, "duel/tournaments/index.html", lists)


@never_cache
@require_safe
def listed(request: HttpRequest) -> HttpResponse:
    """The part of a page that `keepFresh` asks for."""
    current = showing.current(request.user.pk) if request.user.pk else []
    return render(request, "duel/tournaments/list.html", {"tournaments": current})


@never_cache
@require_safe
def page(request: HttpRequest, tournament: str) -> HttpResponse:
    if not (row := Tournament.objects.filter(pk=tournament).first()):
        return render(request, "duel/tournaments/gone.html", status=404)
    context = {"tournament": row, "host": faces([row.host_id])[row.host_id].name}
    if request.user.is_authenticated:
        return render(request, "duel/tournaments/page.html", context)
    joining = row.state == Tournament.OPEN
    context |= {"next": request.path + "?join=1" * joining, "players": len(rounds.present(row))}
    return render(request, "duel/tournaments/welcome.html", context)


def _make(request: HttpRequest, player: int) -> HttpResponse:
    formats: dict[str | None, Format] = {it: it for it in get_args(Format)}
    wanted = formats.get(request.POST.get("format"), "classic")
    try:
        address = reverse("tournament", args=[entering.make(player, wanted)])
    except Refusal as refusal:
        words = {
            "made_too_many": _("You have made as many tournaments as one can in a day."),
            "in_too_many": _("You are in as many tournaments as one can be. Leave one first."),
        }
        messages.error(request, words.get(refusal.code, _("You may not play at the moment.")))
        return redirect("tournaments")
    return redirect(address + "?join=1" * (wanted == "constructed"))
