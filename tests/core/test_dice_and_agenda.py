from collections import Counter
from math import inf

import pytest

from game.core.agenda import Agenda
from game.core.dice import Dice


def rolls(dice, times=20):
    return [dice.fraction() for _ in range(times)]


def test_the_seed_decides_the_rolls():
    assert rolls(Dice("a")) == rolls(Dice("a")) != rolls(Dice("b"))


def test_saved_dice_roll_on_where_they_stopped():
    dice = Dice("a")
    first = rolls(dice)
    assert rolls(Dice(dice.seed, dice.rolls)) == rolls(dice) != first


def test_fractions_spread_evenly_from_0_to_1():
    tenths = Counter(int(roll * 10 // 1) for roll in rolls(Dice("a"), 5000))
    assert set(tenths) == set(range(10))
    assert all(400 < times < 600 for times in tenths.values())


def test_between_includes_both_ends():
    dice = Dice("a")
    assert {dice.between(3, 5) for _ in range(100)} == {3, 4, 5}


def test_pick_reaches_every_option():
    dice = Dice("a")
    assert {dice.pick("xyz") for _ in range(100)} == set("xyz")


def test_weighted_follows_the_weights():
    dice = Dice("a")
    drawn = Counter(dice.weighted([("never", 0), ("rare", 1), ("common", 3)]) for _ in range(4000))
    assert set(drawn) == {"rare", "common"}
    assert drawn["rare"] == pytest.approx(1000, abs=100)


def test_shuffled_keeps_the_options_and_changes_their_order():
    options = list(range(20))
    shuffled = Dice("a").shuffled(options)
    assert shuffled != options == sorted(shuffled)


def test_ids_do_not_repeat_within_or_across_seeds():
    assert len({dice.new_id() for dice in (Dice("a"), Dice("b")) for _ in range(500)}) == 1000


def planned(**times):
    agenda = Agenda()
    for key, when in times.items():
        agenda.set(key, when)
    return agenda


def test_the_earliest_entry_comes_first_and_an_empty_agenda_is_never_due():
    agenda = planned(late=9, early=2)
    assert agenda.next_due == 2
    assert [agenda.pop(), agenda.pop()] == [("early", 2), ("late", 9)]
    assert agenda.next_due == inf


def test_of_equal_times_the_one_set_first_comes_first():
    agenda = planned(b=1, c=1, a=1)
    agenda.set("b", 1)
    assert [agenda.pop()[0] for _ in range(3)] == ["c", "a", "b"]


def test_setting_a_key_again_moves_it():
    agenda = planned(a=1, b=5)
    agenda.set("a", 7)
    assert agenda.next_due == 5
    assert [agenda.pop(), agenda.pop()] == [("b", 5), ("a", 7)]


def test_a_cancelled_entry_is_no_longer_due():
    agenda = planned(a=1, b=5)
    agenda.cancel("a")
    agenda.cancel("unknown")
    assert ("a" in agenda, "b" in agenda, agenda.next_due) == (False, True, 5)
