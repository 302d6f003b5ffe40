"""A match's rows, from its start to its end. All of it runs in a room's transaction."""

import logging
import secrets
from collections import Counter
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import Player
from game.core.contract import Json
from game.core.dice import Dice
from game.duel import loading, models, saved, signals
from game.duel.rules import turns
from game.duel.rules.bout import Bout, Duellist
from game.duel.rules.pairing import Pairing, Summons
from game.rooms.models import Room, Seat
from game.rooms.storage import effects, seating

log = logging.getLogger(__name__)
GAME = "duel"


class Finisher(NamedTuple):
    player: int | None
    computer: str | None
    won: bool
    cards_played: int
    health: float
    """The share that was left."""


class Outcome(NamedTuple):
    match: str
    rated: bool
    reason: str
    sides: list[Finisher]


def summon(pairing: Pairing) -> bool:
    """Start a match that was agreed in another game, unless a player is in a running one.

    A seat in the hall, or at a result, is moved by its own room when the letter arrives.
    """
    seating.lock_seating()
    if running().filter(room__seats__player__in=pairing.players).exists():
        return False
    start(pairing)
    for player in pairing.players:
        letter = msgspec.to_builtins(Summons(pairing.match))
        effects.send(GAME, player, letter, key=f"summons:{pairing.match}:{player}")
    return True


def seat(player_id: int, summons: Summons) -> None:
    """For a player who has no seat in this game."""
    seating.lock_seating()
    if running().filter(pk=summons.match).exists():
        slot = 2 if 1 in seating.players_in(summons.match) else 1
        Seat.objects.create(
            game=GAME, room_id=summons.match, slot=slot, player_id=player_id, expected=True
        )


def running() -> QuerySet[models.Match]:
    return models.Match.objects.filter(finished_at=None)


def start(pairing: Pairing) -> None:
    portrait_of = import_string(settings.PORTRAIT_OF)
    duellists = [
        Duellist(player.username, portrait_of(player.pk), player.pk, loading.skill(player.pk))
        for player in Player.objects.filter(pk__in=pairing.players)
    ]
    if level := pairing.computer:
        # No account's name has a space.
        duellists.append(Duellist(f"Computer ({level})", f"duel/computer-{level}", computer=level))
    # The seed is not kept: after the deal, nothing is left to chance.
    dice, rules = Dice(secrets.token_hex(16)), loading.settings()
    match = turns.deal(loading.deck(), rules, dice, logged=True)
    bout = Bout(pairing.match, match, dice.shuffled(duellists), pairing.rated, rules.turn_seconds)
    bout.wager = pairing.wager
    for it in duellists:
        it.awaited = pairing.wager
    step = bout.take_step()
    room = Room.objects.create(pk=bout.id, game=GAME)
    row = models.Match.objects.create(
        room=room,
        snapshot={},
        rated=bout.rated,
        turn=match.turn,
        wager=bout.wager,
        challenge=pairing.challenge,
    )
    for side, it in enumerate(bout.duellists):
        row.participants.create(
            side=side, player_id=it.player, name=it.name, computer=it.computer or ""
        )
    save(bout.id, saved.snapshot(bout), [step])
    log.info("match %s started: %s against %s", bout.id, *(it.name for it in bout.duellists))


def save(match_id: str, snapshot: Json, steps: list[Json]) -> None:
    models.Match.objects.filter(pk=match_id).update(snapshot=snapshot, turn=snapshot["turn"])
    models.Step.objects.bulk_create(
        models.Step(match_id=match_id, version=saved.REPLAY_VERSION, body=step) for step in steps
    )
    if snapshot["result"] and steps:
        _finish(saved.bout(match_id, snapshot))


def steps_of(match_id: str) -> list[Json]:
    """Running or finished. They hold both hands."""
    # In this order, since a match that ends meanwhile moves its steps into the replay.
    if steps := list(models.Step.objects.filter(match=match_id).values_list("body", flat=True)):
        return steps
    replay = models.Match.objects.values_list("replay", flat=True).get(pk=match_id)
    return saved.replay_steps(bytes(replay)) if replay else []


def _finish(bout: Bout) -> None:
    assert bout.match.result
    steps = models.Step.objects.filter(match=bout.id)
    bodies = list(steps.values_list("body", flat=True))
    models.Match.objects.filter(pk=bout.id).update(
        replay=saved.pack_replay(bodies),
        finished_at=timezone.now(),
        **bout.match.result._asdict(),
    )
    steps.delete()
    skills = bout.new_skills
    for index, (side, duellist) in enumerate(zip(bout.match.sides, bout.duellists, strict=True)):
        drawn = {it.card.slug for it in [*side.hand, *side.spent]}
        drawn |= {it.card.slug for it in side.board}
        models.Participant.objects.filter(match=bout.id, side=index).update(
            drawn=sorted(drawn), rating=skills[index].rating if skills else None
        )
        if skills:
            models.Rating.objects.update_or_create(
                player_id=duellist.player, defaults=skills[index]._asdict()
            )
    signals.match_ended.send(None, outcome=_outcome(bout, bodies))


def _outcome(bout: Bout, steps: list[Json]) -> Outcome:
    assert bout.match.result
    winner, reason = bout.match.result
    events = (event for step in steps for event in step["events"])
    played = Counter(event["player"] for event in events if event["kind"] == "played")
    sides = [
        Finisher(
            it.player, it.computer, index == winner, played[index], hero.health / hero.max_health
        )
        for index, (it, hero) in enumerate(zip(bout.duellists, bout.match.sides, strict=True))
    ]
    return Outcome(bout.id, bout.rated, reason, sides)
