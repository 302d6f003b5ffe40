"""What a player sees of tournaments. A field is sent only if it is listed here."""

from math import ceil
from typing import NamedTuple

from django.db.models import Prefetch, Q, QuerySet
from django.urls import reverse

from accounts.models import Ignore
from game.core.contract import Json
from game.duel import matches
from game.duel.models import Entrant, Match, Table, Tournament
from game.duel.rules import swiss
from game.duel.rules.drafts import PICKS
from game.duel.tournaments import cards, entering, limits, rounds
from game.lobby.faces import faces
from game.lobby.parts import Summons
from game.parties.friends import friends_of

LISTED, PAST_LISTED = 20, 10


class Listed(NamedTuple):
    tournament: Tournament
    host: str
    """Empty for a deleted account."""
    players: int
    own: bool
    champion: str | None


def current(player_id: int) -> list[Listed]:
    """The open and running tournaments of a player, and then those that a friend is in."""
    # To someone whom they ignore, a player looks offline.
    hidden = Ignore.objects.filter(ignored=player_id).values("player")
    entries = Entrant.objects.filter(tournament__state__in=Tournament.UNFINISHED)
    own = entries.filter(player=player_id).exclude(status=Entrant.LEFT, tournament__round=0)
    friends = entries.filter(player__in=friends_of(player_id), status=Entrant.PLAYING)
    among = Q(pk__in=own.values("tournament"))
    among |= Q(pk__in=friends.exclude(player__in=hidden).values("tournament"))
    listed = _listed(Tournament.objects.filter(among), player_id)
    return sorted(listed, key=lambda it: not it.own)[:LISTED]


def past(player_id: int) -> list[Listed]:
    played = Tournament.objects.filter(entrants__player=player_id, state=Tournament.FINISHED)
    latest = list(played.order_by("-made_at").values_list("pk", flat=True)[:PAST_LISTED])
    return _listed(Tournament.objects.filter(pk__in=latest), player_id)


def summons(player_id: int) -> Summons | None:
    """A table that waits for the player, or at which they are playing."""
    entries = entering.entries_of(player_id)
    tables = Table.objects.filter(Q(first__in=entries) | Q(second__in=entries), result="")
    waiting = dict(tables.values_list("tournament", "match"))
    for tournament, match in waiting.items():
        if not match and matches.busy([player_id]):
            return Summons(reverse("tournament", args=[tournament]), busy=True)
    return next((Summons(reverse("match", args=[it])) for it in waiting.values() if it), None)


def state(tournament: Tournament, player_id: int) -> Json:
    entrants = {it.pk: it for it in tournament.entrants.all()}
    tables, present = list(tournament.tables.all()), rounds.present(tournament)
    own = next((it for it in entrants.values() if it.player_id == player_id), None)
    shown = [it.pk for it in present] if not tournament.round else list(entrants)
    looks = faces(it.player_id for it in entrants.values())

    def entrant(standing: swiss.Standing) -> Json:
        row = entrants[standing.player]
        face = looks[row.player_id]
        out = row.status if row.status != Entrant.PLAYING else Entrant.ABSENT
        return {
            "id": row.pk,
            "name": face.name or None,
            "portrait": face.portrait or None,
            "bot": face.is_bot,
            "host": bool(row.player_id) and row.player_id == tournament.host_id,
            "status": Entrant.PLAYING if row in present else out,
            "picked": len(cards.chosen(row)) if tournament.format == "draft" else None,
            **{name: value for name, value in standing._asdict().items() if name != "player"},
        }

    return {
        "id": tournament.pk,
        "format": tournament.format,
        "state": tournament.state,
        "round": tournament.round,
        "rounds": tournament.rounds or swiss.rounds_for(max(len(present), swiss.FEWEST)),
        "fewest": swiss.FEWEST,
        "most": swiss.MOST,
        "picks": PICKS,
        "wait": _wait(tournament, tables, len(present)),
        "champion": next((it.pk for it in entrants.values() if it.champion), None),
        "entrants": [entrant(it) for it in swiss.standings(shown, rounds.games(tables))],
        "tables": [_table(it) for it in tables],
        "you": _own(own, tables, present) if own and own.pk in shown else None,
    }


def _table(table: Table) -> Json:
    return {
        "round": table.round,
        "first": table.first_id,
        "second": table.second_id,
        "match": table.match_id,
        "result": table.result or None,
        "reason": table.reason or None,
    }


def _wait(tournament: Tournament, tables: list[Table], present: int) -> Json | None:
    if not tournament.counted_at:
        return None
    if not all(it.result for it in tables):
        awaited, seconds = "table", limits.PATIENCE_SECONDS
    elif present < 2:
        awaited, seconds = "players", limits.PATIENCE_SECONDS
    else:
        awaited, seconds = "round", limits.PAUSE_SECONDS
    return {"for": awaited, "seconds": max(0, ceil(seconds - tournament.waited))}


def _own(entrant: Entrant, tables: list[Table], present: list[Entrant]) -> Json:
    tournament, player = entrant.tournament, entrant.player_id or 0
    own = (it for it in tables if not it.result and entrant.pk in (it.first_id, it.second_id))
    table = next(own, None)
    match = table.match_id if table else None
    return {
        "id": entrant.pk,
        "may_start": tournament.state == Tournament.OPEN
        and entering.may_start(tournament, present, player),
        "match": match,
        "awaited": bool(match) and _is_awaited(match, player),
        "busy": bool(table and not match and matches.busy([player])),
        "deck": cards.chosen(entrant) if tournament.format == "constructed" else None,
    }


def _is_awaited(match_id: str | None, player_id: int) -> bool:
    """True until one of the player's sockets has come to the match."""
    duellists = Match.objects.filter(room=match_id).values_list("snapshot__duellists", flat=True)
    return any(it["awaited"] for it in duellists.first() or () if it["player"] == player_id)


def _listed(tournaments: QuerySet[Tournament], player_id: int) -> list[Listed]:
    entrants = Prefetch("entrants", Entrant.objects.defer("cards"))
    rows = list(tournaments.order_by("-made_at").prefetch_related(entrants))
    champions = {it.pk: e.player_id for it in rows for e in it.entrants.all() if e.champion}
    looks = faces([*(it.host_id for it in rows), *champions.values()]) if rows else {}
    listed = []
    for row in rows:
        players = [it.player_id for it in row.entrants.all() if row.round or it.status != it.LEFT]
        champion = looks[champions[row.pk]].name if row.pk in champions else None
        listed.append(
            Listed(row, looks[row.host_id].name, len(players), player_id in players, champion)
        )
    return listed
