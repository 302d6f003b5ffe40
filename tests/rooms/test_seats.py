"""Timers and waiting commands. Seats read no clock, so time is whatever a test says."""

import json
from math import inf

import pytest

from game.core.contract import Refusal
from game.rooms import frames
from game.rooms.engine.outbox import Outbox
from game.rooms.engine.queue import Client
from game.rooms.engine.seats import Seats
from tests.rooms.toy import GRACE_SECONDS, IDLE_SECONDS, Hop, Quit, Toy, Wave, frames_in

ANN, ANN_AGAIN = Client("first tab", 7, "ann"), Client("second tab", 7, "ann")


@pytest.fixture
def seats():
    seats = Seats(Toy(), {}, Outbox("room"), now=0)
    seats.sit(ANN, 1, (ANN.player, 0))
    said(seats)
    return seats


def said(seats):
    """The events since the last call, and the first tab's answers and close code."""
    broadcast = seats.outbox.seal(seats.view, seats.listener)
    events = json.loads(broadcast["public"])["events"] if broadcast["public"] else []
    parts = broadcast["direct"].get(ANN.session, [])
    replies = [it for it in frames_in(parts) if "state" not in it]
    answers = [(it.get("id"), it.get("code", it["type"])) for it in replies]
    return events, answers + [code for kind, code in parts if kind == "close"]


def order(seats, *commands):
    for command in commands:
        seats.apply(ANN.session, command)


def left(reason, at):
    return [{"kind": "left", "reason": reason, "at": at}]


def test_early_commands_wait_in_order_and_hold_back_those_behind_them(seats):
    order(seats, Hop(id=1), Hop(id=2), Wave(id=3), Hop(id=4), Hop(id=5))
    assert said(seats)[1] == [(1, "ok"), (5, "too_fast")]
    assert seats.next_due() == 1
    seats.advance(0.999)
    assert said(seats) == ([], [])
    seats.advance(1)
    assert said(seats)[1] == [(2, "ok"), (3, "ok")]


def test_a_late_wake_up_does_not_slow_the_commands_that_waited(seats):
    order(seats, Hop(), Hop(), Hop())
    seats.advance(2.5)
    assert [event["at"] for event in said(seats)[0]] == [0, 1, 2]


def test_chat_does_not_wait_behind_the_games_commands(seats):
    order(seats, Hop(), Hop(id=1), frames.Chat("hello", id=2))
    assert said(seats)[1] == [(2, "ok")]


def test_a_dropped_seat_lasts_its_grace_and_its_waiting_commands_never_happen(seats):
    order(seats, Hop(), Hop())
    said(seats)
    seats.drop(ANN.session)
    seats.advance(GRACE_SECONDS - 0.001)
    assert (said(seats), list(seats.by_slot)) == (([], []), [1])
    seats.advance(GRACE_SECONDS)
    assert said(seats)[0] == left("dropped", GRACE_SECONDS)
    assert (seats.empty, seats.vacated, seats.next_due()) == (True, [1], inf)


def test_coming_back_ends_the_grace(seats):
    seats.drop(ANN.session)
    seats.advance(GRACE_SECONDS - 1)
    seats.connect(ANN_AGAIN, seats.seat_of(ANN.player))
    seats.advance(3 * GRACE_SECONDS)
    assert seats.by_slot[1].client == ANN_AGAIN


def test_a_seat_that_was_loaded_with_nobody_in_it_gets_the_same_grace():
    game = Toy()
    game.join(2, (ANN.player, 0))
    seats = Seats(game, {2: ANN.player}, Outbox("room"), now=50)
    seats.advance(10 * GRACE_SECONDS)
    assert said(seats)[0] == left("dropped", 50 + GRACE_SECONDS)


def test_a_game_may_keep_a_seat_past_its_grace_and_refuse_to_release_it(seats):
    seats.game.locked_until = GRACE_SECONDS + 30
    with pytest.raises(Refusal, match="cannot be left"):
        seats.release(ANN.player)
    seats.drop(ANN.session)
    seats.advance(2 * GRACE_SECONDS)
    assert said(seats)[0] == left("dropped", GRACE_SECONDS + 30)


def test_a_command_puts_idleness_off_but_a_ping_does_not(seats):
    seats.advance(10)
    order(seats, Wave())
    seats.advance(20)
    order(seats, frames.Ping())
    said(seats)
    seats.advance(2 * IDLE_SECONDS)
    assert said(seats) == (left("idle", 10 + IDLE_SECONDS), [(None, "idle"), frames.LEFT])


def test_a_replaced_tab_has_its_waiting_commands_answered_and_its_drop_ignored(seats):
    order(seats, Hop(), Hop(id=1))
    seats.connect(ANN_AGAIN, seats.by_slot[1])
    assert said(seats)[1] == [(1, "not_here"), (None, "replaced"), frames.REPLACED]
    order(seats, Quit(id=2))
    seats.drop(ANN.session)
    seats.advance(2 * GRACE_SECONDS)
    assert said(seats) == ([], [(2, "not_here")])


def test_the_timers_of_one_who_left_do_not_touch_the_next_in_that_slot(seats):
    order(seats, Quit())
    seats.advance(IDLE_SECONDS - 1)
    seats.sit(Client("other", 8, "bob"), 1, (8, 0))
    seats.advance(IDLE_SECONDS + 1)
    assert seats.by_slot[1].player == 8


def test_commands_sent_right_behind_a_leave_are_answered_before_the_close(seats):
    order(seats, Quit(id=1), Wave(id=2))
    assert said(seats)[1] == [(1, "ok"), (2, "not_here"), frames.LEFT]


def test_a_connection_that_resumes_does_not_take_the_seat_from_a_newer_tab(seats):
    newer = Client("newer tab", ANN.player, "ann", since=ANN.since + 1)
    seats.connect(newer, seat := seats.seat_of(ANN.player))
    with pytest.raises(Refusal, match="Another tab"):
        seats.connect(Client("older tab", ANN.player, "ann", ANN.since, 1), seat, resume=True)
    assert seat.client is newer
