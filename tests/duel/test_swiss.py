"""Pairing and standings, over seeded tournaments in which players drop out and come back."""

from collections import Counter
from random import Random

import pytest

from game.duel.rules import swiss
from game.duel.rules.swiss import Game


def rounds(size, seed, drop_outs):
    """Yields each round's players, the games before it, and its pairs."""
    chance, players, games = Random(f"{size} {seed}"), list(range(1, size + 1)), []
    results = ["first", "second"] * 3 + ["draw", "neither"] * drop_outs
    for _ in range(swiss.rounds_for(size)):
        present = [it for it in players if not drop_outs or chance.random() > 0.25]
        pairs = swiss.pair(players, present, games)
        yield present, games[:], pairs
        games += [Game(a, b, chance.choice(results) if b else "first") for a, b in pairs]


def has_fresh_pairing(left, met):
    return not left or any(
        has_fresh_pairing([it for it in left[1:] if it != other], met)
        for other in left[1:]
        if frozenset((left[0], other)) not in met
    )


def test_the_number_of_rounds():
    assert [swiss.rounds_for(it) for it in (3, 4, 5, 8, 9, 16)] == [2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize("size", range(3, 17))
def test_all_present_play_once_byes_go_round_and_no_pairing_repeats_needlessly(size):
    for seed in range(12):
        for present, games, pairs in rounds(size, seed, drop_outs=True):
            assert sorted(it for pair in pairs for it in pair if it) == present
            byes = Counter(it.first for it in games if it.second is None)
            due = [it for it in present if byes[it] == min(byes[each] for each in present)]
            resting = [a for a, b in pairs if b is None]
            assert len(resting) == len(present) % 2
            assert set(resting) <= set(due)
            met = {frozenset(it[:2]) for it in games}
            if any(b and frozenset((a, b)) in met for a, b in pairs):
                for bye in due if resting else [None]:
                    assert not has_fresh_pairing([it for it in present if it != bye], met)


@pytest.mark.parametrize("size", range(3, 17))
def test_with_no_drop_outs_nobody_meets_twice_and_at_most_one_wins_every_game(size):
    for seed in range(3):
        *_, (players, games, pairs) = rounds(size, seed, drop_outs=False)
        games += [Game(a, b, "first") for a, b in pairs]
        assert len({frozenset(it[:2]) for it in games}) == len(games)
        assert sum(not it.losses for it in swiss.standings(players, games)) <= 1


def test_winners_meet_winners_and_the_last_has_the_bye():
    games = [Game(1, 2, "second"), Game(3, 4, "first"), Game(5, 6, "first"), Game(7, None, "first")]
    assert swiss.pair(range(1, 8), range(1, 8), games) == [(2, 3), (5, 7), (1, 4), (6, None)]


def test_the_last_two_meet_again_if_they_must():
    assert swiss.pair([1, 2, 3], [1, 2], [Game(1, 2, "second"), Game(3, None, "first")]) == [(2, 1)]


def test_ties_go_to_opponents_points_then_the_game_between_then_the_lot():
    def order(players, *games):
        return [it.player for it in swiss.standings(players, [Game(*it) for it in games])]

    assert order([1, 2, 3], (1, None, "first"), (2, 3, "first"), (3, None, "first")) == [2, 3, 1]
    ring = (1, 2, "second"), (3, 4, "first"), (2, 3, "second"), (1, 4, "first")
    assert order([1, 2, 3, 4], *ring) == [3, 2, 1, 4]
    assert order([1, 2], (1, 2, "second"), (1, None, "first")) == [2, 1]
    assert order([2, 1], (1, 2, "draw")) == [2, 1]


def test_a_draw_is_a_point_each_and_a_table_that_nobody_came_to_is_none():
    table = swiss.standings([1, 2, 3, 4], [Game(1, 2, "neither"), Game(3, 4, "draw")])
    assert table[::2] == [(3, 1, 1, 0, 1, 0), (1, 0, 0, 0, 0, 1)]
