"""Downloading a player's matches, and taking a deleted player out of them."""

from collections.abc import Iterator

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse

from game.core.contract import Json
from game.duel import replays, saved
from game.duel.models import Match, Participant, Rating
from game.duel.rules.ratings import Skill
from game.lobby.download import rows


def download(player_id: int) -> Json:
    skills = list(rows(Rating.objects.filter(player=player_id), "mu sigma"))
    skill = skills[0] | {"rating": Skill(**skills[0]).rating} if skills else None
    return {"skill": skill, "matches": _matches(player_id)}


def _matches(player_id: int) -> Iterator[Json]:
    rival = Participant.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    sides = Participant.objects.filter(player=player_id).annotate(
        opponent=Subquery(rival.values_list(Coalesce("player__username", "name")))
    )
    columns = "rated", "turn", "started_at", "finished_at", "winner", "reason"
    of_match = {it: f"match__{it}" for it in columns}
    for it in rows(sides, "match side name drawn rating opponent", **of_match):
        yield it | {"replay": it["finished_at"] and reverse("replay_data", args=[it["match"]])}


def anonymise(side: Participant) -> None:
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
