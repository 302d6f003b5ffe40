"""Running a tournament: pairing each round, opening its tables, and recording their results.

A match always ends by its own clocks, and its result is recorded in the same transaction. All else
that takes time is counted by `tend`, which every process calls each second while something waits.
All of it holds the seating lock: rooms take that one too, and a second lock could deadlock.
"""

import logging
import secrets
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from msgspec import convert

from accounts.standing import standings
from game.duel import matches
from game.duel.models import Entrant, Table, Tournament
from game.duel.rules import swiss
from game.duel.rules.commands import Format
from game.duel.rules.pairing import Pairing
from game.duel.tournaments import cards, limits
from game.lobby import totals
from game.parties import changes
from game.rooms.engine.runtime import poll_on_commit
from game.rooms.storage import seating
from game.rooms.storage.database import UNAVAILABLE

log = logging.getLogger(__name__)
PRUNED_A_BATCH = 50
_ABSENCES = "absent", "idle", "kicked", "abandoned"
"""The endings of a match after which whoever did not win it is left out of later rounds."""


def present(tournament: Tournament) -> list[Entrant]:
    """Those who can be paired: not absent, gone, banned or deleted."""
    return _available(list(tournament.entrants.all()))


def games(tables: Collection[Table]) -> list[swiss.Game]:
    return [swiss.Game(it.first_id, it.second_id, it.result) for it in tables if it.result]


def undecided_table(entrant: Entrant) -> QuerySet[Table]:
    return Table.objects.filter(Q(first=entrant) | Q(second=entrant), result="")


def begin(tournament: Tournament, entrants: Sequence[Entrant]) -> None:
    """The next round."""
    everyone = list(tournament.entrants.values_list("pk", flat=True))
    played = games(list(tournament.tables.all()))
    tournament.round, tournament.waited = tournament.round + 1, 0
    for first, second in swiss.pair(everyone, [it.pk for it in entrants], played):
        bye = {} if second else {"result": "first", "reason": "bye"}
        tournament.tables.create(round=tournament.round, first_id=first, second_id=second, **bye)
    log.info("tournament %s: round %d begins", tournament.pk, tournament.round)
    _tell(entrants)
    _open_tables(tournament)
    _settle(tournament)


def due() -> list[Callable[[], None]]:
    waiting = Tournament.objects.filter(counted_at__isnull=False)
    return [partial(tend, it) for it in waiting.values_list("pk", flat=True)]


def tend(tournament_id: str) -> None:
    """Count the time, and begin whatever has waited long enough."""
    seating.lock_seating()
    # By the database's clock, since machines' clocks differ.
    tournament = Tournament.objects.annotate(now=Now()).filter(pk=tournament_id).first()
    if not (tournament and tournament.counted_at):
        return
    gap = (tournament.now - tournament.counted_at).total_seconds()
    tournament.waited += max(0, min(gap, limits.LONGEST_COUNT_SECONDS))
    if tournament.tables.filter(result="").exists():
        _open_tables(tournament)
        _settle(tournament)
    elif tournament.waited < limits.PAUSE_SECONDS:
        _save(tournament, waiting=True)
    elif len(entrants := present(tournament)) >= 2:
        begin(tournament, entrants)
    elif tournament.waited < limits.PATIENCE_SECONDS and _may_return(tournament):
        _save(tournament, waiting=True)
    else:
        _finish(tournament)


def record(outcome: matches.Outcome, **signal: Any) -> None:
    """A receiver of `match_ended`."""
    if not outcome.tournament:
        return
    seating.lock_seating()
    if not (table := Table.objects.filter(match=outcome.match, result="").first()):
        return  # The tournament has been called off.
    finishers = {it.player: it for it in outcome.sides}
    winners = []
    for entrant in table.sides:
        if finisher := finishers.get(entrant.player_id):
            cards.take_back(entrant, finisher.picks)
            winners += [entrant] * finisher.won
    if winners or outcome.reason in _ABSENCES:
        _decide(table, winners, outcome.reason)
    else:
        _decide(table, table.sides, outcome.reason)
    _settle(table.tournament)


@transaction.atomic
def call_off(tournament_id: str) -> bool:
    """False if it was over already. Matches that are running go on, and count for nothing."""
    seating.lock_seating()
    unfinished = Tournament.objects.filter(pk=tournament_id, state__in=Tournament.UNFINISHED)
    if not unfinished.update(state=Tournament.CALLED_OFF, counted_at=None):
        return False
    undecided = Table.objects.filter(tournament=tournament_id, result="")
    undecided.update(result="neither", reason="called_off")
    _tell(list(Entrant.objects.filter(tournament=tournament_id)))
    return True


def prune() -> bool:
    """A chore that deletes tournaments which were never started."""
    old = Tournament.objects.filter(
        state__in=[Tournament.OPEN, Tournament.CALLED_OFF],
        round=0,
        made_at__lt=timezone.now() - limits.UNSTARTED_KEPT,
    )
    if batch := list(old.values_list("pk", flat=True)[:PRUNED_A_BATCH]):
        seating.lock_seating()
        old.filter(pk__in=batch).delete()
    return len(batch) == PRUNED_A_BATCH


def _available(entrants: Sequence[Entrant]) -> list[Entrant]:
    playing = {it.player_id: it for it in entrants if it.player_id and it.status == Entrant.PLAYING}
    barred = {player for player, it in standings(playing).items() if it.bar}
    return [it for player, it in playing.items() if player not in barred]


def _may_return(tournament: Tournament) -> bool:
    return tournament.entrants.filter(status=Entrant.ABSENT).exists()


def _open_tables(tournament: Tournament) -> None:
    """One whose player is in another match waits, and in the end is forfeited by that player."""
    for table in tournament.tables.filter(result="", match=None).select_related("first", "second"):
        here = _available(table.sides)
        busy = matches.busy([it.player_id for it in here if it.player_id])
        if len(here) < 2:
            _decide(table, here, "forfeit")
        elif not busy:
            _open(tournament, table)
        elif tournament.waited >= limits.PATIENCE_SECONDS:
            _decide(table, [it for it in here if it.player_id not in busy], "forfeit")


def _open(tournament: Tournament, table: Table) -> None:
    match, wanted = secrets.token_hex(6), convert(tournament.format, Format)
    try:
        # A savepoint, so that one match which cannot be dealt does not stop the round.
        with transaction.atomic():
            brought = {it.player_id: cards.bring(it) for it in table.sides if it.player_id}
            terms = Pairing(match, tuple(brought), None, rated=False, format=wanted)
            matches.summon(terms._replace(tournament=tournament.pk), brought)
            if not matches.running().filter(pk=match).exists():
                # `record` has already looked for its table, and would not be called again.
                raise RuntimeError("a deck too short for its opening hand ended the match")
    except UNAVAILABLE:
        raise
    except Exception:
        log.exception("tournament %s: a match could not be started, and is a draw", tournament.pk)
        _decide(table, table.sides, "fault")
    else:
        Table.objects.filter(pk=table.pk).update(match=match)
        _tell(table.sides)
        poll_on_commit()


def _decide(table: Table, winners: Sequence[Entrant], reason: str) -> None:
    """With both as winners it is a draw."""
    won = table.first in winners, table.second in winners
    table.result = [["neither", "second"], ["first", "draw"]][won[0]][won[1]]
    table.reason = reason
    table.save(update_fields=["result", "reason"])
    if reason in (*_ABSENCES, "forfeit"):
        missing = [it.pk for it in table.sides if it not in winners]
        Entrant.objects.filter(pk__in=missing, status=Entrant.PLAYING).update(status=Entrant.ABSENT)
    _tell(table.sides)


def _settle(tournament: Tournament) -> None:
    """After a table has opened or been decided: the round goes on, or it has just ended."""
    undecided = list(tournament.tables.filter(result="").values_list("match", flat=True))
    if undecided:
        _save(tournament, waiting=None in undecided)
    elif tournament.round < tournament.rounds:
        tournament.waited = 0
        _save(tournament, waiting=True)
    else:
        _finish(tournament)


def _save(tournament: Tournament, waiting: bool) -> None:
    Tournament.objects.filter(pk=tournament.pk).update(
        state=tournament.state,
        round=tournament.round,
        waited=tournament.waited,
        counted_at=Now() if waiting else None,
    )


def _finish(tournament: Tournament) -> None:
    """There is no champion if nobody scored in a match: byes and forfeits alone make none."""
    tables = list(tournament.tables.all())
    entrants = {it.pk: it for it in tournament.entrants.all()}
    if any(it.result != "neither" and it.reason not in ("bye", "forfeit") for it in tables):
        champion = entrants[swiss.standings(list(entrants), games(tables))[0].player]
        Entrant.objects.filter(pk=champion.pk).update(champion=True)
        if champion.player_id:
            totals.add_one(champion.player_id, tournaments_won=True)
    tournament.state = Tournament.FINISHED
    _save(tournament, waiting=False)
    log.info("tournament %s has ended", tournament.pk)


def _tell(entrants: Collection[Entrant]) -> None:
    """Their party sockets say, on any page, whether a table waits for them."""
    changes.note(it.player_id for it in entrants if it.player_id)
