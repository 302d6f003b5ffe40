"""A party whose members leave, drop out and return."""

import pytest

from game.forest.rules import blows, stream
from game.forest.rules.commands import GiveUp, Leave, Pause, ReadNote, Resume
from game.forest.rules.names import MOMENTS, TICK
from tests.forest.test_room import Party
from tests.rooms import seats


def with_the_first_down(players=2):
    party = Party(players)
    party.hood(1).build.health, party.hood(1).at = 0, party.hood(2).at + 300
    return party


@pytest.mark.parametrize("reason", ["left", "dropped", "idle", "moved"])
def test_a_fallen_player_who_returns_first_waits_for_the_one_who_stands(reason):
    party = with_the_first_down()
    party.game.leave(1, reason)
    party.game.leave(2, reason)
    party.come(1)
    party.wait(600)
    assert (party.view()["phase"], party.view()["paused"]) == ("running", True)
    party.come(2)
    party.wait(1)
    assert party.view()["tick"] >= 20
    assert party.hood(2).safe_until > party.game.run.world.now


def test_the_fallen_may_stop_waiting_once_nobody_who_stands_has_a_seat():
    party = with_the_first_down(3)
    party.hood(3).build.health = 0
    seats.set_away(party.game, 2, True)
    assert party.tries(1, GiveUp()) == "not_alone"
    party.game.leave(2, "dropped")
    assert party.view()["ending"] is None
    assert (party.tries(1, GiveUp()), party.game.unsaved["ending"]) == ("ok", "fallen")


def test_the_last_one_left_can_pause_and_give_up():
    party = Party(2)
    party.tries(2, Leave())
    assert (party.tries(1, Pause()), party.view()["paused"]) == ("ok", True)
    assert (party.tries(1, GiveUp()), party.view()["ending"]) == ("ok", "gave_up")


def test_a_pause_outlasts_a_friends_return_and_either_may_lift_it():
    party = Party(2)
    party.tries(2, Leave())
    party.tries(1, Pause())
    party.come(2)
    assert (party.view(2)["paused"], party.view(2)["pause_asked"]) == (True, True)
    assert (party.tries(2, Resume()), party.view()["paused"]) == ("ok", False)
    assert party.tries(1, Pause()) == "not_alone"


def test_a_totem_does_not_wait_for_one_who_leaves():
    party = Party(2)
    party.reach_totem()
    party.choose(1)
    party.tries(2, Leave())
    assert party.view()["level"] == 2


def test_a_saved_totem_does_not_wait_for_one_who_has_not_returned():
    party = Party(2)
    party.reach_totem()
    party.choose(1)
    assert party.reloaded(1).view()["level"] == 2


def test_a_totem_keeps_the_choices_of_a_party_that_has_all_left():
    party = Party(2)
    party.reach_totem()
    for slot in 1, 2:
        party.tries(slot, Leave())
    party.come(2)
    party.wait(600)
    assert (party.view(2)["choosing"], party.view(2)["seconds_to_choose"]) == ([0, 1], None)


def test_the_first_totems_clock_starts_when_the_note_has_been_read():
    party = Party(2)
    party.reach_totem()
    for slot in 1, 2:
        party.tries(slot, ReadNote(reading=True))
    party.wait(10)
    party.tries(1, ReadNote(reading=False))
    party.wait(10)
    assert (party.view()["seconds_to_choose"], party.view()["reading"]) == (None, [1])
    party.tries(2, ReadNote(reading=False))
    party.wait(29.9)
    assert party.view()["choosing"] == [0, 1]
    party.wait(0.2)
    assert party.view()["level"] == 2
    party.reach_totem()
    assert party.tries(1, ReadNote(reading=True)) == "no_note"


def test_a_reader_holds_the_party_up_for_30_s_at_most():
    party = Party(2)
    party.reach_totem()
    party.tries(2, ReadNote(reading=True))
    party.wait(30)
    assert party.tries(2, ReadNote(reading=True)) == "no_note"
    party.wait(30.1)
    assert party.view()["level"] == 2


def test_a_pick_by_lot_is_told_until_the_next_pick():
    party = Party(2)
    party.reach_totem()
    party.choose(1)
    party.wait(31)
    chose, slow = party.view()["party"]
    assert (chose["by_lot"], slow["by_lot"]) == ([], [*slow["actives"], *slow["passives"]])
    party.reach_totem()
    party.choose(2)
    assert party.view(2)["you"]["by_lot"] == []


def test_a_fall_is_told_to_a_friend_far_away_even_in_a_full_frame():
    party = Party(2)
    world = party.game.run.world
    party.hood(2).at += 3000
    for _ in range(50):
        world.show("kill", party.hood(1).at)
    blows.harm(world, party.hood(2), 1000)
    party.wait(TICK)
    frame = party.game.news.streams[1]
    count = stream.HEADER.unpack_from(frame)[7]
    moments = list(frame[-count * stream.MOMENT.itemsize :])
    assert [MOMENTS.index("fell"), 1] in [moments[n : n + 2] for n in range(0, len(moments), 8)]
