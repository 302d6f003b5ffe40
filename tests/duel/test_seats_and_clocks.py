"""B1, B4 and B12, leaving, and what comes after the end."""

import json

import pytest

from game.core.contract import Refusal
from game.duel import saved
from game.duel.rules.commands import AutoAttack, Concede, DrawCard, EndTurn, JoinQueue, Rematch
from game.rooms.frames import Chat
from tests.duel.room import NAMES, load, match_room, new_record


def ended(room, name):
    return [(it["winner"], it["reason"]) for it in room.of_type(name, "game_ended")]


@pytest.mark.parametrize(("numbers", "most"), [({}, 20), ({"spectators": 2}, 2)])
def test_b1_two_players_and_up_to_20_spectators(numbers, most):
    room = match_room(**numbers)
    for number in range(most):
        room.watch(f"fan{number}", 10 + number)
    with pytest.raises(Refusal, match=f"At most {most}"):
        room.watch()
    assert [it["name"] for it in room.state("fan0")["players"]] == ["ann", "bob"]


def test_b4_the_clock_ends_a_turn_after_120_s_whatever_is_done_in_it():
    room = match_room()
    room.wait(100)
    assert room.send("ann", DrawCard()) == "ok"
    assert room.state("bob")["seconds_left"] == 20
    room.wait(19.9)
    assert room.send("bob", EndTurn()) == "not_your_turn"
    room.wait(0.1)
    assert (room.state("bob")["active"], room.state("bob")["seconds_left"]) == ("bob", 120)


def test_two_turns_in_a_row_that_run_out_with_no_action_forfeit():
    room = match_room(turn_seconds=10)
    for acts in False, True, False:
        if acts:
            room.send("ann", DrawCard())
        room.wait(10)
        assert room.send("bob", EndTurn()) == "ok"
    assert ended(room, "bob") == []
    room.wait(10)
    assert ended(room, "ann") == ended(room, "bob") == [("bob", "idle")]


def test_a_dropped_player_has_60_s_and_the_other_sees_the_countdown():
    room = match_room()
    room.drop("bob")
    assert room.state("ann")["players"][1]["away"] == 60
    room.wait(59)
    room.connect(2)
    assert room.state("ann")["players"][1]["away"] is None
    room.drop("bob")
    room.wait(59.9)
    assert ended(room, "ann") == []
    room.wait(0.1)
    assert ended(room, "ann") == [("ann", "absent")]
    assert room.send("ann", Rematch()) == "opponent_gone"


@pytest.mark.parametrize("back", [True, False])
@pytest.mark.parametrize(("name", "player", "left"), [("ann", 1, 90), ("bob", 2, 120)])
def test_a_player_whom_the_servers_cut_off_loses_neither_time_nor_the_match(
    name, player, left, back
):
    room, other = match_room(), NAMES[3 - player]
    room.wait(30)
    room.table.isolated = lambda: True
    room.drop(name, cut_off=True)
    room.wait(600)
    assert (room.state(other)["paused"], ended(room, other)) == (True, [])

    room.table.isolated = lambda: False
    if back:
        room.connect(player)
        assert (room.state(name)["active"], room.state(name)["seconds_left"]) == (name, left)
        room.wait(left)
        assert room.state(name)["active"] == other
    else:
        room.wait(1)
        assert ended(room, other) == [(other, "absent")]


def reloaded(room):
    return load(saved.restore("m1", json.loads(json.dumps(saved.snapshot(room.game.record)))))


def test_after_a_restart_the_clock_stands_until_a_player_is_back():
    before = match_room()
    before.wait(30)
    room = reloaded(before)
    room.wait(50)
    room.connect(2)
    assert room.state("bob")["seconds_left"] == 90
    room.connect(1)
    room.wait(90)
    assert room.state("bob")["turn"] == 2


def test_a_turn_is_not_spent_while_its_player_reconnects_to_a_reloaded_match():
    room = reloaded(match_room())
    room.connect(2)
    room.wait(9)
    room.connect(1)
    assert (room.state("ann")["seconds_left"], room.state("ann")["paused"]) == (120, False)

    room = reloaded(room)
    room.connect(2)
    room.wait(30)
    room.connect(1)
    assert room.state("ann")["seconds_left"] == 100


def test_a_match_agreed_elsewhere_is_lost_only_by_a_player_who_came_to_it():
    def ending(*comers):
        record = new_record(rated=False)
        record.wager = True
        for it in record.duellists:
            it.awaited = True
        room = load(record)
        for player in comers:
            room.connect(player)
        room.drop("bob")
        room.wait(60)
        return record.match.result

    assert ending() == ending(1) == (None, "abandoned")
    assert ending(1, 2) == (0, "absent")


def test_spectators_are_told_of_a_rematch():
    room = match_room()
    room.watch()
    room.send("bob", Concede())
    room.send("ann", Rematch())
    assert room.state("eve")["next_match"] is None
    room.send("bob", Rematch())
    assert room.state("eve")["next_match"] == room.of_type("ann", "game_started")[0]["match"]


def test_a_match_to_which_nobody_returns_costs_no_rating():
    room = reloaded(match_room())
    room.wait(60)
    assert (room.game.record.match.result, room.game.record.new_skills) == (
        (None, "abandoned"),
        None,
    )
    assert room.table.empty


def test_either_player_concedes_at_any_time_and_ratings_move():
    room = match_room()
    assert room.send("bob", JoinQueue()) == "in_match"
    assert room.send("bob", Concede()) == "ok"
    assert [it["type"] for it in room.frames["ann"][-2:]] == ["game_state", "game_ended"]
    winner, loser = (it["rating_change"] for it in room.state("ann")["players"])
    assert winner == -loser > 0
    assert room.send("ann", EndTurn()) == room.send("ann", Concede()) == "match_over"


def test_a_kicked_player_loses():
    room = match_room()
    room.table.kick(1)
    room.flush()
    assert ended(room, "bob") == [("bob", "kicked")]


def test_a_rematch_takes_both_and_is_not_rated():
    room = match_room()
    room.send("ann", Concede())
    room.send("ann", Rematch())
    room.send("ann", Rematch())
    assert (room.state("bob")["players"][0]["rematch"], room.table.passing) == ("asked", [])
    room.send("bob", Rematch())
    [pairing] = room.game.starter.unsaved
    assert (pairing.players, pairing.rated) == ((1, 2), False)
    assert [it.destination for it in room.table.passing] == [pairing.match] * 2


def test_b12_spectators_hear_the_players_but_no_player_hears_them_on_any_socket():
    room = match_room()
    room.watch("eve")
    room.watch("ann-again", player=1)
    room.send("eve", Chat("play the dragon"))
    room.send("bob", Chat("hello"))
    room.drop("ann")
    room.connect(1)
    heard = {it: [line["text"] for line in room.of_type(it, "chat_message")] for it in room.frames}
    assert heard.pop("eve") == ["play the dragon", "hello"]
    assert list(heard.values()) == [["hello"]] * 3
    assert [line["text"] for line in room.frames["ann"][-1]["chat"]] == ["hello"]


def test_auto_attack_with_nobody_ready_changes_nothing():
    room = match_room()
    before = room.state("ann")
    assert (room.send("ann", AutoAttack()), room.state("ann")) == ("ok", before)


def test_the_computer_is_asked_through_an_errand_that_holds_no_secret():
    room = match_room(computer="easy")
    room.send("ann", EndTurn())
    while room.state("ann")["active"] == "Computer":
        for errand in room.game.news.errands:
            seen = errand.work.args[0]
            assert {it.card.slug for it in seen.enemy.hand + seen.own.deck} == {"unknown"}
            errand.done(errand.work())
        room.game.news.errands.clear()
        room.wait(1)
    assert (room.state("ann")["turn"], room.now < 60) == (3, True)


def test_a_plan_that_comes_after_its_turn_is_dropped():
    room = match_room(computer="easy", turn_seconds=10)
    room.send("ann", EndTurn())
    [errand] = room.game.news.errands
    room.wait(10)
    errand.done([EndTurn()])
    room.wait(5)
    assert room.state("ann")["turn"] == 3


def test_a_player_who_was_away_at_the_end_comes_back_to_the_result():
    room = match_room()
    room.drop("ann")
    room.send("bob", Concede())
    with pytest.raises(Refusal, match="cannot be left yet"):
        room.table.release(1)
    room.connect(1)
    assert (room.state("ann")["result"]["winner"], ended(room, "ann")) == (0, [("ann", "conceded")])
    room.table.release(1)
    assert room.table.seat_of(1) is None


def test_a_seat_at_the_result_outlasts_a_cut_and_so_does_the_wish_for_a_rematch():
    room = match_room()
    room.send("bob", Concede())
    room.send("ann", Rematch())
    room.drop("ann")
    room.wait(59)
    assert room.state("bob")["players"][0]["rematch"] == "asked"
    assert (room.send("bob", Rematch()), room.table.passing) == ("ok", [])
    room.connect(1)
    assert [it.players for it in room.game.starter.unsaved] == [(1, 2)]


def test_a_player_has_left_the_result_after_60_s_away():
    room = match_room()
    room.send("bob", Concede())
    room.drop("ann")
    assert [room.state("bob")["players"][0][it] for it in ("rematch", "away")] == [None, 60]
    room.wait(60)
    assert [room.state("bob")["players"][0][it] for it in ("rematch", "away")] == ["gone", None]
    assert room.send("bob", Rematch()) == "opponent_gone"


def test_a_match_that_began_just_before_a_wagers_summons_is_called_off_for_it():
    room = match_room()
    room.game.receive(1, {"match": "wager", "version": 1})
    room.table.collect()
    assert (room.game.record.match.result, room.game.record.new_skills) == (
        (None, "abandoned"),
        None,
    )
    assert [(it.slot, it.destination) for it in room.table.passing] == [(1, "wager")]


def test_a_move_brings_one_state_and_then_its_ok():
    room = match_room()
    before = len(room.frames["ann"])
    room.send("ann", DrawCard())
    assert [it["type"] for it in room.frames["ann"][before:]] == ["events", "game_state", "ok"]
