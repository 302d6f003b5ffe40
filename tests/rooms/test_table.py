"""Timers and waiting commands. A table reads no clock, so time is whatever a test says."""

import json
from math import inf

import pytest

from game.core.contract import Refusal
from game.rooms import frames
from game.rooms.mail import Visitor
from game.rooms.outbox import Outbox
from game.rooms.table import Table
from tests.rooms.toy import GRACE_SECONDS, IDLE_SECONDS, Hop, Quit, Toy, Wave

ANN, ANN_AGAIN = Visitor("first tab", 7, "ann"), Visitor("second tab", 7, "ann")


@pytest.fixture
def table():
    table = Table(Toy(), {}, Outbox("room"), now=0)
    table.sit(ANN, 1, (ANN.player, 0))
    said(table)
    return table


def said(table):
    """The events since the last call, and the first tab's answers and close code."""
    envelope = table.outbox.seal(table.view)
    events = json.loads(envelope["public"])["events"] if envelope["public"] else []
    answers = []
    for socket, payload, is_state in envelope["direct"]:
        if socket == ANN.socket and isinstance(payload, int):
            answers.append(payload)
        elif socket == ANN.socket and not is_state:
            frame = json.loads(payload)
            answers.append((frame.get("id"), frame.get("code", frame["type"])))
    return events, answers


def order(table, *commands):
    for command in commands:
        table.order(ANN.socket, command)


def left(reason, at):
    return [{"kind": "left", "reason": reason, "at": at}]


def test_early_commands_wait_in_order_and_hold_back_those_behind_them(table):
    order(table, Hop(id=1), Hop(id=2), Wave(id=3), Hop(id=4), Hop(id=5))
    assert said(table)[1] == [(1, "ok"), (5, "too_fast")]
    assert table.next_due() == 1
    table.advance(0.999)
    assert said(table) == ([], [])
    table.advance(1)
    assert said(table)[1] == [(2, "ok"), (3, "ok")]


def test_a_late_wake_up_does_not_slow_the_commands_that_waited(table):
    order(table, Hop(), Hop(), Hop())
    table.advance(2.5)
    assert [event["at"] for event in said(table)[0]] == [0, 1, 2]


def test_chat_does_not_wait_behind_the_games_commands(table):
    order(table, Hop(), Hop(id=1), frames.Chat("hello", id=2))
    assert said(table)[1] == [(2, "ok")]


def test_a_dropped_seat_lasts_its_grace_and_its_waiting_commands_never_happen(table):
    order(table, Hop(), Hop())
    said(table)
    table.drop(ANN.socket)
    table.advance(GRACE_SECONDS - 0.001)
    assert (said(table), list(table.seats)) == (([], []), [1])
    table.advance(GRACE_SECONDS)
    assert said(table)[0] == left("dropped", GRACE_SECONDS)
    assert (table.empty, table.vacated, table.next_due()) == (True, [1], inf)


def test_coming_back_ends_the_grace(table):
    table.drop(ANN.socket)
    table.advance(GRACE_SECONDS - 1)
    table.connect(ANN_AGAIN, table.seat_of(ANN.player))
    table.advance(3 * GRACE_SECONDS)
    assert table.seats[1].visitor == ANN_AGAIN


def test_a_seat_that_was_loaded_with_nobody_in_it_gets_the_same_grace():
    game = Toy()
    game.join(2, (ANN.player, 0))
    table = Table(game, {2: ANN.player}, Outbox("room"), now=50)
    table.advance(10 * GRACE_SECONDS)
    assert said(table)[0] == left("dropped", 50 + GRACE_SECONDS)


def test_a_game_may_keep_a_seat_past_its_grace_and_refuse_to_release_it(table):
    table.game.locked_until = GRACE_SECONDS + 30
    with pytest.raises(Refusal, match="cannot be left"):
        table.release(ANN.player)
    table.drop(ANN.socket)
    table.advance(2 * GRACE_SECONDS)
    assert said(table)[0] == left("dropped", GRACE_SECONDS + 30)


def test_a_command_puts_idleness_off_but_a_ping_does_not(table):
    table.advance(10)
    order(table, Wave())
    table.advance(20)
    order(table, frames.Ping())
    said(table)
    table.advance(2 * IDLE_SECONDS)
    assert said(table) == (left("idle", 10 + IDLE_SECONDS), [(None, "idle"), frames.LEFT])


def test_a_replaced_tab_has_its_waiting_commands_answered_and_its_drop_ignored(table):
    order(table, Hop(), Hop(id=1))
    table.connect(ANN_AGAIN, table.seats[1])
    assert said(table)[1] == [(1, "not_here"), (None, "replaced"), frames.REPLACED]
    order(table, Quit(id=2))
    table.drop(ANN.socket)
    table.advance(2 * GRACE_SECONDS)
    assert said(table) == ([], [(2, "not_here")])


def test_the_timers_of_one_who_left_do_not_touch_the_next_in_that_slot(table):
    order(table, Quit())
    table.advance(IDLE_SECONDS - 1)
    table.sit(Visitor("other", 8, "bob"), 1, (8, 0))
    table.advance(IDLE_SECONDS + 1)
    assert table.seats[1].player == 8


def test_commands_sent_right_behind_a_leave_are_answered_before_the_close(table):
    order(table, Quit(id=1), Wave(id=2))
    assert said(table)[1] == [(1, "ok"), (2, "not_here"), frames.LEFT]


def test_a_connection_that_resumes_does_not_take_the_seat_from_a_newer_tab(table):
    newer = Visitor("newer tab", ANN.player, "ann", since=ANN.since + 1)
    table.connect(newer, seat := table.seat_of(ANN.player))
    with pytest.raises(Refusal, match="Another tab"):
        table.connect(Visitor("older tab", ANN.player, "ann", ANN.since, 1), seat, resume=True)
    assert seat.visitor is newer
