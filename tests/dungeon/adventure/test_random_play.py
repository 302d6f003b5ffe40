"""Seeded random play on the shipped content."""

import json
from collections import Counter

import pytest

from game.dungeon.mirror import mirror
from tests.dungeon.adventure.transcript import play, realm, transcript
from tests.dungeon.stage import tile_of


def test_the_same_seed_and_commands_give_the_same_game():
    assert transcript(1, 150) == transcript(1, 150) != transcript(2, 150)


@pytest.mark.parametrize(("seed", "arena"), [(1, False), (2, False), (3, False), (4, True)])
def test_events_give_the_next_state_and_the_ledgers_give_what_heroes_hold(seed, arena):
    field = realm(seed, arena)
    purses = {hero.id: hero.gold for hero in field.state.heroes.values()}
    seen = Counter()
    for step in play(field, seed, 400):
        step = json.loads(json.dumps(step))
        assert mirror(step["before"], step["events"]) == step["after"]
        seen.update(event["kind"] for event in step["events"])
        tiles = [*map(tile_of, step["after"]["minions"])]
        assert len(set(tiles)) == len(tiles)
        assert all(step["after"]["map"]["rows"][y][x] == "." for x, y in tiles)
    assert seen["acted"] > 5
    assert seen["hit"] > 5

    for payment in field.state.unsaved.payments:
        purses[payment.hero] += payment.amount
        assert purses[payment.hero] == payment.balance >= 0
    places = {it.item.id: it.target for it in field.state.unsaved.transfers}
    for hero in field.state.heroes.values():
        assert hero.gold == purses[hero.id]
        assert len(hero.backpack) <= 10
        assert all(places.get(it.id, it.place) == it.place for it in hero.items)
