"""Commands that race or wait, and changes from outside a realm."""

import socket

import pytest

from tests.harness.stage import carried, tiles
from tests.harness.waiting import until


def steps(client, slot):
    return [it["x"] for it in client.events if it["kind"] == "moved" and it["slot"] == slot]


def test_nine_see_each_of_each_others_steps_once_and_in_order(stage):
    nine = [stage.join(account) for account in stage.heroes(9)]
    sent = [(client, client.send("move", direction="east")) for _ in range(4) for client in nine]
    assert {client.answer(command) for client, command in sent} == {"ok"}
    for client in nine:
        client.look()
        assert [steps(client, slot) for slot in range(1, 10)] == [[1, 2, 3, 4]] * 9


def test_early_steps_wait_in_order_and_a_fifth_is_too_fast(stage):
    stage.site.tune(step_seconds=0.5)
    client = stage.join(stage.hero("ann"))
    ways = "east", "east", "west", "east", "east", "east"
    sent = [client.send("move", direction=way) for way in ways]
    assert [client.answer(command) for command in sent] == ["ok"] * 5 + ["too_fast"]
    assert steps(client, 1) == [1, 2, 1, 2, 3]


def test_a_pick_up_waits_for_the_steps_before_it(stage):
    stage.draw("@ . . T")
    client = stage.join(stage.hero("ann"))
    for _ in range(3):
        client.send("move", direction="east")
    assert client.tries("pick_up") == "ok"


def test_of_two_who_grab_one_treasure_one_gets_it(stage):
    stage.draw("@ T T T T T")
    both = [stage.join(account) for account in stage.heroes(2)]
    chests = [treasure["id"] for treasure in both[0].state["treasures"]]
    for _ in chests:
        both.reverse()
        for client in both:
            client.walk("east")
        grabs = [(client, client.send("pick_up")) for client in both]
        assert sorted(client.answer(grab) for client, grab in grabs) == ["nothing_here", "ok"]
    assert sorted(item for client in both for item in carried(client.look())) == sorted(chests)
    assert both[0].state["treasures"] == []
    stage.audit()


@pytest.mark.parametrize("steps_first", [0, 2])
def test_a_giver_who_disconnects_in_mid_gift_neither_loses_nor_doubles_it(stage, steps_first):
    stage.site.tune(step_seconds=0.3)
    ann, bob = stage.hero("ann", ["oak-club"]), stage.hero("bob")
    giver, receiver = stage.join(ann), stage.join(bob)
    [gift] = carried(giver.state)
    # Behind steps, the gift is still waiting its turn when the connection goes.
    for way in ["east", "west"][:steps_first]:
        giver.send("move", direction=way)
    giver.send("give", item=gift, to=2)
    giver.socket.socket.shutdown(socket.SHUT_RDWR)
    receiver.event("hero_changed", slot=1, changes={"away": True})

    held = [carried(stage.join(ann).state), carried(receiver.look())]
    given = any(event["kind"] == "gave" for event in receiver.events)
    assert held == ([[], [gift]] if given else [[gift], []])
    assert [[item["id"] for item in stage.me(it)["backpack"]] for it in (ann, bob)] == held
    stage.audit()


def test_healthz(stage):
    assert stage.http("/healthz") == (200, "ok\n")
    assert stage.http("/metrics", headers={"Authorization": "Bearer "}).status == 404


def test_me_is_the_hero_as_its_socket_shows_it(stage):
    stage.draw("@ T")
    client = stage.join(ann := stage.hero("ann"))
    client.walk("east")
    client.do("pick_up")
    me, you = stage.me(ann), client.look()["you"]
    assert me == you
    assert (me["slot"], me["experience"], len(me["backpack"])) == (1, 10, 1)
    assert stage.http("/api/v1/me", headers={"Cookie": stage.log_in(ann)}).json == me


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer dgn_wrong"}])
def test_me_needs_a_login(stage, headers):
    assert stage.http("/api/v1/me", headers=headers).status == 401


def edit_hero(stage, account, **fields):
    code = "from game.dungeon.game_type import edit_hero; edit_hero(player, fields)"
    stage.site.shell(code, player=account.id, fields=fields)


def test_an_edit_reaches_a_playing_hero_and_outlasts_its_next_saves(stage):
    stage.draw("@ T")
    client = stage.join(ann := stage.hero("ann"))
    edit_hero(stage, ann, level=3)
    client.until(lambda: any(it.get("changes", {}).get("level") == 3 for it in client.events))
    client.walk("east")
    client.do("pick_up")
    client.do("leave")
    me = stage.me(ann)
    assert (me["level"], me["experience"], me["attack"]) == (3, 410, 60)


def test_an_edit_to_a_hero_who_is_not_playing_applies_at_once(stage):
    edit_hero(stage, ann := stage.hero("ann"), experience=100)
    assert stage.me(ann)["level"] == 2
    assert stage.join(ann).state["you"]["level"] == 2


def test_a_redrawn_map_reaches_a_running_realm(stage):
    stage.draw("@ . T")
    client = stage.join(stage.hero("ann", ["oak-club"]))
    [club] = carried(client.state)
    client.do("drop", item=club)
    code = "row = Map.objects.get(pk=slug); row.text = '# . . M'; row.save()"
    stage.site.shell(code, slug=stage.map)

    client.until(lambda: client.state["map"]["rows"] == ["#..."])
    assert tiles(client.state) == {1: (1, 0)}
    assert [(it["id"], it["x"]) for it in client.state["treasures"]] == [(club, 1)]
    assert [minion["x"] for minion in client.state["minions"]] == [3]
    assert client.tries("move", direction="west") == "blocked"
    stage.audit()


def test_a_position_is_saved_without_anything_of_value_happening(stage):
    stage.join(ann := stage.hero("ann")).walk("east", "east")
    until(lambda: stage.site.query("Hero.objects.get(pk=player).x", player=ann.id) == 2)
