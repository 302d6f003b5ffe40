"""B2, B3 and B5 to B8, and the defaults that bound a match."""

from itertools import pairwise

import pytest

from game.duel.content import starting
from game.duel.rules import views
from game.duel.rules.cards import SURCHARGES, Card
from tests.duel.table import PAWN, creature, deal, next_round, spell, table


def test_b2_each_has_30_health_and_3_of_30_cards_and_draws_one_a_turn():
    first, second = deal(starting.DECK)
    assert (first.health, len(first.hand), len(first.deck)) == (30, 4, 26)
    assert (second.health, len(second.hand), len(second.deck)) == (30, 3, 27)
    first.ends_turn()
    assert (len(second.hand), len(second.deck), len(first.hand)) == (4, 26, 4)


def test_b3_mana_starts_at_3_grows_to_10_and_refills():
    first, second = deal()
    seen = []
    for _ in range(10):
        for player in first, second:
            seen.append(player.mana)
            player.side.mana = 0
            player.ends_turn()
    assert seen[::2] == seen[1::2] == [3, 4, 5, 6, 7, 8, 9, 10, 10, 10]


def test_b3_an_extra_card_costs_1_mana():
    first, _ = deal()
    for _ in range(3):
        first.draws()
    assert (first.mana, len(first.hand)) == (0, 7)
    first.draws(then="not_enough_mana")


def test_the_numbers_of_b2_and_b3_are_settings():
    numbers = {"health": 12, "opening_hand": 1, "cards_a_turn": 2, "draw_cost": 2}
    first, second = deal([PAWN] * 9, first_mana=2, mana_growth=3, max_mana=4, **numbers)
    first.draws()
    assert (first.health, len(first.hand), len(first.deck), first.mana) == (12, 4, 5, 0)
    next_round(first, second)
    assert first.mana == 4


def test_b5_whoever_destroys_the_other_hero_wins():
    we, they = table([creature("giant", 29, 1), creature("rat", 5, 1)])
    we.attacks("giant")
    assert we.match.result is None
    we.attacks("rat")
    assert (they.health, we.match.result) == (0, (0, "slain"))


def test_both_heroes_dead_at_once_is_a_draw():
    we, they = table([creature("giant", 30, 1)])
    we.side.health = 0
    we.attacks("giant")
    assert (they.health, we.match.result) == (0, (None, "slain"))


def test_b6_a_creature_stays_and_attacks_once_a_turn_from_its_next_turn_on():
    we, they = table(hand=[creature("wolf", 3, 2, cost=4)])
    we.plays("wolf")
    assert (we.board, we.hand, we.mana) == ({"wolf": 2}, [], 1)
    we.attacks("wolf", then="not_ready")
    next_round(we, they)
    we.attacks("wolf")
    we.attacks("wolf", then="not_ready")
    assert (they.health, we.board) == (27, {"wolf": 2})


def test_b6_a_spell_takes_effect_once_on_a_chosen_enemy():
    we, they = table([PAWN], [creature("ox", 9, 5)], [spell("bolt", 4), spell("spark", 2)])
    we.plays("bolt", then="needs_target")
    we.plays("bolt", "pawn", then="bad_target")
    we.plays("bolt", "ox")
    we.plays("bolt", "ox", then="no_such_card")
    we.plays("spark", "hero")
    assert (they.board, they.health, we.board, we.hand) == ({"ox": 1}, 28, {"pawn": 1}, [])


def test_b7_a_card_is_data_and_plays_with_no_code_of_its_own():
    card = Card("imp", "Имп", "creature", 1, 2, 3, ("flying",), "epic", "Small.", emoji="👹")
    assert Card.from_face(card.face) == card
    first, _ = deal([card] * 30)
    first.plays(first.side.hand[0].id)
    assert card.face.items() <= views.board(first.match, hands=())[0]["board"][0].items()


def test_b8_twelve_playable_cards_use_all_ten_abilities():
    cards = list(starting.COPIES)
    assert (len(cards), len(starting.DECK), {card.fault for card in cards}) == (12, 30, {None})
    assert {ability for card in cards for ability in card.abilities} == set(SURCHARGES)
    assert sum(card.type == "spell" for card in cards) >= 2
    copies = [
        [count for card, count in starting.COPIES.items() if card.rarity == rarity]
        for rarity in ("common", "rare", "epic", "legendary")
    ]
    assert all(min(commoner) >= max(rarer) for commoner, rarer in pairwise(copies))


@pytest.mark.parametrize(
    ("card", "cost"),
    [
        (creature("guard", 2, 4, "taunt", "shield"), 3),
        (creature("gnat", 1, 1), 0),
        (creature("gnat", 1, 1, "poison"), 2),
        (creature("all", 5, 5, *SURCHARGES), 3 + 15),
    ],
)
def test_the_suggested_cost_follows_from_stats_and_surcharges(card, cost):
    assert card.suggested_cost == cost


def test_attacker_and_target_hurt_each_other_at_once_but_a_hero_does_not_hit_back():
    we, they = table([creature("wolf", 3, 2), creature("rat", 1, 1)], [creature("boar", 2, 3)])
    we.attacks("wolf", "boar")
    we.attacks("rat")
    assert (we.board, they.board) == ({"rat": 1}, {})


def test_a_creature_with_no_attack_neither_attacks_nor_hits_back():
    we, they = table([creature("wall", 0, 5), PAWN], [creature("fence", 0, 5, "poison")])
    we.attacks("wall", then="not_ready")
    we.attacks("pawn", "fence")
    assert (we.board, they.board) == ({"wall": 5, "pawn": 1}, {"fence": 4})


def test_only_ones_own_creatures_attack_and_only_the_enemy():
    we, _ = table([PAWN, creature("rat", 1, 1)], [creature("boar", 2, 3)])
    we.attacks("boar", "pawn", then="no_such_creature")
    we.attacks("pawn", "rat", then="bad_target")
    we.attacks("pawn", "hero:0", then="bad_target")


def test_the_second_player_spends_the_reserve_when_they_choose_and_once():
    first, second = deal(reserve=3, extra_cards=1, extra_health=2)
    assert (first.reserve, len(second.hand), second.health) == (0, 4, 32)
    first.ends_turn()
    second.holds(creature("ogre", 5, 5, cost=5), creature("ox", 5, 5, cost=6))
    second.plays("ogre", then="not_enough_mana")
    second.plays("ogre", reserve=True)
    assert (second.mana, second.reserve) == (0, 1)
    next_round(second, first)
    second.plays("ox", reserve=True, then="not_enough_mana")
    second.draws(reserve=True)
    assert (second.mana, second.reserve) == (3, 1)


def test_a_side_holds_7_creatures_and_a_new_one_stands_where_it_is_put():
    we, _ = table([creature(name, 1, 1) for name in "abcdef"], hand=[PAWN, creature("x", 1, 1)])
    we.plays("pawn", position=1)
    we.plays("x", then="board_full")
    assert (list(we.board), we.hand, we.mana) == (["a", "pawn", *"bcdef"], ["x"], 4)


def test_with_10_in_hand_a_paid_draw_is_refused_and_the_turns_card_is_lost():
    we, they = table(hand=[PAWN] * 10)
    deck = len(we.deck)
    we.draws(then="hand_full")
    next_round(we, they)
    assert (len(we.hand), len(we.deck)) == (10, deck - 1)


def test_an_empty_deck_hurts_more_with_every_draw_and_can_kill():
    first, second = deal([PAWN] * 4, health=6)
    first.draws()
    first.draws()
    assert first.health == 3
    next_round(first, second)
    assert first.match.result == (1, "slain")
