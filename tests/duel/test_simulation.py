from collections import Counter
from dataclasses import replace

import pytest

from game.duel.rules.settings import Settings
from game.duel.simulation import Series, deck_with
from tests.duel.table import creature, spell

A, B, C, NEW = (creature(name, 1, 1) for name in ("a", "b", "c", "new"))
DECK = [A] * 4 + [B] * 3 + [C]


@pytest.mark.parametrize(
    ("wanted", "copies"),
    [
        ({}, {A: 4, B: 3, C: 1}),
        ({NEW: 3}, {A: 2, B: 2, C: 1, NEW: 3}),
        ({C: 2}, {A: 3, B: 3, C: 2}),
        ({A: 0}, {B: 4, C: 4}),
        ({NEW: 8}, {NEW: 8}),
    ],
)
def test_a_trial_deck_keeps_its_size(wanted, copies):
    assert Counter(deck_with(DECK, wanted)) == copies


@pytest.mark.parametrize("wanted", [{NEW: 9}, {A: 1, B: 1, C: 1}])
def test_a_trial_deck_that_cannot_keep_its_size_is_refused(wanted):
    with pytest.raises(ValueError, match="8"):
        deck_with(DECK, wanted)


def test_only_cards_that_left_the_deck_count_as_drawn():
    deck = [spell(f"doom-{number}", 99) for number in range(30)]
    played = Series(deck, Settings(extra_cards=2)).play(0)
    assert (played.outcome.winner, played.turns) == (0, 1)
    assert [len(it) for it in (*played.outcome.drawn, *played.cards)] == [4, 5, 1, 0]


def test_a_match_that_would_not_end_is_called_a_draw():
    played = Series([creature("rock", 0, 1)] * 30, Settings(cards_a_turn=0)).play(0)
    assert (played.outcome.winner, played.endless) == (None, True)


def test_the_seed_and_the_number_decide_the_match():
    series = Series(
        [creature(f"c{it}", it % 5, 3) for it in range(30)], Settings(), ("easy", "easy")
    )
    first, second = series.run(2)
    assert first == series.play(0) != second
    assert replace(series, seed="other").play(0) != first
