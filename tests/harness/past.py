"""Play that has already happened, written by the games' own code. It needs Django set up."""

import secrets

from msgspec import to_builtins

from game.duel import matches, saved
from game.duel.models import Match
from game.duel.rules.pairing import Pairing
from game.dungeon import loading
from game.dungeon.models import Item, LedgerEntry
from game.forest import runs
from game.forest.models import Run
from game.forest.rules.heroine import Build


def duel(winner, loser=None, computer=None, rated=False, finished=True):
    """Returns the match's id."""
    key = secrets.token_hex(6)
    players = [it.pk for it in (winner, loser) if it]
    matches.start(Pairing(match=key, players=players, computer=computer, rated=rated))
    if finished:
        end_duel(key, winner, "conceded")
    return key


def end_duel(key, winner, reason):
    record = saved.restore(key, Match.objects.get(pk=key).snapshot)
    record.match.end(winner and [it.player for it in record.duellists].index(winner.pk), reason)
    matches.save(key, saved.snapshot(record), [record.take_step()])


def run(*players, score=100, level=1, ending="fallen", daily=False, day=None, left=()):
    """Returns the run's id. With no ending it is under way."""
    key = runs.open_run(players[0].pk, party=len(players) > 1, daily=daily)
    if day:
        Run.objects.filter(pk=key).update(day=day)
    saved_run = Run.objects.get(pk=key).saved | {
        "builds": [to_builtins(Build(it.pk, it.username, 100, left=it in left)) for it in players],
        "phase": "ended" if ending else "running",
        "ending": ending,
        "score": score,
        "level": level,
        "seconds": 83.0 * level,
    }
    runs.save(key, saved_run)
    return key


def find(player, kind, place="backpack"):
    """The player picked up an item, and perhaps equipped or learned it."""
    hero = loading.hero_row(player.pk)
    item = Item.objects.create(id=secrets.token_hex(8), kind_id=kind, place=place, hero=hero)
    pack, held = f"backpack:{hero.pk}", f"{place}:{hero.pk}"
    LedgerEntry.objects.create(item=item, source="nowhere", target=pack, reason="picked_up")
    if held != pack:
        LedgerEntry.objects.create(item=item, source=pack, target=held, reason="equipped")
    return item


def give(item, receiver):
    source, target = f"backpack:{item.hero_id}", f"backpack:{receiver.pk}"
    LedgerEntry.objects.create(item=item, source=source, target=target, reason="given")
    Item.objects.filter(pk=item.pk).update(hero=loading.hero_row(receiver.pk))
