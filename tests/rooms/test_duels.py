"""The hall and the matches, when runtimes come and go."""

import json

import pytest

from game.duel import matches
from game.duel.rules.hall import Hall
from game.duel.rules.pairing import Pairing
from game.rooms import limits
from tests.rooms.world import tamper, until


async def at_cards(home, abroad):
    """A match that was agreed elsewhere, and runs at Ann's runtime."""
    players = tuple([(await home.account(name))[0] for name in ("ann", "bob")])
    await home.runtime.database.write(
        lambda: matches.summon(Pairing("m1", players, None, False, True))
    )
    ann = await home.join("ann", game="duel")
    bob = await abroad.connect("bob", "/duel/")
    await bob.frame("game_state")
    return ann, bob


def hand_in(state):
    return [json.dumps(card["id"]) for card in state["players"][state["you"]]["hand"]]


async def in_hall(world, name):
    guest = await world.connect(name, "/duel/")
    await guest.frame("hall_state")
    return guest


async def test_a_wager_leads_on_to_a_hall_that_nobody_has_been_in(world):
    ann, _ = await at_cards(world, world)
    await ann.tries("concede")
    assert await ann.tries("join_queue") == "ok"
    assert (await ann.frame("hall_state"))["state"]["queued"]


async def test_the_queue_and_challenges_outlast_the_halls_owner(worlds):
    home, abroad = worlds
    ann, bob = await in_hall(home, "ann"), await in_hall(abroad, "bob")
    assert await ann.tries("challenge", code="between-friends") == "ok"
    assert await bob.tries("join_queue") == "ok"
    await home.runtime.stop()
    assert (await bob.frame("hall_state"))["state"]["queued"]
    assert (await in_hall(abroad, "ann")).frames[-1]["state"]["challenge"] == "between-friends"


async def test_a_result_that_was_lost_is_told_again(worlds, monkeypatch):
    ann, bob = await at_cards(*worlds)
    tamper(worlds[0], monkeypatch, "group_send", copies=0, word="game_ended")
    await ann.tries("concede")
    assert (await bob.frame("game_ended"))["winner"] == "bob"
    assert (await bob.look())["match"] == "m1"


@pytest.mark.parametrize("layer", ["own"])  # On channels-redis nobody plays without Redis.
async def test_a_place_in_the_queue_outlasts_its_grace_while_redis_is_away(
    worlds, redis, monkeypatch
):
    monkeypatch.setattr(Hall, "seating", Hall.seating._replace(grace_seconds=0))
    home, abroad = worlds
    ann, bob = await in_hall(home, "ann"), await in_hall(abroad, "bob")
    await bob.tries("join_queue")
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.5)

    redis.stop()
    try:
        await until(lambda: not (home.runtime.peers.incoming or home.runtime.layer.redis.up))
        assert await ann.tries("join_queue") == "ok"
    finally:
        redis.start()

    assert await bob.frame("game_started") == await ann.frame("game_started")


async def test_a_hand_goes_only_to_its_holders_socket(worlds):
    home, abroad = worlds
    ann, bob = await at_cards(home, abroad)
    watcher = await abroad.join("cat", "m1", watch=True, game="duel")
    for guest in ann, bob, ann, bob:
        await guest.tries("end_turn")

    anns, bobs = [hand_in(await guest.look()) for guest in (ann, bob)]
    await watcher.look()
    assert anns
    assert all(card not in json.dumps(watcher.frames + bob.frames) for card in anns)
    assert all(card not in json.dumps(watcher.frames + ann.frames) for card in bobs)
