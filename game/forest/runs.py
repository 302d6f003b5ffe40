"""A run's rows, from its start to its end."""

import secrets
from datetime import timedelta

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from game.core.contract import Json
from game.forest import loading, models
from game.forest.rules.game import busy
from game.forest.rules.heroine import Build
from game.forest.rules.run import Tale
from game.forest.signals import run_ended
from game.rooms.models import Room, Seat
from game.rooms.pacing import pacer

GAME = "forest"


def unfinished(player_id: int) -> QuerySet[models.Run]:
    """The newest first."""
    own = models.Run.objects.filter(runners__player=player_id, finished_at=None)
    return own.defer("tale").order_by("-started_at")


def saved_solo(player_id: int) -> models.Run | None:
    """A new solo run takes the place of the one before."""
    solos = models.Run.objects.filter(runners__player=player_id, party=False).defer("tale")
    newest = solos.order_by("-started_at").first()
    return newest if newest and not newest.finished_at else None


def open_run(player_id: int, party: bool = False, daily: bool = False) -> str:
    """Raises `Refusal` on a server that is too busy."""
    if pacer.busy:
        raise busy()
    day = timezone.now().date() if daily else None
    tale = Tale(f"day-{day}" if day else secrets.token_hex(16), loading.content())
    if not party:
        name = Player.objects.get(pk=player_id).username
        tale.phase, tale.builds = "running", [Build(player_id, name, tale.content.tuning.health)]
        Room.objects.filter(run__in=unfinished(player_id).filter(party=False), seats=None).delete()
    room = Room.objects.create(game=GAME)
    models.Run.objects.create(
        room=room, party=party, day=day, **_columns(data := msgspec.to_builtins(tale))
    )
    _write_runners(room.pk, data)
    return room.pk


def save(run_id: str, tale: Json) -> None:
    """In a transaction. A run that has ended stays as it is."""
    runners = models.Runner.objects.filter(run=run_id)
    # A deleted player's name must not come back from the room's memory.
    gone = dict(runners.filter(player=None).values_list("index", "name"))
    builds = [it | {"name": gone.get(n, it["name"])} for n, it in enumerate(tale["builds"])]
    tale = tale | {"builds": builds}
    if not models.Run.objects.filter(pk=run_id, finished_at=None).update(**_columns(tale)):
        return
    _write_runners(run_id, tale)
    if tale["ending"]:
        day = models.Run.objects.values_list("day", flat=True).get(pk=run_id)
        runners.update(score=tale["score"], day=day)
        runners.filter(player__in=Seat.objects.filter(room=run_id).values("player")).update(
            stayed=True
        )
        run_ended.send(
            None,
            run_id=run_id,
            ending=tale["ending"],
            totems=tale["level"] - 1,
            players=list(runners.exclude(player=None).values_list("player", flat=True)),
            stayed=list(Seat.objects.filter(room=run_id).values_list("player", flat=True)),
        )


def clear_lobby(run_id: str) -> None:
    """If it is a party that nobody is in and that never started."""
    Room.objects.filter(pk=run_id, run__phase="gathering", seats=None).delete()


def clear_empty_parties() -> None:
    old = timezone.now() - timedelta(days=7)
    Room.objects.filter(run__phase="gathering", run__started_at__lt=old, seats=None).delete()


def _columns(tale: Json) -> Json:
    return {name: tale[name] for name in ("phase", "level", "score", "seconds")} | {
        "tale": tale,
        "ending": tale["ending"] or "",
        "finished_at": timezone.now() if tale["ending"] else None,
    }


def _write_runners(run_id: str, tale: Json) -> None:
    for index, build in enumerate(tale["builds"]):
        passives = [slug for slug, picks in build["passives"].items() for _ in range(picks)]
        picks = {"picks": build["actives"] + passives}
        # Only when it is made: the account may have been deleted since.
        first = picks | {"player_id": build["player"], "name": build["name"]}
        models.Runner.objects.update_or_create(picks, first, run_id=run_id, index=index)
