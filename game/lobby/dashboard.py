"""The games' part of the admin's first page. It reads seats' rows, so it covers every process."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import Report, Sanction
from game.core.contract import Json
from game.lobby import parts
from game.rooms.models import Seat


def link_templates() -> list[str]:
    return [it.admin_links_template for it in parts.registry.values() if it.admin_links_template]


def figures(request: HttpRequest) -> Json | None:
    """None for a user who may see no game's rooms."""
    sections = [
        (part.live_template, part.live())
        for part in parts.registry.values()
        if part.live_template and request.user.has_perm(part.live_permission)
    ]
    if not sections:
        return None
    playing = Seat.objects.filter(game__in=parts.registry).values("player").distinct().count()
    mutes = Sanction.in_force().filter(kind=Sanction.MUTE)
    return {
        "sections": sections,
        "playing": playing,
        "quiet": not playing and not any(section["rooms"] for _, section in sections),
        "muted": set(mutes.values_list("player", flat=True)),
        "open_reports": Report.objects.filter(closed_at=None).count(),
    }


def live(request: HttpRequest) -> HttpResponse:
    if not (shown := figures(request)):
        raise PermissionDenied
    return render(request, "admin/live.html", {"live": shown})
