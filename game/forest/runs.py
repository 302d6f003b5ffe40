"""Creating, saving, finishing and pruning a run's rows."""

import secrets
from collections.abc import Mapping
from datetime import timedelta

import msgspec
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from game.core.contract import Json
from game.forest import loading, models
from game.forest.rules.game import busy
from game.forest.rules.heroine import Build
from game.forest.rules.run import SavedRun, read_saved_run
from game.forest.signals import Share, enemies_killed, run_ended
from game.rooms.engine.pacing import pacer
from game.rooms.models import Room
from game.rooms.storage import seating

GAME = "forest"
PRUNE_BATCH = 50
LOBBY_KEPT, UNPLAYED_KEPT = timedelta(days=7), timedelta(days=1)
PLAYED_SECONDS = 10
"""A run that was left on level 1 before this counts as never played."""


def unfinished(player_id: int) -> QuerySet[models.Run]:
    """The newest first."""
    own = models.Run.objects.filter(runners__player=player_id, runners__score=None)
    return own.defer("saved").order_by("-started_at")


def saved_solo(player_id: int) -> models.Run | None:
    """Not one that was replaced while it still had a seat, and so could not be deleted yet."""
    solos = models.Runner.objects.filter(player=player_id, run__party=False)
    saved = solos.filter(score=None).order_by("pk").last()
    if not saved or solos.filter(pk__gt=saved.pk).exists():
        return None
    return models.Run.objects.defer("saved").get(pk=saved.run_id)


def open_run(player_id: int, party: bool = False, daily: bool = False, follows: str = "") -> str:
    """Raises `Refusal` if the server is busy. A solo run replaces the saved one: ask first."""
    if pacer.busy:
        raise busy()
    day = timezone.now().date() if daily else None
    saved_run = SavedRun(f"day-{day}" if day else secrets.token_hex(16), loading.content())
    if not party:
        name = Player.objects.get(pk=player_id).username
        saved_run.phase, saved_run.builds = (
            "running",
            [Build(player_id, name, saved_run.content.tuning.health)],
        )
        Room.objects.filter(run__in=unfinished(player_id).filter(party=False), seats=None).delete()
    room = Room.objects.create(game=GAME)
    models.Run.objects.create(
        room=room,
        party=party,
        day=day,
        follows=follows,
        **_columns(data := msgspec.to_builtins(saved_run)),
    )
    _write_runners(room.pk, data)
    return room.pk


def save(run_id: str, saved_run: Json, kills: Mapping[tuple[int, str], int] | None = None) -> None:
    """In a transaction. A run that has ended stays as it is."""
    runners = models.Runner.objects.filter(run=run_id)
    # A deleted player's name must not come back from the room's memory.
    gone = dict(runners.filter(player=None).values_list("index", "name"))
    builds = [it | {"name": gone.get(n, it["name"])} for n, it in enumerate(saved_run["builds"])]
    saved_run = saved_run | {"builds": builds}
    if not models.Run.objects.filter(pk=run_id, finished_at=None).update(**_columns(saved_run)):
        return
    _write_runners(run_id, saved_run)
    deleted = {builds[index]["player"] for index in gone}
    if kills := {key: count for key, count in (kills or {}).items() if key[0] not in deleted}:
        enemies_killed.send(None, game=GAME, kills=kills)
    if saved_run["ending"]:
        _conclude(run_id, read_saved_run(saved_run))


def _conclude(run_id: str, saved_run: SavedRun) -> None:
    runners = models.Runner.objects.filter(run=run_id)
    day = models.Run.objects.values_list("day", flat=True).get(pk=run_id)
    shares = []
    for runner in runners:
        build = saved_run.builds[runner.index]
        stayed = saved_run.counts_for(build)
        runners.filter(pk=runner.pk).update(score=saved_run.score, day=day, stayed=stayed)
        totems = sum(level not in build.missed for level in range(1, saved_run.level))
        if runner.player_id:
            shares.append(Share(runner.player_id, totems, build.left, stayed))
    run_ended.send(None, run_id=run_id, ending=saved_run.ending, shares=shares)


def next_lobby(ended: str) -> str | None:
    """The lobby in which the party of that run is gathering again."""
    lobbies = models.Run.objects.filter(phase="gathering", follows=ended)
    return lobbies.values_list("pk", flat=True).first()


def clear_lobby(run_id: str) -> None:
    """If it is a party that nobody is in and that never started."""
    Room.objects.filter(pk=run_id, run__phase="gathering", seats=None).delete()


def prune_unplayed() -> bool:
    """Delete a batch of old runs that have no seat and were never played. True if more are left."""
    now = timezone.now()
    lobby = Q(phase="gathering", started_at__lt=now - LOBBY_KEPT)
    begun = Q(phase="running", level=1, started_at__lt=now - UNPLAYED_KEPT)
    unplayed = models.Run.objects.filter(
        lobby | begun, seconds__lt=PLAYED_SECONDS, room__seats=None
    )
    seating.lock_seating()  # Or a player could sit down in one before it is deleted.
    found = list(unplayed.values_list("pk", flat=True)[: PRUNE_BATCH + 1])
    Room.objects.filter(pk__in=found[:PRUNE_BATCH]).delete()
    return len(found) > PRUNE_BATCH


def _columns(saved_run: Json) -> Json:
    return {name: saved_run[name] for name in ("phase", "level", "score", "seconds")} | {
        "saved": saved_run,
        "ending": saved_run["ending"] or "",
        "finished_at": timezone.now() if saved_run["ending"] else None,
    }


def _write_runners(run_id: str, saved_run: Json) -> None:
    for index, build in enumerate(saved_run["builds"]):
        passives = [slug for slug, picks in build["passives"].items() for _ in range(picks)]
        picks = {"picks": build["actives"] + passives}
        # Only when it is made: the account may have been deleted since.
        first = picks | {"player_id": build["player"], "name": build["name"]}
        models.Runner.objects.update_or_create(picks, first, run_id=run_id, index=index)
