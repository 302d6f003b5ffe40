from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.lobby import boards


@require_safe
def board(request: HttpRequest, slug: str = "") -> HttpResponse:
    kinds = boards.registered()
    if not (kind := kinds.get(slug or next(iter(kinds), ""))):
        raise Http404
    return page(request, kind())


def page(request: HttpRequest, shown: boards.Board) -> HttpResponse:
    lines = shown.top()
    own = shown.line_of(request.user.pk) if request.user.pk else None
    context = {
        "boards": {slug: kind() for slug, kind in boards.registered().items()},
        "board": shown,
        "lines": lines,
        "own": own,
        "own_is_lower": own and all(line.row != own.row for line in lines),
    }
    return render(request, shown.template, context)
