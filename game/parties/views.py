"""The page that a party's link leads to."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from game.core.contract import Refusal
from game.lobby.faces import faces
from game.parties import commands, limits, roster, whereabouts
from game.parties.circle import Circle
from game.parties.membership import mates_of
from game.parties.messages import JoinParty

JUST_ARRIVED = timedelta(seconds=30)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def link(request: HttpRequest, key: str) -> HttpResponse:
    player = request.user if isinstance(request.user, Player) else None
    try:
        party = roster.behind_link(key, request.user.pk)
    except Refusal:
        return render(request, "parties/no_party.html", status=404)
    members = list(party.members.order_by("-leads", "pk").values_list("player", flat=True))
    if player and player.pk in members:
        return _to_the_party(request, player.pk)
    has_party, refusal = bool(player and mates_of(player.pk)), None
    if player and _wants_to_join(request, player, has_party):
        refusal = commands.carry_out(JoinParty(key=key), player.pk)
        if not refusal:
            return _to_the_party(request, player.pk)
    known = faces(members)
    context = {
        "leader": known[members[0]] if members else None,
        "members": [known[it] for it in members],
        "full": len(members) >= limits.MEMBERS,
        "refused": refusal is not None,
        "has_party": has_party,
        "next": request.path,
        "login_url": reverse("account_login", query={"next": request.path}),
    }
    return render(request, "parties/join.html", context)


def _wants_to_join(request: HttpRequest, player: Player, has_party: bool) -> bool:
    """Joining shows others where one plays, so it takes a press. Making an account counts as it."""
    just_arrived = timezone.now() - player.date_joined < JUST_ARRIVED and not has_party
    return request.method == "POST" or (request.method == "GET" and just_arrived)


def _to_the_party(request: HttpRequest, player: int) -> HttpResponse:
    """Where the leader has called it, or else where the leader or another member is playing."""
    circle = Circle(player)
    if party := circle.state(whereabouts.of(circle.watched), ()).party:
        members = sorted(party.members, key=lambda it: it.name != party.leader)
        places = [party.call and party.call.place, *(it.place for it in members)]
        if addresses := [it.address for it in places if it and it.address]:
            return redirect(addresses[0])
    messages.success(request, _("You are in the party. Its chat follows you to every page."))
    return redirect("home")
