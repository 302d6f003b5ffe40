"""X2 and X3: what each word of an effect does, and the order in which effects resolve."""

import pytest

from game.duel.content.shorthand import played, when
from game.duel.rules import chains, events, previews
from game.duel.rules.auto_attack import auto_attack
from tests.duel.table import PAWN, creature, next_round, spell, table

CUB = creature("cub", 1, 1)
OGRE = creature("ogre", 4, 5)


def cast(*effects, at=None, ours=(), theirs=(), **settings):
    we, they = table(ours, theirs, [spell("it", 0, *effects)], **settings)
    we.plays("it", at)
    return we, they


def triggered(we):
    return [it.card.card for it in we.match.log if isinstance(it, events.Triggered)]


@pytest.mark.parametrize(
    ("on", "ours", "theirs", "heroes"),
    [
        ("itself", [5, 5, 4, 5], [5, 5], [30, 30]),
        ("neighbours", [5, 4, 5, 4], [5, 5], [30, 30]),
        ("friends", [4, 4, 5, 4], [5, 5], [30, 30]),
        ("enemy_creatures", [5, 5, 5, 5], [4, 4], [30, 30]),
        ("other_creatures", [4, 4, 5, 4], [4, 4], [30, 30]),
        ("strongest_enemy", [5, 5, 5, 5], [5, 4], [30, 30]),
        ("own_hero", [5, 5, 5, 5], [5, 5], [29, 30]),
        ("enemy_hero", [5, 5, 5, 5], [5, 5], [30, 29]),
    ],
)
def test_whom_an_effect_reaches(on, ours, theirs, heroes):
    friends = [creature(name, 1, 5) for name in "abc"]
    new = creature("new", 1, 5, played("damage", on, 1))
    we, they = table(friends, [creature("weak", 1, 5), OGRE], [new])
    we.plays("new", position=2)
    assert [list(it.board.values()) for it in (we, they)] == [ours, theirs]
    assert [we.health, they.health] == heroes


def test_chance_picks_among_all_that_qualify_and_no_others():
    hit = set()
    for rolls in range(30):
        theirs = [OGRE, creature("bat", 1, 5, "flying"), creature("spy", 1, 5, "stealth")]
        we, _ = table([CUB], theirs, [spell("it", 0, played("damage", "random_enemy", 1))])
        we.match.dice.rolls += rolls
        we.plays("it")
        hit |= {it.on for it in we.match.log if isinstance(it, events.Hurt)}
    assert hit == {"ogre", "bat", "hero:1"}


def test_a_creature_needs_a_target_only_if_there_is_one_and_a_spell_always():
    effect = played("destroy", "chosen_enemy_creature", only="small")
    hand = [creature("wolf", 1, 1, effect), creature("pup", 1, 1, effect), spell("bite", 0, effect)]
    we, they = table([], [OGRE, CUB], hand)
    we.plays("wolf", then="needs_target")
    we.plays("wolf", "ogre", then="bad_target")
    we.plays("wolf", "hero", then="bad_target")
    we.plays("wolf", "cub")
    we.plays("bite", "ogre", then="no_target")
    we.plays("pup")
    assert (they.board, we.hand) == ({"ogre": 5}, ["bite"])


def test_shield_softens_an_effect_and_stealth_keeps_off_all_but_a_friends_help():
    theirs = [creature("golem", 1, 5, "shield"), creature("spy", 1, 5, "stealth")]
    effects = played("damage", "other_creatures", 3), played("boost", "other_creatures", attack=1)
    we, they = cast(*effects, ours=[creature("ours", 1, 5, "stealth")], theirs=theirs)
    assert (we.stats, they.stats) == (["ours 2/5"], ["golem 2/3", "spy 1/5"])


def test_counts_multiply_the_numbers():
    hand = [spell("a", 5), spell("b", 0, played("damage", "enemy_hero", 2, per="spell"))]
    hand += [creature("c", 1, 1, played("boost", "itself", attack=1, health=2, per="friend"))]
    hand += [spell("d", 0, played("heal", "own_hero", 3, per="death"))]
    we, they = table([CUB, OGRE, PAWN], [creature("wall", 9, 9)], hand, first_mana=9)
    we.side.health = 10
    we.attacks("cub", "wall")
    we.plays("a", "hero")
    for card in "bcd":
        we.plays(card)
    assert (they.health, we.stats[-1], we.health) == (30 - 5 - 4, "c 3/5", 13)


def test_an_aura_follows_the_board_and_its_end_kills_nobody():
    alpha = creature("alpha", 1, 1, when("on_board", "boost", "neighbours", attack=2, health=2))
    we, _ = table([CUB, alpha, OGRE], [creature("wall", 2, 20)], [PAWN])
    assert we.stats == ["cub 3/3", "alpha 1/1", "ogre 6/7"]
    we.plays("pawn", position=2)
    assert we.stats == ["cub 3/3", "alpha 1/1", "pawn 3/3", "ogre 4/5"]
    we.attacks("cub", "wall")
    we.attacks("alpha", "wall")
    assert we.stats == ["cub 1/1", "pawn 1/1", "ogre 4/5"]


def test_an_ability_granted_for_good_outlasts_the_aura_that_gave_it_too():
    alpha = creature("alpha", 1, 1, when("on_board", "grant", "friends", ability="taunt"))
    grant = played("grant", "chosen_friend", ability="taunt")
    we, _ = cast(grant, at="cub", ours=[CUB, alpha, PAWN], theirs=[OGRE])
    we.attacks("alpha", "ogre")
    assert [it.card.abilities for it in we.side.board] == [("taunt",), ()]


def test_new_attack_and_breakthrough_count_this_turn_but_give_no_spent_attack_back():
    effects = (
        played("boost", "friends", attack=1),
        played("grant", "friends", ability="breakthrough"),
    )
    we, _ = table([creature("egg", 0, 3), OGRE], hand=[CUB, spell("it", 0, *effects)])
    we.attacks("ogre")
    we.plays("cub")
    we.plays("it")
    assert [it.attacks for it in we.side.board] == [2, 1, 0]


def test_ready_wakes_a_new_creature_and_no_other():
    we, _ = table([OGRE], hand=[CUB, spell("it", 0, played("ready", "friends"))])
    we.attacks("ogre")
    we.plays("cub")
    we.plays("it")
    we.attacks("ogre", then="not_ready")
    we.attacks("cub")


def test_a_frozen_creature_misses_its_next_turn_whenever_it_was_frozen():
    we, they = cast(played("freeze", "enemy_creatures"), theirs=[OGRE])
    we.ends_turn()
    they.attacks("ogre", then="not_ready")
    next_round(they, we)
    they.attacks("ogre")

    we, they = table([OGRE], [creature("ice", 0, 9, when("hurt", "freeze", "that"))])
    we.attacks("ogre", "ice")
    next_round(we, they)
    we.attacks("ogre", then="not_ready")
    next_round(we, they)
    we.attacks("ogre")


def test_silence_takes_boosts_abilities_and_effects():
    king = creature("king", 2, 2, "taunt", when("dies", "summon", "own_hero", 1, card=CUB))
    boost = played("boost", "enemy_creatures", attack=3, health=3)
    we, they = cast(boost, played("silence", "enemy_creatures"), ours=[OGRE], theirs=[king])
    assert (they.stats, we.targets_of("ogre")) == (["king 2/2"], ["king", "hero"])
    we.attacks("ogre", "king")
    assert they.board == {}


def test_a_bounced_or_reborn_card_is_as_printed_and_a_copy_keeps_its_boosts():
    boost = played("boost", "chosen_friend", attack=1, health=1)
    copy, bounce = played("copy", "chosen_friend"), played("bounce", "chosen_friend")
    we, _ = cast(boost, copy, bounce, at="ogre", ours=[OGRE])
    assert (we.stats, we.side.hand[0].card) == (["ogre 5/6"], OGRE)
    bird = creature("bird", 1, 1, "rebirth")
    we, _ = cast(boost, played("destroy", "chosen_friend"), at="bird", ours=[bird])
    assert we.side.hand[0].card == bird


def test_transform_steal_weaken_and_poison():
    theirs = [creature("bomb", 1, 1, when("dies", "damage", "enemy_hero", 9)), OGRE]
    toad = played("transform", "chosen_enemy_creature", card=CUB)
    we, they = cast(toad, played("steal", "strongest_enemy"), at="bomb", theirs=theirs)
    assert (we.stats, they.stats, we.health) == (["ogre 4/5"], ["cub 1/1"], 30)
    we.attacks("ogre", then="not_ready")
    effects = played("weaken", "enemy_creatures", 9), played("poison", "enemy_creatures")
    we, they = cast(*effects, theirs=[OGRE])
    we.ends_turn()
    assert they.stats == ["ogre 0/4"]
    they.attacks("ogre", then="not_ready")


def test_the_board_and_the_hand_bound_what_is_made():
    effects = [played(do, "own_hero", 5, card=CUB) for do in ("summon", "give")]
    steal = played("steal", "strongest_enemy")
    we, they = cast(*effects, steal, theirs=[OGRE], board_size=3, hand_size=4)
    assert (we.stats, we.hand, they.stats) == (["cub 1/1"] * 3, ["cub"] * 4, ["ogre 4/5"])


def test_only_the_decks_own_dead_are_raised_and_each_once():
    effects = played("summon", "own_hero", 2, card=CUB), played("destroy", "friends")
    we, _ = cast(*effects, played("raise", "own_hero", 3), ours=[OGRE])
    assert (we.stats, we.fallen, we.deaths) == (["ogre 4/5"], (), 3)


def test_burying_past_the_end_of_a_deck_hurts_as_drawing_does():
    we, they = table(hand=[spell("it", 0, played("bury", "enemy_hero", 4))])
    they.side.deck, drawn = they.deck[:2], they.drawn
    we.plays("it")
    assert (they.deck, they.health, they.drawn) == ([], 30 - 1 - 2, drawn)


def test_each_moment_sets_off_its_effects_and_no_others():
    moments = "turn_start turn_end friend_arrives friend_dies enemy_dies friend_healed spell_cast"
    ours = [creature(it, 0, 9, when(it, "reserve", "own_hero", 1)) for it in moments.split()]
    theirs = [creature("enemy_draws", 0, 1, when("enemy_draws", "reserve", "own_hero", 1))]
    hand = [CUB, spell("kill", 0, played("destroy", "chosen_friend")), spell("zap", 1)]
    we, they = table(ours, theirs, [*hand, spell("mend", 1, "healer")], first_mana=9, board_size=8)
    we.side.health = 20

    def after(act, *arguments):
        we.match.log.clear()
        act(*arguments)
        return triggered(we)

    assert after(we.plays, "cub") == ["friend_arrives"]
    assert after(we.plays, "kill", "cub") == ["kill", "spell_cast", "friend_dies"]
    assert after(we.draws) == ["enemy_draws"]
    assert after(we.plays, "zap", "enemy_draws") == ["spell_cast", "enemy_dies"]
    assert after(we.plays, "mend", "hero") == ["spell_cast", "friend_healed"]
    assert after(we.ends_turn) == ["turn_end"]
    assert after(they.ends_turn) == ["turn_start"]


def test_deaths_at_one_moment_answer_for_the_active_player_first_and_from_left_to_right():
    def bomb(name):
        return creature(name, 1, 1, when("dies", "damage", "enemy_hero", 1))

    we, they = table([bomb("c"), bomb("d")], [bomb("a"), bomb("b")])
    we.ends_turn()
    they.holds(spell("it", 0, played("destroy", "other_creatures"), played("draw", "own_hero", 1)))
    they.plays("it")
    assert triggered(we) == ["it", "it", "a", "b", "c", "d"]


def test_an_attack_effect_comes_before_the_blow_which_needs_both_to_be_there():
    we, they = table([creature("leech", 1, 5, when("attacks", "boost", "itself", attack=2))])
    we.attacks("leech")
    assert they.health == 27
    we, they = table([creature("gorgon", 1, 1, when("attacks", "destroy", "that"))], [OGRE])
    we.attacks("gorgon", "ogre")
    assert (we.board, they.board) == ({"gorgon": 1}, {})


def test_a_creature_that_dies_of_a_blow_does_not_answer_it():
    thorns = creature("thorns", 0, 5, when("hurt", "damage", "that", 2))
    we, _ = table([OGRE, creature("imp", 1, 5)], [thorns])
    we.attacks("ogre", "thorns")
    we.attacks("imp", "thorns")
    assert we.board == {"ogre": 3, "imp": 5}


def test_an_endless_chain_is_cut_and_the_next_move_starts_afresh():
    loop = when("hurt", "heal", "itself", 1), when("hurt", "damage", "itself", 1)
    we, _ = table([CUB, PAWN], [creature("loop", 0, 9, *loop)])
    for attacker in "cub", "pawn":
        we.match.log.clear()
        we.attacks(attacker, "loop")
        assert (len(triggered(we)), we.match.log[-1]) == (chains.LONGEST, events.ChainCut())


def test_a_chain_stops_when_a_hero_falls():
    we, they = cast(played("damage", "enemy_hero", 5), played("damage", "own_hero", 5), health=5)
    assert (we.match.result.winner, we.health, they.health) == (0, 5, 0)


def test_a_preview_adds_up_a_chain_and_says_where_chance_decides():
    wisp = creature("wisp", 1, 1, when("dies", "damage", "random_enemy", 3))
    thorns = creature("thorns", 1, 9, when("hurt", "damage", "that", 2))
    we, _ = table([OGRE], [wisp, thorns])
    outcomes = previews.legal(we.match)["attacks"]["ogre"]
    assert outcomes["thorns"]["ogre"] == {"change": -3, "health": 2, "poisoned": False}
    assert outcomes["wisp"] == {
        "wisp": {"change": -4, "health": 0, "poisoned": False},
        "ogre": {"change": -1, "health": 4, "poisoned": False, "chance": True},
        "hero:0": {"change": 0, "health": 30, "poisoned": False, "chance": True},
    }


def test_auto_attack_carries_on_when_an_effect_upsets_its_plan():
    mine = creature("mine", 0, 1, "taunt", when("dies", "destroy", "random_enemy_creature"))
    we, they = table([creature(name, 2, 2) for name in "abc"], [mine])
    auto_attack(we.match)
    assert (they.board, len(we.board), they.health < 30) == ({}, 2, True)
    assert not any(it.attacks for it in we.side.board)


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (spell("it", 0, played("damage", "enemy_hero")), "no number"),
        (spell("it", 0, played("damage", "enemy_hero", 21)), "0 to 20"),
        (spell("it", 0, played("freeze", "friends", 2)), "does not use"),
        (spell("it", 0, played("freeze", "random_enemy")), "only on creatures"),
        (spell("it", 0, played("draw", "friends", 1)), "for a player"),
        (spell("it", 0, played("summon", "own_hero", 1)), "needs a card"),
        (spell("it", 0, played("summon", "own_hero", 1, card=spell("s", 1))), "Only a creature"),
        (spell("it", 0, played("grant", "friends", ability="stealth")), "other than Stealth"),
        (spell("it", 0, when("dies", "draw", "own_hero", 1)), "never stands"),
        (spell("it", 1, played("freeze", "chosen_friend")), "one target"),
        (spell("it", 0, *[played("draw", "own_hero", 1)] * 4), "three effects"),
        (creature("it", 1, 1, when("dies", "freeze", "chosen_friend")), "as the card is played"),
        (creature("it", 1, 1, when("turn_end", "freeze", "that")), "no other creature"),
        (creature("it", 1, 1, when("dies", "heal", "itself", 1)), "left the board"),
        (creature("it", 1, 1, when("on_board", "freeze", "friends")), "While on the board"),
    ],
)
def test_a_card_that_makes_no_sense_says_why(card, cause):
    assert cause in card.fault


def test_a_made_card_makes_no_cards():
    hen = creature("hen", 1, 1, when("dies", "summon", "own_hero", 1, card=CUB))
    egg = creature("egg", 1, 1, when("dies", "summon", "own_hero", 1, card=hen))
    assert (hen.fault, "cannot make cards" in egg.fault) == (None, True)


def test_auto_attack_stops_though_effects_ready_a_creature_after_each_attack(monkeypatch):
    troll = creature(
        "troll",
        1,
        5,
        when("attacks", "damage", "itself", 1),
        when("attacks", "heal", "itself", 1),
        when("attacks", "heal", "enemy_hero", 5),
    )
    renews = when("friend_healed", "transform", "that", card=troll)
    witch = creature("witch", 0, 5, renews, when("friend_healed", "ready", "that"))
    we, _ = table([troll, witch])
    attacks, tell = [], type(we.match).tell

    def count(match, event):
        attacks.extend([event] * (match is we.match and isinstance(event, events.Attacked)))
        assert len(attacks) < 20
        tell(match, event)

    monkeypatch.setattr(type(we.match), "tell", count)
    auto_attack(we.match)
    assert attacks
    assert we.targets_of("troll") == ["hero"]
