"""What players do: make, join, leave and start a tournament, and pick. Each may raise `Refusal`."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.standing import standings
from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel.models import Entrant, Tournament
from game.duel.rules import swiss
from game.duel.rules.commands import Format
from game.duel.tournaments import cards, limits, rounds
from game.parties import changes
from game.rooms.social.moderation import refusal_for
from game.rooms.storage import seating


def make(player_id: int, format: Format, deck: Sequence[str] | None = None) -> str:
    """Returns its id. A second press gives the same one, for as long as its host is in it."""
    with _acting(player_id):
        made = Tournament.objects.filter(host=player_id)
        waiting = made.filter(state=Tournament.OPEN, format=format)
        if entry := entries_of(player_id).filter(tournament__in=waiting).first():
            return entry.tournament_id
        today = made.filter(made_at__gt=timezone.now() - timedelta(days=1))
        if today.count() >= (most := limits.MADE_A_DAY):
            raise Refusal(
                "made_too_many", f"A player may make {most} tournaments a day.", most=most
            )
        tournament = Tournament.objects.create(format=format, host_id=player_id)
        _enter(tournament, player_id, deck)
        return tournament.pk


def join(tournament_id: str, player_id: int, deck: Sequence[str] | None = None) -> None:
    """Also to change one's deck before the start, and to come back after it."""
    with _acting(player_id):
        tournament = _unfinished(tournament_id)
        if tournament.state == Tournament.RUNNING:
            entrant = tournament.entrants.filter(player=player_id).first()
            if not entrant or (deck is not None and list(deck) != cards.chosen(entrant)):
                raise Refusal("started", "This tournament has started.")
            deck = None
        _enter(tournament, player_id, deck)
        changes.note([player_id])


def leave(tournament_id: str, player_id: int) -> None:
    """A match that has begun goes on, and is lost unless they play it."""
    with _acting(player_id):
        entrant = _entrant(_unfinished(tournament_id), player_id)
        entrant.status = Entrant.LEFT
        entrant.save(update_fields=["status"])
        changes.note([player_id])


def pick(tournament_id: str, player_id: int, slug: str) -> None:
    with _acting(player_id):
        entrant = drafter(_unfinished(tournament_id), player_id)
        if rounds.undecided_table(entrant).exclude(match=None).exists():
            raise Refusal("at_table", "Your match has begun. Finish the draft there.")
        cards.pick(entrant, slug)


def start(tournament_id: str, player_id: int) -> None:
    with _acting(player_id):
        tournament = _unfinished(tournament_id)
        if tournament.state != Tournament.OPEN:
            raise Refusal("started", "This tournament has started.")
        present = rounds.present(tournament)
        if player_id not in [it.player_id for it in present]:
            raise _not_entered()
        if not may_start(tournament, present, player_id):
            raise Refusal("not_host", "The host starts it, unless they have gone.")
        if len(present) < (fewest := swiss.FEWEST):
            raise Refusal("too_few", f"A tournament needs {fewest} players.", fewest=fewest)
        tournament.entrants.exclude(pk__in=[it.pk for it in present]).delete()
        for lot, entrant in enumerate(Dice(secrets.token_hex(16)).shuffled(present)):
            entrant.lot = lot
        Entrant.objects.bulk_update(present, ["lot"])
        tournament.state, tournament.rounds = Tournament.RUNNING, swiss.rounds_for(len(present))
        tournament.save(update_fields=["state", "rounds"])
        rounds.begin(tournament, present)


def drafter(tournament: Tournament, player_id: int) -> Entrant:
    if tournament.format != "draft":
        raise Refusal("no_draft", "This tournament is no draft.")
    return _entrant(tournament, player_id)


def may_start(tournament: Tournament, present: Sequence[Entrant], player_id: int) -> bool:
    """The host may, and so may any entrant once the host has left or stopped looking."""
    host = next((it for it in present if it.player_id == tournament.host_id), None)
    gone = not host or host.seen_at < timezone.now() - limits.HOST_GONE
    return gone or player_id == tournament.host_id


def note_host(tournament: Tournament, player_id: int) -> None:
    if tournament.state == Tournament.OPEN and tournament.host_id == player_id:
        now = timezone.now()
        due = tournament.entrants.filter(
            player=player_id, seen_at__lt=now - limits.HOST_NOTED_EVERY
        )
        if due.exists():  # On SQLite even an update of no rows waits for the one writer.
            due.update(seen_at=now)


def entries_of(player_id: int) -> QuerySet[Entrant]:
    """In the tournaments that they are waiting for or playing in."""
    unfinished = Entrant.objects.filter(tournament__state__in=Tournament.UNFINISHED)
    return unfinished.filter(player=player_id, status=Entrant.PLAYING)


def find(tournament_id: str) -> Tournament:
    if tournament := Tournament.objects.filter(pk=tournament_id).first():
        return tournament
    raise Refusal("no_such_tournament", "There is no such tournament.")


@contextmanager
def _acting(player_id: int) -> Iterator[None]:
    with transaction.atomic():
        seating.lock_seating()
        standing = standings([player_id]).get(player_id)
        if standing and standing.bar:
            raise refusal_for(standing.bar)
        yield


def _unfinished(tournament_id: str) -> Tournament:
    tournament = find(tournament_id)
    if tournament.state not in Tournament.UNFINISHED:
        raise Refusal("over", "This tournament is over.")
    return tournament


def _entrant(tournament: Tournament, player_id: int) -> Entrant:
    if entrant := tournament.entrants.filter(player=player_id).first():
        return entrant
    raise _not_entered()


def _not_entered() -> Refusal:
    return Refusal("not_entered", "You are not in this tournament.")


def _enter(tournament: Tournament, player_id: int, deck: Sequence[str] | None) -> None:
    if entries_of(player_id).exclude(tournament=tournament).count() >= (most := limits.AT_ONCE):
        raise Refusal("in_too_many", f"A player may be in {most} tournaments at once.", most=most)
    others = tournament.entrants.filter(status=Entrant.PLAYING).exclude(player=player_id)
    if others.count() >= (most := swiss.MOST):
        raise Refusal("full", f"A tournament holds {most} players.", most=most)
    fields = {"status": Entrant.PLAYING, "seen_at": timezone.now()}
    entrant, _ = tournament.entrants.update_or_create(player_id=player_id, defaults=fields)
    cards.equip(entrant, player_id, deck)
