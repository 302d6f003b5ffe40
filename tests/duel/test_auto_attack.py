"""B11."""

import random

import pytest

from game.duel.rules import lethal, moves, search
from game.duel.rules.auto_attack import auto_attack
from game.duel.rules.commands import Attack
from tests.duel.table import creature, table


def attacked(ours, theirs, health=30):
    we, they = table(ours, theirs)
    they.side.health = health
    auto_attack(we.match)
    return we, they


def test_a_win_comes_before_the_best_trade():
    we, they = attacked([creature("ogre", 5, 9)], [creature("prize", 8, 1)], health=5)
    assert (we.match.result.winner, they.board) == (0, {"prize": 1})


def test_a_win_may_need_just_the_right_creatures_to_clear_a_taunt():
    ours = [creature("ogre", 6, 9), creature("rat", 1, 1), creature("dog", 2, 1)]
    we, _ = attacked(ours, [creature("wall", 5, 3, "taunt")], health=6)
    assert we.match.result.winner == 0


def test_a_win_may_need_a_kill_that_brings_a_taunt_within_the_area_of_a_flyer():
    ours = [creature("dragon", 3, 9, "flying", "area"), creature("bow", 1, 1, "archer")]
    ours += [creature("ogre", 9, 9)]
    theirs = [creature("left", 0, 3, "taunt"), creature("owl", 0, 9, "flying")]
    theirs += [creature("bat", 0, 1, "flying"), creature("right", 0, 3, "taunt")]
    we, _ = attacked(ours, theirs, health=9)
    assert we.match.result.winner == 0


def test_a_good_trade_comes_before_the_hero_and_takes_the_smallest_creature_that_will_do():
    ours = [creature("ogre", 7, 7), creature("dog", 2, 7)]
    we, they = attacked(ours, [creature("imp", 3, 2)])
    assert (we.board, they.board, they.health) == ({"ogre": 7, "dog": 4}, {}, 23)


def test_two_creatures_share_a_kill():
    ours = [creature("left", 3, 6), creature("right", 3, 6)]
    we, they = attacked(ours, [creature("priest", 2, 6, "healer")])
    assert (we.board, they.board) == ({"left": 4, "right": 4}, {})


@pytest.mark.parametrize("theirs", [creature("bait", 4, 1), creature("rock", 1, 20)])
def test_the_hero_comes_before_a_bad_trade_or_a_mere_wound(theirs):
    we, they = attacked([creature("ogre", 7, 4)], [theirs])
    assert (we.board, they.health) == ({"ogre": 4}, 23)


def test_area_goes_where_it_kills_most():
    theirs = [creature("big", 1, 9), *(creature(name, 1, 2) for name in "abc")]
    _, they = attacked([creature("ogre", 2, 9, "area")], theirs)
    assert they.board == {"big": 9}


def test_a_creature_attacks_even_if_a_taunt_will_kill_it():
    we, they = attacked([creature("rat", 1, 1)], [creature("wall", 5, 9, "taunt")])
    assert (we.board, they.board) == ({}, {"wall": 8})


def crowd(chance, ours, theirs):
    """Ready attackers before a row that is mostly Taunts."""

    def cards(name, count, **odds):
        for number in range(count):
            abilities = [it for it, odd in odds.items() if chance.random() < odd]
            yield creature(
                f"{name}{number}", chance.randint(1, 5), chance.randint(1, 6), *abilities
            )

    return table(
        cards("a", ours, breakthrough=0.25, area=0.25, flying=0.15, archer=0.15, poison=0.1),
        cards("b", theirs, taunt=0.6, flying=0.25, shield=0.2, stealth=0.1, rebirth=0.1),
    )


def most_damage(match, known):
    """To the hero, by trying every attack in every order."""
    key = tuple((it.id, it.health, it.attacks) for side in match.sides for it in side.board)
    if key not in known:
        attacks = [it for it in moves.legal(match) if isinstance(it, Attack)]
        reached = [search.after(match, it) for it in attacks]
        known[key] = max(
            (match.enemy.health - it.enemy.health + most_damage(it, known) for it in reached),
            default=0,
        )
    return known[key]


def test_it_wins_whenever_brute_force_can_and_every_ready_creature_attacks():
    through_taunts = 0
    for seed in range(200):
        chance = random.Random(seed)
        we, they = crowd(chance, chance.randint(2, 4), chance.randint(1, 4))
        they.side.health = 99
        most = most_damage(we.match, {})
        through_taunts += most > lethal.damage(lethal.unstopped(we.match))
        for health in {most, most + 1} - {0}:
            match = we.match.copy()
            match.enemy.health = health
            auto_attack(match)
            assert bool(match.result) == (health == most), seed
            assert match.result or not any(it.attacks for it in match.own.board), seed
    assert through_taunts > 30


def test_on_full_boards_every_ready_creature_attacks():
    for seed in range(30):
        we, _ = crowd(random.Random(seed), 7, 7)
        auto_attack(we.match)
        assert we.match.result or not any(it.attacks for it in we.side.board), seed
