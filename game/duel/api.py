"""The cards, a player's decks and the ladder, as JSON for pages and bots."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts.logins import not_logged_in, player_of_request
from game.core.contract import Json
from game.duel import deck_codes, models, quarry
from game.duel import ladder as rungs
from game.duel.collection import Collection


@never_cache
@require_safe
@gzip_page
def cards(request: HttpRequest) -> JsonResponse:
    if not (player := player_of_request(request)):
        return not_logged_in()
    own, hunts = Collection(player.pk), quarry.hunts(player.pk)
    prizes = dict(models.Opponent.objects.reverse().values_list("prize", "name"))
    listed = [
        it.face
        | {"id": slug, "owned": slug in own.owned}
        | {"hunt": hunts.get(slug), "prize_of": prizes.get(slug)}
        for slug, it in own.published.items()
    ]
    return JsonResponse(listed, safe=False)


@never_cache
@require_safe
def decks(request: HttpRequest) -> JsonResponse:
    if not (player := player_of_request(request)):
        return not_logged_in()
    own = Collection(player.pk)
    rows: list[models.ReadyDeck | models.PlayerDeck] = [
        *models.ReadyDeck.objects.all(),
        *models.PlayerDeck.objects.filter(player=player),
    ]
    return JsonResponse([listed_deck(it, own) for it in rows], safe=False)


@never_cache
@require_safe
def ladder(request: HttpRequest) -> JsonResponse:
    if not (player := player_of_request(request)):
        return not_logged_in()
    fields = "slug", "name", "description", "picture", "level", "prize"
    listed = [
        {name: getattr(it, name) for name in fields} | {"state": state}
        for it, state in rungs.of(player.pk).items()
    ]
    return JsonResponse(listed, safe=False)


def listed_deck(row: models.ReadyDeck | models.PlayerDeck, own: Collection) -> Json:
    ready = isinstance(row, models.ReadyDeck)
    slugs = own.mended(row.cards) if ready else row.cards
    return {
        "id": f"ready-{row.pk}" if ready else str(row.pk),
        "name": row.name,
        "description": getattr(row, "description", ""),
        "cards": slugs,
        "ready": ready,
        "faults": [it._asdict() | {"name": own.names.get(it.card, "")} for it in own.faults(slugs)],
        "code": deck_codes.write(slugs),
    }
