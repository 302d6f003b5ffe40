"""The hall and the matches, when hubs come and go."""

import json

from game.duel import matches
from game.duel.rules.hall import Hall
from game.duel.rules.pairing import Pairing
from game.rooms import lines
from tests.rooms.world import tamper, until


async def at_cards(home, abroad):
    """A match that was agreed elsewhere, and runs at Ann's hub."""
    players = tuple([(await home.account(name))[0] for name in ("ann", "bob")])
    await home.hub.database.write(lambda: matches.summon(Pairing("m1", players, None, False, True)))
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
    await home.hub.stop()
    assert (await bob.frame("hall_state"))["state"]["queued"]
    assert (await in_hall(abroad, "ann")).frames[-1]["state"]["challenge"] == "between-friends"


async def test_a_result_that_was_lost_on_the_line_is_told_again(worlds, monkeypatch):
    ann, bob = await at_cards(*worlds)
    tamper(worlds[0], monkeypatch, lines.DOWN, copies=0, word="game_ended")
    await ann.tries("concede")
    assert (await bob.frame("game_ended"))["winner"] == "bob"
    assert (await bob.look())["match"] == "m1"


async def test_a_place_in_the_queue_outlasts_its_grace_while_redis_is_away(
    worlds, redis, monkeypatch
):
    monkeypatch.setattr(Hall, "seating", Hall.seating._replace(grace_seconds=0))
    home, abroad = worlds
    ann, bob = await in_hall(home, "ann"), await in_hall(abroad, "bob")
    await bob.tries("join_queue")
    hubs = [it.hub for it in worlds]

    redis.stop()
    try:
        await until(lambda: all(hub.troubles() == ["redis"] for hub in hubs))
        with monkeypatch.context() as patch:
            patch.setattr(lines.Inbound, "silent", True)
            await until(lambda: not home.hub.exchange.players_from_afar)
        assert await ann.tries("join_queue") == "ok"
    finally:
        redis.start()

    assert await bob.frame("game_started") == await ann.frame("game_started")


async def test_a_hand_goes_only_to_its_holders_hub_and_socket(worlds, monkeypatch):
    home, abroad = worlds
    ann, bob = await at_cards(home, abroad)
    watcher = await abroad.join("cat", "m1", watch=True, game="duel")
    sent, say = [], lines.Inbound.say
    monkeypatch.setattr(lines.Inbound, "say", lambda *it: (sent.append(it[1:]), say(*it)))
    for guest in ann, bob, ann, bob:
        await guest.tries("end_turn")

    anns, bobs = [hand_in(await guest.look()) for guest in (ann, bob)]
    await watcher.look()
    assert anns
    assert all(card not in str(sent) for card in anns)
    assert all(card in str(sent) for card in bobs)
    assert all(card not in json.dumps(watcher.frames + ann.frames) for card in bobs)
