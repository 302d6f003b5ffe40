"""Abilities that meet, on one card or across the table, and what spells make of them."""

import pytest

from tests.duel.table import PAWN, creature, next_round, spell, table

OX = creature("ox", 2, 6)
OGRE = creature("ogre", 3, 9, "area")
ASP = creature("asp", 1, 9, "poison")
OWL, ARCHER = creature("owl", 2, 9, "flying"), creature("archer", 2, 9, "archer")


def test_stealth_and_taunt_the_taunt_counts_only_once_it_is_revealed():
    we, they = table([OX], [creature("shade", 1, 5, "stealth", "taunt")])
    assert we.targets_of("ox") == ["hero"]
    we.ends_turn()
    they.attacks("shade")
    they.ends_turn()
    assert we.targets_of("ox") == ["shade"]


def test_stealth_and_area_the_hidden_neighbour_is_spared_and_nobody_is_hit_in_its_place():
    row = [PAWN, creature("thief", 1, 1, "stealth"), OX]
    we, they = table([creature("ogre", 3, 9, "area", "poison")], row, [spell("storm", 2, "area")])
    we.attacks("ogre", "ox")
    we.plays("storm", "ox")
    we.ends_turn()
    assert they.board == {"pawn": 1, "thief": 1}


def test_stealth_and_flying_not_even_an_archer_finds_it():
    we, _ = table([ARCHER, OWL], [creature("ghost", 1, 1, "stealth", "flying")])
    assert we.targets_of("archer") == we.targets_of("owl") == ["hero"]


def test_stealth_and_archer_shooting_reveals_it_too():
    we, they = table([creature("sniper", 1, 5, "stealth", "archer")], [OX])
    we.attacks("sniper")
    we.ends_turn()
    assert they.targets_of("ox") == ["sniper", "hero"]


def test_stealth_and_healer_it_heals_without_being_revealed():
    we, they = table([creature("monk", 1, 1, "stealth", "healer")], [OX])
    we.side.health = 20
    we.ends_turn()
    assert (we.health, they.targets_of("ox")) == (21, ["hero"])


def test_stealth_and_rebirth_it_comes_back_hidden():
    we, they = table([creature("ghost", 1, 1, "stealth", "rebirth")], [OX])
    we.attacks("ghost", "ox")
    we.plays("ghost")
    we.ends_turn()
    assert they.targets_of("ox") == ["hero"]


def test_taunt_on_the_ground_stops_neither_flyers_nor_archers_nor_spells():
    we, they = table([OWL, ARCHER], [creature("guard", 1, 5, "taunt")], [spell("bolt", 4)])
    we.attacks("owl")
    we.attacks("archer")
    we.plays("bolt", "hero")
    assert they.health == 22


def test_taunt_in_the_air_stops_flyers_and_archers_but_not_the_ground():
    we, _ = table([OWL, ARCHER, OX], [creature("roc", 1, 5, "taunt", "flying")])
    assert [we.targets_of(it) for it in we.board] == [["roc"], ["roc"], ["hero"]]


def test_taunt_and_area_those_beside_the_taunt_are_hit_all_the_same():
    we, they = table([OGRE], [PAWN, creature("guard", 1, 5, "taunt")])
    we.attacks("ogre", "guard")
    assert they.board == {"guard": 2}


def test_taunt_and_breakthrough_the_second_blow_is_free_once_the_taunt_has_fallen():
    we, they = table([creature("ram", 3, 9, "breakthrough")], [creature("guard", 1, 3, "taunt")])
    we.attacks("ram", "guard")
    we.attacks("ram")
    assert they.health == 27


@pytest.mark.parametrize("abilities", [(), ("rebirth",)])
def test_breakthrough_has_no_second_blow_once_the_attacker_has_died(abilities):
    we, _ = table([creature("ram", 1, 2, "breakthrough", *abilities)], [OX])
    we.attacks("ram", "ox")
    we.attacks("ram", then="no_such_creature")
    if abilities:
        we.plays("ram")
        we.attacks("ram", then="not_ready")


def test_breakthrough_and_shield_each_blow_is_lessened():
    we, they = table([creature("ram", 3, 9, "breakthrough")], [creature("golem", 0, 9, "shield")])
    we.attacks("ram", "golem")
    we.attacks("ram", "golem")
    assert they.board == {"golem": 5}


def test_flying_and_archer_it_flies_and_takes_no_blow_in_return():
    we, they = table([creature("harpy", 1, 3, "flying", "archer")], [OWL, OX])
    we.attacks("harpy", "owl")
    we.ends_turn()
    assert (we.board, they.targets_of("ox")) == ({"harpy": 3}, ["hero"])


def test_area_reaches_a_flying_neighbour_and_from_the_air_those_on_the_ground():
    we, they = table([OGRE, creature("dragon", 1, 9, "flying", "area")], [OX, OWL])
    we.attacks("ogre", "ox")
    we.attacks("dragon", "owl")
    assert they.board == {"ox": 2, "owl": 5}


def test_area_does_not_spread_a_blow_in_return():
    we, _ = table([PAWN, OX], [OGRE])
    we.attacks("ox", "ogre")
    assert we.board == {"pawn": 1, "ox": 3}


def test_area_and_shield_a_shielded_neighbour_takes_less():
    we, they = table([OGRE], [OX, creature("golem", 0, 9, "shield")])
    we.attacks("ogre", "ox")
    assert they.board == {"ox": 3, "golem": 7}


def test_area_and_poison_all_three_are_poisoned():
    row = [creature(name, 0, 5) for name in "abcd"]
    we, they = table([creature("fume", 1, 9, "area", "poison")], row)
    we.attacks("fume", "b")
    we.ends_turn()
    assert list(they.board.values()) == [3, 3, 3, 5]


def test_area_and_rebirth_all_who_die_return():
    we, they = table([OGRE], [creature(name, 0, 1, "rebirth") for name in "abc"])
    we.attacks("ogre", "b")
    assert (they.board, they.hand[-3:]) == ({}, ["a", "b", "c"])


def test_shield_and_poison_the_bite_gets_through_and_the_poison_is_not_lessened():
    we, they = table([ASP], [creature("golem", 0, 5, "shield")])
    we.attacks("asp", "golem")
    we.ends_turn()
    assert they.board == {"golem": 3}


def test_shield_lessens_a_blow_in_return_too():
    we, _ = table([creature("golem", 1, 5, "shield")], [OGRE])
    we.attacks("golem", "ogre")
    assert we.board == {"golem": 3}


def test_poison_comes_with_a_blow_in_return_so_an_archer_escapes_it():
    we, they = table([OWL, ARCHER], [creature("wasp", 1, 9, "flying", "poison")])
    we.attacks("owl", "wasp")
    we.attacks("archer", "wasp")
    next_round(we, they)
    assert we.board == {"owl": 7, "archer": 9}


def test_poison_and_healer_healing_offsets_it_but_is_no_cure():
    we, they = table([ASP], [OX, creature("nun", 0, 1, "healer")])
    we.attacks("asp", "ox")
    for _ in range(3):
        we.ends_turn()
        assert they.board["ox"] == 4
        they.ends_turn()
        assert they.board["ox"] == 5


def test_poison_and_rebirth_it_returns_clean():
    we, they = table([ASP], [creature("phoenix", 0, 2, "rebirth")])
    we.attacks("asp", "phoenix")
    we.ends_turn()
    they.plays("phoenix")
    next_round(they, we)
    assert they.board == {"phoenix": 2}


def test_two_healers_heal_each_other_and_the_hero_twice():
    we, _ = table([creature(name, 1, 5, "healer") for name in ("nun", "monk")])
    for hurt in we.side, *we.side.board:
        hurt.health = 1
    we.ends_turn()
    assert (we.health, we.board) == (3, {"nun": 2, "monk": 2})


def test_rebirth_with_a_full_hand_the_card_is_lost():
    we, _ = table([creature("phoenix", 1, 1, "rebirth")], [OX], [PAWN] * 10)
    we.attacks("phoenix", "ox")
    assert (we.board, we.hand, we.spent[-1].id) == ({}, ["pawn"] * 10, "phoenix")


def test_a_spell_with_area_and_poison_hits_and_poisons_three():
    row = [creature(name, 9, 5) for name in "abcd"]
    we, they = table([], row, [spell("plague", 2, "area", "poison")])
    we.plays("plague", "c")
    we.ends_turn()
    assert (list(they.board.values()), we.health) == ([5, 2, 2, 2], 30)


def test_a_spell_with_healer_heals_a_friend_and_with_area_its_neighbours():
    cures = spell("salve", 3, "healer"), spell("rain", 4, "healer", "area")
    we, _ = table([creature(name, 1, 4) for name in "abc"], [OX], cures)
    for hurt in we.side, *we.side.board:
        hurt.health = 1
    we.plays("salve", "ox", then="bad_target")
    we.plays("salve", "hero")
    we.plays("rain", "a")
    assert (we.health, we.board) == (4, {"a": 4, "b": 4, "c": 1})
