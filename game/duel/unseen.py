"""Earned cards that no page has shown yet. See static/js/duel/earned/."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from accounts.logins import not_logged_in, player_of_request
from game.core.contract import Json
from game.duel import loading, models, quarry
from game.languages.phrasebook import phrase
from game.parties import changes, news


def of(player_id: int) -> QuerySet[models.OwnedCard]:
    """One that has been retired since waits until it is published again."""
    published = models.Card.objects.filter(status="published").values("pk")
    return models.OwnedCard.objects.filter(player=player_id, seen=False, card__in=published)


@never_cache
@ensure_csrf_cookie
@require_http_methods(["GET", "POST"])
def cards(request: HttpRequest) -> JsonResponse:
    """GET lists them. POST marks a `card` as seen, and says whether this page was the first."""
    if not (player := player_of_request(request)):
        return not_logged_in()
    if request.method == "POST":
        return JsonResponse({"first": _claim(player.pk, request.POST.get("card", ""))})
    rows = list(of(player.pk).order_by("pk"))
    faces = loading.with_made(models.Card.objects.filter(pk__in=[it.card for it in rows]))
    listed = [{"card": faces[it.card].face, **_why(it, faces[it.card].rarity)} for it in rows]
    return JsonResponse(listed, safe=False)


@transaction.atomic
def _claim(player_id: int, slug: str) -> bool:
    changes.lock()
    if first := bool(of(player_id).filter(card=slug).update(seen=True)):
        news.changed(player_id)
    return first


def _why(row: models.OwnedCard, rarity: str) -> Json:
    """`name` is in the reader's language, or empty if its bearer has been deleted since."""
    if row.source == "duel":
        return {"why": row.reason}
    if row.source == "ladder":
        opponent = models.Opponent.objects.filter(pk=row.reason).first()
        return {"why": "ladder", "name": phrase(opponent.name) if opponent else ""}
    monster = quarry.known().get(row.reason)
    return {"why": "kills", "name": monster.name if monster else "", "kills": quarry.needed(rarity)}
