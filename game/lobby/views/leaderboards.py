from datetime import date, timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from game.lobby import boards

_DAY = timedelta(days=1)


@require_safe
def board(request: HttpRequest, slug: str = boards.Heroes.slug) -> HttpResponse:
    if slug not in boards.BOARDS:
        raise Http404
    return _page(request, boards.BOARDS[slug]())


@require_safe
def past_day(request: HttpRequest, day: str) -> HttpResponse:
    try:
        chosen = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if not date.min < chosen <= timezone.now().date():
        raise Http404
    return _page(request, boards.Daily(chosen))


def _page(request: HttpRequest, shown: boards.Board) -> HttpResponse:
    lines = shown.top()
    own = shown.line_of(request.user.pk) if request.user.pk else None
    context = {
        "boards": {slug: kind() for slug, kind in boards.BOARDS.items()},
        "board": shown,
        "lines": lines,
        "own": own,
        "own_is_lower": own and all(line.row != own.row for line in lines),
    }
    if isinstance(shown, boards.Daily):
        today = shown.day == timezone.now().date()
        context |= {"day_before": shown.day - _DAY, "day_after": not today and shown.day + _DAY}
    return render(request, "lobby/leaderboard.html", context)
