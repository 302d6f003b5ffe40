"""Matches on a real server, from the queue to the replay."""

import pytest

from tests.harness.waiting import until
from tests.server.duels import connect, enters, play_out, set_rules, start, take_turn


@pytest.fixture(autouse=True)
def _quick_matches(stage):
    set_rules(stage)


def kinds(client):
    return [frame["type"] for frame in client.frames if frame["type"] not in ("ok", "hall_state")]


def test_b10_two_from_the_queue_play_to_the_end_and_are_rated_once(stage):
    accounts, (first, second) = start(stage, "join_queue")
    state = first.state
    assert kinds(first)[:2] == ["game_started", "game_state"]
    assert first.frame("game_started")["match"] == state["match"] == second.state["match"]
    assert (state["turn"], state["active"]) == (1, accounts[0].name)
    assert ["hand" in it for it in state["players"]] == [True, False]
    first.do("draw_card")
    assert second.until(lambda: second.state["players"][0]["hand_size"] == 5)

    winner = play_out(first, second)["result"]["winner"]
    for client in first, second:
        assert client.frame("game_ended")["winner"] == accounts[winner].name
    shown = [1000 + it["rating_change"] for it in first.state["players"]]
    first.do("join_queue")
    first.until(lambda: first.state["match"] is None)
    assert (first.state["queued"], first.state["rating"]) == (True, shown[0])
    second.do("join_queue")
    assert [it["rating"] for it in enters(first).state["players"]] in (shown, shown[::-1])
    for line in "joined the queue", f"match {state['match']} started", "turn 2", "ended (slain)":
        assert line in stage.site.log


def test_a_player_is_put_back_in_the_match_and_a_second_tab_takes_over(stage):
    (ann, _), (first, second) = start(stage)
    again = connect(stage, ann).joined()
    assert again.state["players"] == first.state["players"]
    assert first.closed() == 4002
    again.do("concede")
    again.close()
    second.until(lambda: second.state["players"][0]["away"])
    back = connect(stage, ann, query="?rejoin=1").joined()
    assert back.state["result"] == {"winner": 1, "reason": "conceded"}
    assert second.look()["players"][0]["rematch"] is None
    back.close()
    assert connect(stage, ann).joined().state["match"] is None
    second.until(lambda: second.state["players"][0]["rematch"] == "gone")
    assert connect(stage, ann, query="?rejoin=1").joined().state["match"] is None


def test_a_new_socket_gets_a_result_that_its_player_has_not_seen(stage):
    (ann, _), (first, second) = start(stage)
    first.close()
    second.until(lambda: second.state["players"][0]["away"])
    second.do("concede")
    assert connect(stage, ann).frame("game_ended")["winner"] == ann.name


def test_one_player_starts_at_most_30_games_at_once(stage):
    client = connect(stage, stage.hero("ann"))
    answers = [client.tries("challenge", code=f"code-{number}") for number in range(30)]
    assert answers == ["ok"] * 30
    assert client.tries("play_computer") == client.tries("join_queue") == "too_many_rooms"


def test_a_rematch_keeps_both_sockets(stage):
    _, clients = start(stage)
    old = clients[0].state["match"]
    clients[0].do("concede")
    for client in clients:
        client.do("rematch")
    assert len({enters(client, but=old).state["match"] for client in clients}) == 1


def test_after_the_result_a_challenge_or_a_new_socket_leads_to_a_new_match(stage):
    (ann, _), (first, second) = start(stage)
    old = first.state["match"]
    assert kinds(first) == ["game_started", "game_state"]
    first.do("concede")
    again = connect(stage, ann).joined()
    assert again.state["match"] is None
    for client in again, second:
        client.do("challenge", code="once-more")
    assert enters(again).state["match"] == enters(second, but=old).state["match"]


def test_the_clock_ends_the_turn_of_an_absent_player(stage):
    set_rules(stage, turn_seconds=2)
    _, (first, second) = start(stage)
    first.close()
    assert second.event("turn_ended", player=0)["timed_out"]


def test_the_21st_spectator_is_told_and_a_spectator_can_only_chat(stage):
    _, (first, _) = start(stage)
    match, fans = first.state["match"], stage.heroes(3, "fan")
    gallery = [connect(stage, fans[number % 3], match).joined() for number in range(20)]
    late = connect(stage, fans[2], match)
    assert (late.closed(), late.frames[0]["code"]) == (4004, "match_full")

    fan, card = gallery[0], first.state["players"][0]["hand"][0]["id"]
    assert not any("hand" in it for it in fan.state["players"])
    for command in "end_turn", "concede", "draw_card", "auto_attack", "rematch", "join_queue":
        assert fan.tries(command) == "watching"
    assert fan.tries("play_card", card=card) == "watching"
    assert fan.tries("attack", attacker=card, target="hero") == "watching"
    fan.do("chat_message", text="go on")
    assert gallery[1].frame("chat_message")["watcher"]
    assert (first.look()["turn"], "chat_message" in kinds(first)) == (1, False)


@pytest.mark.parametrize("match", ["nothing", "hall"])
def test_there_is_no_watching_what_is_no_match(stage, match):
    connect(stage, ann := stage.hero("ann")).joined()
    connect(stage, ann, match).frame("error", code="no_such_match")


def test_the_computer_takes_its_turn(stage):
    set_rules(stage, health=30)
    client = connect(stage, stage.hero("ann"))
    client.do("play_computer", level="hard")
    if enters(client).state["you"] == 0:
        client.do("end_turn")
    assert not client.event("turn_ended", player=1 - client.state["you"])["timed_out"]
    client.do("concede")
    assert client.frame("game_ended")["winner"] == "Computer (hard)"


def test_a_match_and_its_replay_keep_their_cards_when_those_are_edited(stage):
    (ann, _), (first, second) = start(stage)
    match = first.state["match"]
    assert stage.http(f"/duel/{match}/replay.json").status == 404
    rename = "from django.db.models import F; Card.objects.update(description=F('name'), cost={})"
    stage.site.shell(rename.format("F('cost') + 50"))
    try:
        last = play_out(first, second)
        steps = stage.http(f"/duel/{match}/replay.json").json["steps"]
    finally:
        stage.site.shell(rename.format("F('cost') - 50"))
    assert steps[-1]["state"]["result"] == last["result"]
    assert all("hand" in it for step in steps for it in step["state"]["players"])
    told = [event for step in steps[1:] for event in step["events"]]
    assert [it for it in told if it["kind"] != "received" or it["player"] == 0] == first.events
    assert max(it["card"]["cost"] for it in told if "card" in it) < 50
    assert stage.site.query("Step.objects.filter(match=pk).count()", pk=match) == 0

    connect(stage, ann).joined().close()
    until(lambda: stage.site.query("Seat.objects.filter(player=pk).count()", pk=ann.id) == 0)
    stage.site.shell("Player.objects.filter(pk=pk).delete()", pk=ann.id)
    assert stage.http(f"/duel/{match}/replay.json").json["steps"] == steps


def test_a_guest_sets_a_name_between_matches(stage):
    guest, member = stage.hero("guest"), stage.hero("member")
    stage.site.shell("Player.objects.filter(pk=pk).update(is_guest=True)", pk=guest.id)
    client = connect(stage, guest)
    assert connect(stage, member).tries("set_name", name="Other") == "not_a_guest"
    assert client.tries("set_name", name=member.name.upper()) == "name_taken"
    assert client.tries("set_name", name="<b>") == "bad_name"
    client.do("set_name", name=f"Гость{guest.id}")
    client.do("play_computer")
    state = enters(client).state
    assert state["players"][state["you"]]["name"] == f"Гость{guest.id}"
    client.do("chat_message", text="hi")
    assert client.frame("chat_message")["from"] == f"Гость{guest.id}"
    assert client.tries("set_name", name="Again") == "in_match"
    client.do("concede")


def test_after_sigkill_a_match_resumes_with_all_that_was_acknowledged(own_stage):
    stage, site = own_stage, own_stage.site
    set_rules(stage, health=30, turn_seconds=120)
    accounts, clients = start(stage)
    for client in *clients, *clients:
        take_turn(client)
    clients[0].do("draw_card")
    before = [client.look() for client in clients]
    site.kill()

    site.start()
    clients = [connect(stage, account).joined() for account in accounts]
    for old, client in zip(before, clients, strict=True):
        new = client.look()
        assert (new["players"], new["legal"], new["turn"]) == (old["players"], old["legal"], 5)
    play_out(*clients)
    steps = stage.http(f"/duel/{new['match']}/replay.json").json["steps"]
    turns = [it["turn"] for step in steps for it in step["events"] if it["kind"] == "turn_started"]
    assert turns == list(range(1, len(turns) + 1))
    assert "Traceback" not in site.log
