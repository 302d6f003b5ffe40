import json

import pytest

from game.duel.balance import Balance, Outcome, margin, tally


def outcome(first, second, winner):
    return Outcome((frozenset(first.split()), frozenset(second.split())), winner)


FOUR = [
    outcome("warrior dragon", "warrior", 0),
    outcome("warrior", "warrior dragon", 1),
    outcome("warrior dragon", "warrior viper", None),
    outcome("warrior", "warrior viper", 0),
]


def test_a_card_is_judged_by_the_sides_that_drew_it_and_a_draw_counts_half():
    balance = tally(iter(FOUR))
    assert (balance.matches, balance.first_wins) == (4, 2.5 / 4)
    rates = {slug: (it.drawn, it.win_rate, it.without) for slug, it in balance.cards.items()}
    assert rates == {
        "dragon": (3, 2.5 / 3, 1.5 / 5),
        "viper": (2, 0.5 / 2, 3.5 / 6),
        "warrior": (8, 0.5, None),
    }


def test_five_points_is_the_bound_and_is_within_it():
    def winning(first):
        return tally([outcome("a", "b", int(number >= first)) for number in range(100)])

    fair = [winning(first).first_fair for first in (44, 45, 55, 56)]
    assert fair == [False, True, True, False]
    assert [winning(first).cards["b"].fair for first in (44, 45, 55, 56)] == fair
    assert [winning(first).cards["a"].fair_gap for first in (52, 53)] == [True, False]


def test_the_margin_narrows_with_more_matches_and_is_wide_for_a_short_streak():
    assert margin(0.5, 10_000) == pytest.approx(0.0098, abs=1e-4)
    assert margin(1, 3) == pytest.approx((1 - 0.4385) / 2, abs=1e-4)


def test_no_matches_say_nothing():
    balance = tally([])
    assert (balance.matches, balance.cards, balance.first_margin) == (0, {}, 0.5)


def test_figures_are_read_back_as_they_were_stored_unless_they_are_newer():
    stored = json.loads(json.dumps(tally(FOUR).json))
    assert Balance.read(stored) == tally(FOUR)
    with pytest.raises(ValueError, match="version"):
        Balance.read(stored | {"version": 2})
