"""K1 to K10, each by itself."""

from tests.duel.table import PAWN, creature, next_round, spell, table

OX, BAT = creature("ox", 2, 6), creature("bat", 2, 6, "flying")


def test_k1_taunt_has_to_be_attacked_first():
    guards = creature("guard", 0, 1, "taunt"), creature("wall", 0, 1, "taunt")
    we, _ = table([creature(name, 1, 1) for name in "abc"], [OX, *guards])
    we.attacks("a", "hero", then="taunt")
    we.attacks("a", "ox", then="taunt")
    we.attacks("a", "wall")
    we.attacks("b", "guard")
    assert we.targets_of("c") == ["ox", "hero"]


def test_k2_breakthrough_attacks_twice_a_turn():
    we, they = table([creature("ram", 3, 9, "breakthrough")], [OX])
    for _ in range(2):
        we.attacks("ram", "ox")
        we.attacks("ram")
        we.attacks("ram", then="not_ready")
        next_round(we, they)
    assert (they.health, they.board, we.board) == (24, {}, {"ram": 5})


def test_k3_stealth_cannot_be_targeted_until_it_attacks():
    we, they = table([OX], [creature("thief", 3, 9, "stealth")], [spell("bolt", 4)])
    we.attacks("ox", "thief", then="hidden")
    we.plays("bolt", "thief", then="hidden")
    we.ends_turn()
    they.attacks("thief", "ox")
    assert they.board == {"thief": 7}
    they.ends_turn()
    we.plays("bolt", "thief")
    assert they.board == {"thief": 3}


def test_k4_a_flyer_attacks_flyers_or_the_hero_and_the_ground_cannot_reach_it():
    we, they = table([creature("owl", 1, 5, "flying"), PAWN], [OX, BAT], [spell("bolt", 4)])
    assert (we.targets_of("owl"), we.targets_of("pawn")) == (["bat", "hero"], ["ox", "hero"])
    we.attacks("owl", "ox", then="out_of_reach")
    we.attacks("pawn", "bat", then="out_of_reach")
    we.attacks("owl", "bat")
    we.plays("bolt", "bat")
    assert (we.board["owl"], they.board["bat"]) == (3, 1)


def test_k5_an_archer_shoots_flyers_or_the_hero_unharmed_and_stands_on_the_ground():
    we, they = table([creature("archer", 3, 5, "archer")], [OX, BAT])
    assert we.targets_of("archer") == ["bat", "hero"]
    we.attacks("archer", "bat")
    assert (we.board, they.board["bat"]) == ({"archer": 5}, 3)
    we.ends_turn()
    they.attacks("bat", "archer", then="out_of_reach")
    they.attacks("ox", "archer")
    assert (we.board, they.board["ox"]) == ({"archer": 3}, 3)


def test_k6_area_hits_the_target_and_its_two_neighbours_who_do_not_hit_back():
    row = [creature(name, 1, 5) for name in "abcde"]
    we, they = table([creature("ogre", 2, 9, "area")], row)
    we.attacks("ogre", "c")
    assert (list(they.board.values()), we.board) == ([5, 3, 3, 3, 5], {"ogre": 8})
    next_round(we, they)
    we.attacks("ogre", "a")
    next_round(we, they)
    we.attacks("ogre", "hero")
    assert (list(they.board.values()), they.health) == ([3, 1, 3, 3, 5], 28)


def test_k7_a_healer_restores_1_to_the_others_and_the_hero_as_its_owners_turn_ends():
    we, they = table([creature("nun", 1, 4, "healer"), OX, PAWN], [creature("foe", 1, 4)])
    for hurt in we.side, *we.side.board[:2], they.side, *they.side.board:
        hurt.health -= 2
    we.ends_turn()
    they.ends_turn()
    assert (we.health, we.board) == (29, {"nun": 2, "ox": 5, "pawn": 1})
    assert (they.health, they.board) == (28, {"foe": 2})
    for _ in range(3):
        next_round(we, they)
    assert (we.health, we.board["ox"]) == (30, 6)


def test_k8_a_shield_takes_1_less_from_each_attack_or_spell_but_at_least_1():
    we, they = table([OX, PAWN], [creature("golem", 0, 9, "shield")], [spell("bolt", 4)])
    we.attacks("ox", "golem")
    we.attacks("pawn", "golem")
    we.plays("bolt", "golem")
    assert they.board == {"golem": 9 - 1 - 1 - 3}


def test_k9_poison_takes_1_at_the_start_of_its_victims_turns_until_death_and_does_not_stack():
    snakes = [creature(name, 1, 9, "poison") for name in ("asp", "boa", "cobra")]
    we, they = table(snakes, [creature("ox", 0, 5)])
    we.attacks("asp", "ox")
    we.attacks("boa", "ox")
    we.attacks("cobra", "hero")
    seen = [they.board]
    for _ in range(3):
        we.ends_turn()
        seen.append(they.board)
        they.ends_turn()
        assert they.board == seen[-1]
    assert (seen, they.health) == ([{"ox": 3}, {"ox": 2}, {"ox": 1}, {}], 29)


def test_k10_rebirth_returns_to_the_hand_each_time_that_it_dies():
    we, they = table([creature("phoenix", 1, 2, "rebirth")], [OX])
    for _ in range(2):
        we.attacks("phoenix", "ox")
        assert (we.board, we.hand[-1]) == ({}, "phoenix")
        we.plays("phoenix")
        assert we.board == {"phoenix": 2}
        next_round(we, they)
