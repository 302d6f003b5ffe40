"""Going from realm to realm on one socket, with the hero always in exactly one."""

import pytest

from tests.harness.client import Client
from tests.harness.stage import carried, tiles
from tests.harness.waiting import until


def seats(stage, account):
    return stage.site.query("[it.room_id for it in Seat.objects.filter(player=pk)]", pk=account.id)


def go_down(client):
    client.walk("east")
    return client.travel()


def test_a_hero_goes_down_and_up_again_with_its_things_on_one_socket(stage):
    below = stage.link_floors()
    ann = stage.hero("ann", ["oak-club", "spark"])
    client, stayer = stage.join(ann), stage.join(stage.hero("bob"))
    above, things = client.realm, carried(client.state)

    state = go_down(client)
    assert (state["map"]["slug"], carried(state), tiles(state)) == (below, things, {1: (1, 0)})
    assert seats(stage, ann) == [client.realm]
    assert stayer.event("left", slot=1)["reason"] == "stairs"
    stayer.do("chat_message", text="upstairs only")

    client.walk("west")
    assert tiles(client.travel()) == {1: (1, 0), 2: (0, 0)}
    assert (client.realm, carried(client.state)) == (above, things)
    assert not any(frame["type"] == "chat_message" for frame in client.frames)
    stage.audit()


def test_play_leads_back_to_the_floor_that_the_hero_left_from(stage):
    below = stage.link_floors()
    client = stage.join(ann := stage.hero("ann"))
    go_down(client)
    client.do("leave")
    assert stage.join(ann).state["map"]["slug"] == below


def test_realm_mates_meet_below_though_another_realm_there_is_fuller(stage):
    below = stage.link_floors()
    first, second = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    go_down(first)
    fuller = stage.site.shell(
        "from game.dungeon.realms import open_realm; print(open_realm(slug).pk)", slug=below
    ).strip()
    for stranger in stage.heroes(3):
        stage.join(stranger, fuller)
    assert go_down(second)["realm"] == first.realm != fuller


def test_the_tenth_down_the_stairs_gets_another_realm(stage):
    below = stage.link_floors()
    first, last = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    go_down(first)
    for stranger in stage.heroes(8):
        stage.join(stranger, first.realm)
    state = go_down(last)
    assert (state["map"]["slug"], len(state["heroes"])) == (below, 1)


def test_nine_who_take_the_stairs_at_once_get_nine_slots_in_one_realm(stage):
    stage.link_floors()
    clients = [stage.join(hero) for hero in stage.heroes(9)]
    above = clients[0].realm
    for client in clients:
        client.send("move", direction="east")
        client.send("take_stairs")
    for client in clients:
        client.until(lambda client=client: client.realm != above)
    assert len({client.realm for client in clients}) == 1
    assert sorted(client.slot for client in clients) == list(range(1, 10))


def test_every_command_sent_while_on_the_stairs_gets_one_answer(stage):
    stage.link_floors()
    client = stage.join(stage.hero("ann"))
    client.walk("east")
    client.send("take_stairs")
    answers = [client.tries("debug_state") for _ in range(10)]
    assert set(answers) <= {"ok", "not_here"}
    assert answers[-1] == "ok"


def test_a_link_is_no_way_around_the_minimum_level_and_costs_no_seat(stage):
    stage.link_floors(entry_level=3)
    veteran = stage.join(stage.hero("ann", level=3))
    novice = stage.join(bob := stage.hero("bob"))
    go_down(veteran)
    novice.walk("east")
    assert novice.tries("take_stairs") == "level_too_low"
    assert stage.connect(bob, veteran.realm).frame("error", code="level_too_low")["level"] == 3
    assert stage.join(bob, veteran.realm, watch=True).state["you"] is None
    novice.walk("east")


def test_an_admin_moves_a_playing_hero_to_another_map(stage):
    below = stage.link_floors(entry_level=9)
    client = stage.join(ann := stage.hero("ann"))
    code = "from game.dungeon.game_type import edit_hero; edit_hero(pk, {'map': slug})"
    stage.site.shell(code, pk=ann.id, slug=below)
    client.until(lambda: client.state["map"]["slug"] == below)
    client.walk("east")


def test_a_hero_passed_on_without_a_socket_arrives_and_is_then_let_go(stage):
    below = stage.link_floors()
    stage.site.tune(grace_seconds=2)
    local = stage.join(stage.hero("bob", map_id=below))
    stage.join(ann := stage.hero("ann")).close()
    code = "from game.dungeon.game_type import edit_hero; edit_hero(pk, {'map': slug})"
    stage.site.shell(code, pk=ann.id, slug=below)
    assert local.event("left", slot=2)["reason"] == "dropped"
    assert seats(stage, ann) == []


# Ends the server inside the transaction, or just after it, before any socket has heard.
_DIE = """
import os, django
from django.db import transaction
django.setup()
from game.rooms.storage import seating
from dungeons_site.cli import main

def pass_on(*args, real=seating.pass_on):
    onward = real(*args)
    if os.environ["DIE"] == "before":
        os._exit(9)
    transaction.on_commit(lambda: os._exit(9))
    return onward

seating.pass_on = pass_on
main()
"""


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_server_that_dies_on_the_stairs_leaves_the_hero_in_one_realm(own_stage, when):
    stage, site = own_stage, own_stage.site
    below = stage.link_floors()
    ann = stage.hero("ann", ["oak-club"])
    site.stop()
    site.env["DIE"] = when
    site.start(launcher=["-c", _DIE])
    client = stage.join(ann)
    client.walk("east")
    client.send("take_stairs")
    assert until(site.process.poll) == 9
    assert len(seats(stage, ann)) == 1

    site.start()
    with Client(site, ann.token, f"/ws/dungeon/{client.realm}/?rejoin=1") as back:
        state = back.joined().state
        assert state["map"]["slug"] == (stage.map if when == "before" else below)
        assert (carried(state), len(state["heroes"])) == (carried(client.state), 1)
        assert seats(stage, ann) == [back.realm]
    stage.audit()
