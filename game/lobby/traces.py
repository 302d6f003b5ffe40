"""Taking a player out of the records of their play, and their name out of those that stay."""

import re
from collections.abc import Collection, Iterator

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet

from accounts.models import Player, Report, Sanction
from game.duel import replays, saved
from game.duel.models import Match, Participant
from game.duel.replays import NAMELESS
from game.dungeon.models import Hero, Reward, Stake
from game.forest.models import Run, Runner
from game.rooms.models import PendingEffect

ROWS = 200
"""Small rows that take about as long as one match or run."""


def leave_games(player_ids: Collection[int]) -> Iterator[None]:
    """Yields after each few milliseconds of work. A new call goes on where the last one stopped."""

    def first(most: int, model: type[Model], column: str) -> list[int]:
        # In the index's order, or PostgreSQL may look for them by reading the table.
        rows = model._default_manager.filter(**{f"{column}__in": player_ids})
        return list(rows.order_by(f"{column}_id").values_list("pk", flat=True)[:most])

    while sides := first(1, Participant, "player"):
        _leave_match(Participant.objects.get(pk=sides[0]))
        yield
    while runners := first(1, Runner, "player"):
        _leave_run(Runner.objects.get(pk=runners[0]))
        yield
    while stakes := first(ROWS, Stake, "hero"):
        Stake.objects.filter(pk__in=stakes).update(hero=None)
        yield
    for model, column in (Reward, "hero"), (PendingEffect, "player"), (LogEntry, "user"):
        while keys := first(ROWS, model, column):
            model._default_manager.filter(pk__in=keys).delete()
            yield


def leave_logs(player_ids: Collection[int]) -> None:
    players = Player.objects.filter(pk__in=player_ids)
    about: list[QuerySet[Model]] = [
        players,
        Sanction.objects.filter(player__in=player_ids),
        Report.objects.filter(accused__in=player_ids),
    ]
    for rows in about:
        _blank_log(rows.model, list(rows.values_list("pk", flat=True)))
    _blank_log(Hero, player_ids)
    for name in players.values_list("username", flat=True):
        speaker = re.compile(rf"^{re.escape(name)}: ", re.MULTILINE)
        quoting = Report.objects.filter(chat__contains=f"{name}: ")
        for report, chat in quoting.values_list("pk", "chat"):
            Report.objects.filter(pk=report).update(chat=speaker.sub(f"{NAMELESS}: ", chat))


def _blank_log(model: type[Model], keys: Collection[int]) -> None:
    entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(model))
    entries.filter(object_id__in=map(str, keys)).update(object_repr=NAMELESS)


def _leave_match(side: Participant) -> None:
    match = Match.objects.select_for_update().get(pk=side.match_id)
    name = replays.nameless_beside(match.participants.exclude(pk=side.pk).get().name)
    if match.snapshot:
        match.snapshot["duellists"][side.side] |= {"name": name, "player": None}
    if match.replay:
        steps = saved.replay_steps(bytes(match.replay))
        replays.rename(steps, {side.side: name})
        match.replay = saved.pack_replay(steps)
    match.save(update_fields=["snapshot", "replay"])
    Participant.objects.filter(pk=side.pk).update(player=None, name=name)


def _leave_run(runner: Runner) -> None:
    run = Run.objects.select_for_update().get(pk=runner.run_id)
    Runner.objects.filter(pk=runner.pk).update(player=None, name=NAMELESS)
    if run.runners.exclude(player=None).exists() or run.room.seats.exists():
        run.saved["builds"][runner.index]["name"] = NAMELESS
        run.save(update_fields=["saved"])
    else:
        run.room.delete()  # Nobody is left whose run it is.
