import random
from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.duel.content import starting
from game.duel.rules import computer, moves, opening
from game.duel.rules.commands import DrawCard, EndTurn
from game.duel.rules.settings import Settings
from game.duel.simulation import Series
from tests.duel.table import creature, spell, table
from tests.duel.test_random_matches import odd_deck

both_levels = pytest.mark.parametrize("level", ["easy", "hard"])


def take_turn(match, level="hard"):
    turn, made = match.turn, []
    while match.turn == turn and not match.result:
        for move in computer.think(match.as_seen(), level, f"seed{len(made)}"):
            moves.make(match, move)
            made.append(move)
    return made


def odd_settings(chance):
    ranges = {
        "health": (1, 40),
        "opening_hand": (0, 12),
        "cards_a_turn": (1, 3),
        "first_mana": (0, 12),
        "mana_growth": (0, 3),
        "max_mana": (1, 20),
        "draw_cost": (0, 3),
        "reserve": (0, 9),
        "board_size": (1, 7),
        "hand_size": (1, 12),
    }
    return Settings(**{name: chance.randint(*ends) for name, ends in ranges.items()})


@both_levels
def test_plans_are_legal_and_end_with_the_turn_a_draw_or_the_win(level):
    for seed in range(60):
        chance = random.Random(seed)
        deck = odd_deck(chance)[: chance.randint(1, 30)] if seed % 4 else starting.DECK
        match = opening.classic(
            deck, odd_settings(chance) if seed % 3 else Settings(), Dice(str(seed))
        )
        while not match.result:
            side = match.own
            *steps, last = computer.think(match.as_seen(), level, str(chance.random()))
            for move in steps:
                assert not isinstance(move, DrawCard | EndTurn), seed
                moves.make(match, move)
                assert not match.result, seed
            assert side.deck or not isinstance(last, DrawCard), seed
            moves.make(match, last)
            assert match.result or isinstance(last, DrawCard | EndTurn), seed
            assert side.health, seed


@both_levels
def test_hidden_cards_change_nothing_and_nor_does_thinking(level):
    chance = random.Random(1)
    match = opening.classic(starting.DECK, Settings(), Dice("hidden"))
    while not match.result:
        other = match.copy()
        hidden, held = other.enemy.hand + other.enemy.deck, len(other.enemy.hand)
        chance.shuffle(hidden)
        chance.shuffle(other.own.deck)
        other.enemy.hand, other.enemy.deck = hidden[:held], hidden[held:]
        seen = match.as_seen()
        plan = computer.think(seen, level, "same")
        assert repr(seen) == repr(match.as_seen())
        assert computer.think(other.as_seen(), level, "same") == plan
        for move in plan:
            moves.make(match, move)


@both_levels
@pytest.mark.parametrize("cards_left", [0, 1])
def test_it_does_not_draw_itself_to_death(level, cards_left):
    we, _ = table()
    we.side.health, we.side.deck = 1, we.deck[:cards_left]
    for seed in "abcdef":
        assert computer.think(we.match.as_seen(), level, seed) == [EndTurn()]


def test_it_stops_paying_for_cards_sooner_when_its_deck_is_being_buried():
    we, _ = table()
    we.side.deck = we.deck[:8]
    assert computer.think(we.match.as_seen(), "hard", "") == [DrawCard()]
    we.side.buried = 8
    assert computer.think(we.match.as_seen(), "hard", "") == [EndTurn()]


def test_hard_beats_easy_from_either_side():
    for hard, levels in enumerate([("hard", "easy"), ("easy", "hard")]):
        results = Series(starting.DECK, Settings(), levels).run(20)
        assert sum(it.outcome.winner == hard for it in results) >= 16


def test_easy_beats_random_moves():
    wins = 0
    for seed in range(40):
        dice, easy = Dice(str(seed)), seed % 2
        match = opening.classic(starting.DECK, Settings(), dice)
        while not match.result:
            if match.active == easy:
                take_turn(match, "easy")
            else:
                moves.make(match, dice.pick(moves.legal(match)))
        wins += match.result.winner == easy
    assert wins >= 30


def test_hard_finds_a_win_that_takes_two_spells_the_reserve_and_an_attack():
    hand = [spell("big", 6, cost=4), spell("small", 2, cost=3), creature("bait", 9, 9)]
    we, they = table([creature("ogre", 5, 5)], [creature("wall", 9, 2, "taunt")], hand)
    we.side.mana, we.side.reserve, they.side.health = 5, 2, 11
    take_turn(we.match)
    assert we.match.result.winner == 0


def test_hard_gives_up_a_good_creature_to_stay_alive():
    def theirs_after(health):
        we, they = table([creature("ogre", 12, 3)], [creature("imp", 3, 1, "archer")])
        we.side.health, we.side.mana, they.side.health = health, 0, 13
        take_turn(we.match)
        return they.board

    assert (theirs_after(health=30), theirs_after(health=3)) == ({"imp": 1}, {})


def test_hard_hides_behind_a_weak_taunt_when_it_must():
    def played(health):
        hand = [creature("ogre", 6, 6, cost=3), creature("wall", 0, 1, "taunt", cost=3)]
        we, _ = table([], [creature("brute", 4, 9)], hand)
        we.side.health, we.side.mana = health, 3
        take_turn(we.match)
        return list(we.board)

    assert (played(health=30), played(health=4)) == (["ogre"], ["wall"])


def test_hard_fills_its_mana_with_two_creatures_rather_than_the_dearest():
    hand = [creature("big", 5, 5, cost=3), *(creature(name, 4, 4, cost=2) for name in "ab")]
    we, _ = table(hand=hand)
    we.side.mana = 4
    take_turn(we.match)
    assert set(we.board) == {"a", "b"}


def test_hard_kills_with_an_attack_that_brings_three_together_for_its_spell():
    theirs = [creature(name, 5, 2, "flying") for name in "abc"]
    theirs.insert(1, creature("gap", 0, 5))
    we, they = table([creature("ogre", 5, 5)], theirs, [spell("storm", 2, "area")])
    we.side.mana = 1
    take_turn(we.match)
    assert they.board == {}


def test_hard_draws_with_spare_mana_before_it_commits_to_anything():
    we, _ = table([creature("ogre", 5, 5)], hand=[creature("dog", 3, 3, cost=2)])
    we.side.mana = 3
    assert computer.think(we.match.as_seen(), "hard", "") == [DrawCard()]
    we.side.mana = 2
    assert DrawCard() not in take_turn(we.match)


def test_hard_spends_the_reserve_only_on_what_is_worth_it():
    def reserve_after(card):
        we, _ = table(hand=[replace(card, cost=3)])
        we.side.mana, we.side.reserve = 0, 3
        take_turn(we.match)
        return we.reserve

    assert (reserve_after(creature("rat", 1, 1)), reserve_after(creature("ogre", 5, 5))) == (3, 0)
