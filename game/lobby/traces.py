"""Taking a player's name out of the records that outlast their account."""

import re
from collections.abc import Collection

import msgspec
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet

from accounts.models import Player, Report, Sanction
from game.duel import saved
from game.duel.models import Match, Participant
from game.dungeon.models import Hero
from game.forest.models import Run, Runner

NAMELESS = "???"
"""No account can have this name, and it reads the same in every language."""
BATCH = 100
"""Matches, and runs, in one step. Rooms cannot save meanwhile."""


def leave_games(player_ids: Collection[int]) -> list[int]:
    """One step. Returns those who are in no match or run any more."""
    sides = Participant.objects.filter(player__in=player_ids)
    runners = Runner.objects.filter(player__in=player_ids)
    for side in sides.order_by("player")[:BATCH]:
        _leave_match(side)
    for runner in runners.order_by("player")[:BATCH]:
        _leave_run(runner)
    named = {*sides.values_list("player", flat=True), *runners.values_list("player", flat=True)}
    return [it for it in player_ids if it not in named]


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
    if names := "|".join(map(re.escape, players.values_list("username", flat=True))):
        speaker = re.compile(rf"^({names}): ", re.MULTILINE)
        for report, chat in Report.objects.values_list("pk", "chat"):
            if speaker.search(chat):
                Report.objects.filter(pk=report).update(chat=speaker.sub(f"{NAMELESS}: ", chat))


def _blank_log(model: type[Model], keys: Collection[int]) -> None:
    entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(model))
    entries.filter(object_id__in=map(str, keys)).update(object_repr=NAMELESS)


def _leave_match(side: Participant) -> None:
    match = Match.objects.select_for_update().get(pk=side.match_id)
    # A state says whose turn it is by name, so the two have to differ.
    name = f"{NAMELESS} 2" if match.participants.filter(name=NAMELESS).exists() else NAMELESS
    match.snapshot["duellists"][side.side] |= {"name": name, "player": None}
    if match.replay:
        steps = msgspec.json.decode(saved.unpack_replay(bytes(match.replay)))["steps"]
        for state in (step["state"] for step in steps):
            entry = state["players"][side.side]
            if state["active"] == entry["name"]:
                state["active"] = name
            entry["name"] = name
        match.replay = saved.pack_replay(steps)
    match.save(update_fields=["snapshot", "replay"])
    Participant.objects.filter(pk=side.pk).update(player=None, name=name)


def _leave_run(runner: Runner) -> None:
    run = Run.objects.select_for_update().get(pk=runner.run_id)
    Runner.objects.filter(pk=runner.pk).update(player=None, name=NAMELESS)
    if run.runners.exclude(player=None).exists() or run.room.seats.exists():
        run.tale["builds"][runner.index]["name"] = NAMELESS
        run.save(update_fields=["tale"])
    else:
        run.room.delete()  # Nobody is left whose run it is.
