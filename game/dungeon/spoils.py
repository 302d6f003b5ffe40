"""What a hero won elsewhere, for the other games' pages and for bots."""

import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.logins import not_logged_in, player_of_request
from game.core.contract import Json
from game.dungeon import loading, models
from game.dungeon.rules import items, views
from game.dungeon.rules.items import BACKPACK_SIZE


@never_cache
@require_safe
def reward(request: HttpRequest, room: str) -> JsonResponse:
    if not (player := player_of_request(request)):
        return not_logged_in()
    if not (row := models.Reward.objects.filter(hero=player.pk, room=room).first()):
        return _missing("no_reward", "You have finished no match or run with this id.")
    return JsonResponse(
        {
            "experience": row.experience,
            "withheld": row.withheld or None,
            "item": _item(row.item),
            "waiting": _waits(row.item),
        }
    )


@never_cache
@require_safe
def wager(request: HttpRequest, match: str) -> JsonResponse:
    """As public as the match's replay."""
    if not (row := models.Wager.objects.filter(pk=match).first()):
        return _missing("no_wager", "No heroes agreed to a match with this id.")
    stakes = row.stakes.select_related("hero__player", "item__kind")
    sides = [(it, it.hero.player.username if it.hero else None) for it in stakes]
    return JsonResponse(
        {
            "realm": row.realm_id,
            "settled": row.settled_at is not None,
            "stakes": [{"name": name, "item": _item(it.item), "won": it.won} for it, name in sides],
        }
    )


def _item(row: models.Item | None) -> Json | None:
    shown = views.item(loading.item(row, loading.affixes())) if row else None
    body: Json | None = msgspec.to_builtins(shown)
    return body


def _waits(row: models.Item | None) -> bool:
    """Whether the item waits to be claimed, or will once the hero's room has delivered it."""
    if row and row.place == items.ESCROW:
        carried = models.Item.objects.filter(hero=row.hero_id, place=items.BACKPACK)
        return carried.count() >= BACKPACK_SIZE
    return row is not None and row.place == items.WAITING


def _missing(code: str, message: str) -> JsonResponse:
    return JsonResponse({"code": code, "message": message}, status=404)
