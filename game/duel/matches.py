"""Creating, saving and finishing a match's rows. All of it runs in a room's transaction."""

import logging
from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from game.core.contract import Json
from game.duel import dealing, models, saved, signals
from game.duel.rules.pairing import Pairing, TakeSeat
from game.duel.rules.record import MatchRecord
from game.rooms.models import Room, Seat
from game.rooms.storage import effects, seating

log = logging.getLogger(__name__)
GAME = "duel"
LEAST_CARDS = 3
ALL_BUT_BEATEN = 1 / 3
"""At this share of their health, a stranger cannot spoil the win by giving up."""


class Finisher(NamedTuple):
    player: int | None
    computer: str | None
    won: bool
    cards_played: int
    health: float
    """The share that was left."""
    picks: tuple[str, ...] = ()
    """In a draft: the slugs picked so far."""


class Outcome(NamedTuple):
    match: str
    rated: bool
    reason: str
    sides: list[Finisher]
    format: str = "classic"
    opponent: str | None = None
    tournament: str | None = None

    def cut_short(self, own: Finisher) -> str:
        """Why it earns this side nothing, or "" if it was played out."""
        other = self.sides[self.sides[0] is own]
        all_but_won = self.rated and own.won and other.health <= ALL_BUT_BEATEN
        if self.reason != "slain" and not all_but_won:
            return "not_played_out"
        return "too_few_cards" if own.cards_played < LEAST_CARDS else ""


def summon(pairing: Pairing, brought: Mapping[int, dealing.Brought] | None = None) -> bool:
    """Start a wager's or a tournament's match, unless a player is in a running one.

    A seat in the hall, or at a result, is moved by its own room when the effect arrives.
    """
    seating.lock_seating()
    if busy(pairing.players):
        return False
    start(pairing, brought)
    for player in pairing.players:
        effect = msgspec.to_builtins(TakeSeat(pairing.match))
        effects.send(GAME, player, effect, key=f"summons:{pairing.match}:{player}")
    return True


def busy(player_ids: Collection[int]) -> set[int]:
    """Those in a running match. Not by their seats, which follow a summons a little later."""
    sides = models.Participant.objects.filter(match__in=running(), player__in=player_ids)
    return set(sides.values_list("player", flat=True))


def seat(player_id: int, effect: TakeSeat) -> None:
    """For a player who has no seat in this game."""
    seating.lock_seating()
    if running().filter(pk=effect.match).exists():
        slot = 2 if 1 in seating.players_in(effect.match) else 1
        Seat.objects.create(
            game=GAME, room_id=effect.match, slot=slot, player_id=player_id, expected=True
        )


def running() -> QuerySet[models.Match]:
    return models.Match.objects.filter(finished_at=None)


def start(pairing: Pairing, brought: Mapping[int, dealing.Brought] | None = None) -> None:
    """`brought` is by player. By default each has their `BroughtDeck`, or a new draft."""
    record = dealing.new_record(pairing, brought or {})
    step = record.take_step()
    room = Room.objects.create(pk=record.id, game=GAME)
    row = models.Match.objects.create(
        room=room,
        snapshot={},
        rated=record.rated,
        turn=record.match.turn,
        format=record.format,
        wager=record.wager,
        challenge=pairing.challenge,
    )
    for side, it in enumerate(record.duellists):
        row.participants.create(
            side=side,
            player_id=it.player,
            name=it.name,
            computer=it.computer or "",
            title=it.title or "",
        )
    save(record.id, saved.snapshot(record), [step])
    log.info("match %s started: %s against %s", record.id, *(it.name for it in record.duellists))


def save(match_id: str, snapshot: Json, steps: list[Json]) -> None:
    models.Match.objects.filter(pk=match_id).update(snapshot=snapshot, turn=snapshot["turn"])
    models.Step.objects.bulk_create(
        models.Step(match_id=match_id, version=saved.REPLAY_VERSION, body=step) for step in steps
    )
    if snapshot["result"] and steps:
        _finish(saved.restore(match_id, snapshot))


def steps_of(match_id: str) -> list[Json]:
    """Running or finished. They hold both hands."""
    # In this order, since a match that ends meanwhile moves its steps into the replay.
    if steps := list(models.Step.objects.filter(match=match_id).values_list("body", flat=True)):
        return steps
    replay = models.Match.objects.values_list("replay", flat=True).get(pk=match_id)
    return saved.replay_steps(bytes(replay)) if replay else []


def _finish(record: MatchRecord) -> None:
    assert record.match.result
    steps = models.Step.objects.filter(match=record.id)
    bodies = list(steps.values_list("body", flat=True))
    models.Match.objects.filter(pk=record.id).update(
        replay=saved.pack_replay(bodies),
        finished_at=timezone.now(),
        **record.match.result._asdict(),
    )
    steps.delete()
    skills = record.new_skills
    for index, (side, duellist) in enumerate(
        zip(record.match.sides, record.duellists, strict=True)
    ):
        models.Participant.objects.filter(match=record.id, side=index).update(
            drawn=sorted(set(side.drawn)), rating=skills[index].rating if skills else None
        )
        if skills:
            models.Rating.objects.update_or_create(
                player_id=duellist.player, format=record.format, defaults=skills[index]._asdict()
            )
    signals.match_ended.send(None, outcome=_outcome(record, bodies))


def _outcome(record: MatchRecord, steps: list[Json]) -> Outcome:
    assert record.match.result
    winner, reason = record.match.result
    events = (event for step in steps for event in step["events"])
    played = Counter(event["player"] for event in events if event["kind"] == "played")
    sides = [
        Finisher(
            *(
                it.player,
                it.computer,
                index == winner,
                played[index],
                hero.health / hero.max_health,
            ),
            tuple(card.slug for card in record.drafts[index].picks) if record.drafts else (),
        )
        for index, (it, hero) in enumerate(zip(record.duellists, record.match.sides, strict=True))
    ]
    terms = record.format, record.opponent, record.tournament
    return Outcome(record.id, record.rated, reason, sides, *terms)
