"""One player's matches. An index gives them in order, so the newest few cost little."""

from django.db.models import QuerySet

from game.core.contract import Json
from game.duel import ladder
from game.duel.models import Opponent, Participant
from game.lobby.faces import faces

SHOWN = 6


def duels(player_id: int) -> QuerySet[Participant]:
    """The player's side of each finished match, the newest first."""
    sides = Participant.objects.filter(player=player_id).exclude(match__reason="")
    light = sides.select_related("match").defer("match__snapshot", "match__replay")
    return light.order_by("-pk")


def climb(player_id: int) -> Json:
    """How far up the ladder the player is."""
    states = ladder.of(player_id)
    beaten = [it for it, state in states.items() if state == "beaten"]
    return {"beaten": len(beaten), "of": len(states), "last": beaten[-1] if beaten else None}


def recent(player_id: int) -> list[Json]:
    sides = list(duels(player_id)[:SHOWN])
    others = Participant.objects.filter(match__in=[it.match_id for it in sides])
    rivals = {it.match_id: it for it in others.exclude(player=player_id)}
    portraits = {it.name: it.picture for it in Opponent.objects.defer("cards")}
    known = faces(it.player_id for it in rivals.values())
    return [
        {
            "side": it,
            "match": it.match,
            "computer": rivals[it.match_id].computer,
            "title": rivals[it.match_id].shown_title,
            "picture": portraits.get(rivals[it.match_id].title),
            "rival": known[rivals[it.match_id].player_id],
        }
        for it in sides
    ]
