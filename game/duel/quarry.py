"""The monsters and wolves whose kills earn cards. The games that have them register here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.contract import Json
from game.duel import models

KILLS, BOSS_KILLS = 10, 1


class Sighting(NamedTuple):
    """A kind, and a game or campaign that has it. The texts are in the reader's language."""

    kind: str
    name: str
    place: str


class Quarry(NamedTuple):
    name: str
    places: list[str]


sources: list[Callable[[], Iterable[Sighting]]] = []


def kind_of(slug: str) -> str:
    """Without a campaign's prefix, so that its `rat-king` counts as the Rat King."""
    return slug.rpartition(".")[2]


def needed(rarity: str) -> int:
    return BOSS_KILLS if rarity == "legendary" else KILLS


def known() -> dict[str, Quarry]:
    """By the values that `Card.earned_from` can have."""
    found: dict[str, Quarry] = {}
    for slug, name, place in (it for source in sources for it in source()):
        places = found.setdefault(kind_of(slug), Quarry(name, [])).places
        if place not in places:
            places.append(place)
    return found


def hunts(player_id: int) -> dict[str, Json]:
    """A `messages.Hunt` for each card whose monster exists, by the card's slug."""
    kinds = known()
    kills = dict(models.KillCount.objects.filter(player=player_id).values_list("kind", "count"))
    cards = models.Card.objects.filter(earned_from__in=kinds)
    return {
        slug: {
            "monster": kinds[kind].name,
            "places": kinds[kind].places,
            "kills": min(kills.get(kind, 0), needed(rarity)),
            "needed": needed(rarity),
        }
        for slug, kind, rarity in cards.values_list("pk", "earned_from", "rarity")
    }
