from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.views import player_of
from game.lobby import achievements, boards, parts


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
    own, progress = player == request.user, achievements.review(player.pk)
    shown = [part for part in parts.registry.values() if part.profile_template]
    ranked = [kind() for kind in boards.registered().values() if kind.standing]
    context = {
        "player": player,
        "own": own,
        "sections": {
            part.name: part.profile(player, own) | {"template": part.profile_template}
            for part in shown
        },
        "standings": [(board, board.line_of(player.pk)) for board in ranked],
        "achievements": progress,
        "earned": sum(it.earned for it in progress),
    }
    return render(request, "lobby/profile.html", context)
