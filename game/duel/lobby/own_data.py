"""Downloading a player's matches, and taking a deleted player out of them."""

from collections.abc import Iterator

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse

from game.core.contract import Json
from game.duel import replays, saved
from game.duel.models import (
    BroughtDeck,
    KillCount,
    Match,
    OwnedCard,
    Participant,
    PlayerDeck,
    Rating,
)
from game.duel.rules.ratings import Skill
from game.duel.tournaments import own_data as tournaments
from game.lobby.download import rows


def download(player_id: int) -> Json:
    skills = {
        it.format: {"mu": it.mu, "sigma": it.sigma, "rating": Skill(it.mu, it.sigma).rating}
        for it in Rating.objects.filter(player=player_id)
    }
    return {
        "skill": skills.pop("classic", None),
        "other_skills": skills,
        "matches": _matches(player_id),
        "decks": rows(PlayerDeck.objects.filter(player=player_id), "name cards changed_at"),
        "last_deck": rows(BroughtDeck.objects.filter(player=player_id), "cards"),
        "cards": rows(OwnedCard.objects.filter(player=player_id), "card source reason earned_at"),
        "kills": rows(KillCount.objects.filter(player=player_id), "kind count"),
        **tournaments.download(player_id),
    }


def _matches(player_id: int) -> Iterator[Json]:
    rival = Participant.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    sides = Participant.objects.filter(player=player_id).annotate(
        opponent=Subquery(rival.values_list(Coalesce("player__username", "name")))
    )
    columns = "format", "rated", "turn", "started_at", "finished_at", "winner", "reason"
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
