"""Downloading a player's tournaments, and taking a deleted player out of them."""

from collections.abc import Collection, Iterator

from game.core.contract import Json
from game.duel.models import Entrant, Tournament
from game.lobby import traces
from game.lobby.download import rows
from game.rooms.storage import seating


def download(player_id: int) -> Json:
    """A draft's offers are left out: even its owner sees only one at a time."""
    of_tournament = {it: f"tournament__{it}" for it in ("format", "state", "made_at")}
    own = Entrant.objects.filter(player=player_id)
    entries = rows(own, "tournament status champion cards", **of_tournament)
    return {
        "tournaments": (it | {"cards": (it["cards"] or {}).get("chosen")} for it in entries),
        "tournaments_made": rows(Tournament.objects.filter(host=player_id), "id format made_at"),
    }


def erase(player_ids: Collection[int]) -> Iterator[None]:
    """The entrant stays, nameless, since others' standings depend on it."""
    for keys in traces.batches(Entrant, "player", player_ids):
        seating.lock_seating()
        Entrant.objects.filter(pk__in=keys).update(player=None, cards=None, status=Entrant.LEFT)
        yield
