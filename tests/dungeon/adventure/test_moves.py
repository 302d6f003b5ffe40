"""V2 to V6: attacks, warnings, effects and classes."""

import pytest

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.commands import Attack, Cast, Move, Use
from game.dungeon.rules.effects import Edit
from tests.dungeon.adventure.field import MAIL, draw, monster
from tests.dungeon.stage import potion, spell, tile_of


def trying(*effects, rows=("1 . l . . .",), **fields):
    """A hero whose first power has these effects."""
    power = move("trial", "Trial", "fire", *effects, **{"reach": 4, "cooldown": 0.2} | fields)
    field = draw(*rows, moves=[power], power="trial")
    return field, field.heroes[0]


def facing(*effects, rows=(". . . 1 o",), **fields):
    """Heroes before an ogre whose one move has these effects."""
    blow = move("smash", "Smash", "smash", *effects, **{"reach": 6} | fields)
    field = draw(*rows, moves=[blow])
    return field, *field.heroes


def statuses(minion):
    return [it["kind"] for it in minion["statuses"]]


def test_a_basic_attack_repeats_while_in_reach_and_stepping_costs_no_blow():
    field = draw(". 1 .", ". . d")
    [hero] = field.heroes
    hero.attacks()
    field.wait(2.1)
    assert len(hero.blows) == 3
    hero.move("west")
    field.wait(3)
    assert (len(hero.blows), hero.wounds) == (3, [])
    hero.move("east")
    field.wait(0.1)
    assert len(hero.blows) == 4


@pytest.mark.parametrize(
    ("look", "row", "answer"),
    [
        ("knight", "1 . d", "too_far"),
        ("ranger", "1 . . . . d", "done"),
        ("ranger", "1 . . . . . d", "too_far"),
        ("ranger", "1 . # d", "too_far"),
    ],
)
def test_reach_depends_on_the_class_and_needs_a_line_of_sight(look, row, answer):
    field = draw(row, look=look)
    assert field.heroes[0].tries(Attack(minion=field.monster["id"])) == answer


def test_nothing_reaches_between_two_walls_that_meet_at_a_corner():
    field = draw("1 #", "# d")
    assert field.heroes[0].tries(Attack(minion=field.monster["id"])) == "too_far"


def test_when_its_target_falls_a_hero_turns_on_the_next():
    field = draw(". . .", ". 1 p", ". . .", monster_attack=1, monster_attack_per_level=0)
    field.heroes[0].attacks()
    assert field.until("fight_ended")["won"]


def test_a_warning_is_shown_to_all_and_lands_on_whoever_is_there_at_its_end():
    field = draw(". 1 o", ". 2 .")
    one, other = field.heroes
    warning = field.until("warned")
    assert (warning["tiles"], warning["seconds"]) == ([(1, 0)], 1)
    assert warning in field.seen_by(None)
    one.move("west")
    other.move("north")
    field.wait(1.5)
    assert (one.wounds, other.wounds) == ([], [38])
    assert field.heard("dodged") == [{"kind": "dodged", "slot": 1}]


@pytest.mark.parametrize(("late", "wounds"), [(0.3, []), (0.45, [38])])
def test_a_step_that_left_in_time_but_is_still_on_its_way_is_a_dodge(late, wounds):
    field = draw(". 1 o")
    [hero] = field.heroes
    field.until("warned")
    field.wait(1 + late - 0.05)
    hero.move("west")
    field.wait(0.4)
    assert hero.wounds == wounds


def test_stepping_on_after_the_end_is_safe_and_bracing_takes_the_blow_at_once():
    field = draw(". 1 o", ". 2 .")
    one, other = field.heroes
    warning = field.until("warned")
    one.does(c.Brace(warning["id"]))
    field.until("warning_ended")
    assert one.wounds == []
    other.move("north")
    one.does(c.Brace(warning["id"]))
    assert one.wounds == [38]
    field.wait(0.5)
    assert (one.wounds, other.wounds) == ([38], [])


def test_a_heavy_blow_is_warned_of_even_if_its_data_says_not():
    field, hero = facing(does("damage", 700))
    assert field.until("warned")["seconds"] == 0.8
    assert hero.wounds == []


def test_a_wall_is_cover_from_a_blast():
    rows = ("1 # o", ". . .", "2 . .")
    field, hidden, exposed = facing(
        does("damage", 100), rows=rows, aim="self", shape="circle", size=5
    )
    field.until("hit")
    assert (hidden.wounds, exposed.wounds) == ([], [5])


@pytest.mark.parametrize(
    ("steps", "wounds"),
    [((0, 0), ([5], [5])), ((0, 1), ([11], [])), ((1, 1), ([16], [16]))],
)
def test_a_shared_blow_is_split_and_hits_everyone_if_nobody_takes_it(steps, wounds):
    field, *heroes = facing(
        does("damage", 100),
        rows=(". 1 o", ". 2 ."),
        aim="self",
        shape="circle",
        shared=True,
        warning=1,
        cooldown=9,
    )
    assert field.until("warned")["intent"] == "shared"
    for hero, count in zip(heroes, steps, strict=True):
        hero.move(*["west"] * count)
    field.wait(1.5)
    assert tuple(hero.wounds for hero in heroes) == wounds


@pytest.mark.parametrize(
    ("fields", "picture"),
    [
        ({"shape": "circle"}, "..xxx./..xxx./..xxx."),
        ({"shape": "ring"}, "..xxx./..x.x./..xxx."),
        ({"shape": "cross", "size": 2}, "...x../.xxxxx/...x.."),
        ({"shape": "line", "size": 4}, "....../.xxxx./......"),
        ({"shape": "cone", "size": 2}, ".xx.../.xx.../.xx..."),
    ],
)
def test_shapes(fields, picture):
    field, hero = trying(
        does("damage", 1), rows=(". . . . . .", "1 . . d . .", ". . . . . ."), **fields
    )
    hero.power()
    tiles = field.heard("acted", move="trial")[0]["tiles"]
    assert "/".join("".join(".x"[(x, y) in tiles] for x in range(6)) for y in range(3)) == picture


@pytest.mark.parametrize("kind", ["poison", "burn"])
def test_poison_and_burn_hurt_each_second_and_show_until_they_end(kind):
    field, hero = trying(does(kind, 50, 3), rows=("1 . d",))
    hero.power()
    assert statuses(field.monster) == [kind]
    field.wait(4)
    assert ([it["damage"] for it in field.heard("hit", cause=kind)], statuses(field.monster)) == (
        [18] * 3,
        [],
    )


@pytest.mark.parametrize(
    ("effect", "tile"),
    [(does("push", 2), (4, 0)), (does("push", 9), (5, 0)), (does("pull", 9), (1, 0))],
)
def test_pushes_and_pulls_stop_at_walls_and_heroes(effect, tile):
    field, hero = trying(effect)
    hero.power()
    assert tile_of(field.monster) == tile


@pytest.mark.parametrize(("tiles", "stunned"), [(2, []), (4, ["stun"])])
def test_an_effect_may_need_a_wall(tiles, stunned):
    field, hero = trying(does("push", tiles), does("stun", 0, 2, needs="wall"))
    hero.power()
    assert statuses(field.monster) == stunned


def test_a_leap_lands_behind_the_target():
    field, hero = trying(does("leap"))
    hero.power()
    assert field.heard("moved") == [{"kind": "moved", "slot": 1, "x": 3, "y": 0, "how": "leap"}]


def test_a_charge_into_a_wall_stuns_the_charger():
    charge = does("leap"), does("stun", 0, 3, on="user", needs="wall")
    blow = move("smash", "Charge", "smash", *charge, reach=6, shape="line", size=6, warning=1)
    field = draw(". 1 . o", ". . . .", moves=[blow], monsters=[monster("ogre", "smash")])
    field.until("warning_ended")
    assert (tile_of(field.monster), statuses(field.monster)) == ((0, 0), ["stun"])


def test_a_heal_goes_to_whoever_needs_it_most_and_a_shield_takes_damage_first():
    field, healer = trying(
        does("heal", 20, on="allies"),
        does("shield", 7, 9, on="allies"),
        rows=("1 . 2 r",),
        aim="ally",
    )
    friend = field.hero(2, health=50)
    healer.power()
    assert (friend.health, friend.has("shield")) == (70, True)
    field.wait(2.5)
    hits = field.heard("hit", on=friend.ref)
    assert [(it["damage"], it["absorbed"]) for it in hits] == [(0, 5), (3, 2)]
    assert not friend.has("shield")


@pytest.mark.parametrize(("effect", "seconds"), [("haste", 0.133), ("slow", 0.4)])
def test_haste_and_slow_change_the_pace_for_a_while(effect, seconds):
    field, hero = trying(does(effect, 50, 2, on="user"), rows=("1 . .",), aim="self")
    hero.power()
    started = field.now
    hero.move("east", "east")
    assert hero.step_seconds == seconds == round(field.now - started, 3)
    field.wait(2)
    assert hero.step_seconds == 0.2


def test_a_taunt_takes_a_monster_off_a_nearer_hero():
    field, knight = trying(does("taunt", 0, 9), rows=("1 . . r 2",))
    friend = field.heroes[1]
    field.until("hit", on=friend.ref)
    knight.power()
    field.wait(5)
    assert (len(friend.wounds), bool(knight.wounds)) == (1, True)


def test_a_heros_summons_fights_for_it_blocks_no_hero_and_runs_out():
    field, hero = trying(
        does("summon", 1, 5, monster="rat"), rows=(". . . .", "1 . . d"), aim="self"
    )
    hero.power()
    [pet] = [it for it in field.minions if it.get("ally") == 1]
    hero.move("north" if tile_of(pet) == (0, 0) else "east")
    assert hero.tile == tile_of(pet)
    field.until("hit", by={"minion": pet["id"]})
    assert field.until("minion_vanished")["id"] == pet["id"]


def test_a_stun_ends_a_wind_up():
    field, hero = trying(does("stun", 0, 2), rows=("1 o",))
    field.until("warned")
    hero.power()
    field.wait(1.9)
    assert (field.heard("warning_ended")[0]["landed"], hero.wounds) == (False, [])


def test_no_chain_of_stuns_holds_a_hero():
    field, hero = facing(does("stun", 0, 6), cooldown=0.2)
    answers = []
    for _ in range(110):
        field.wait(0.1)
        answers.append(hero.tries(c.UsePower(0, direction="west")) == "stunned")
    assert 20 <= sum(answers) <= 35
    field.until("hero_changed")
    assert field.heard("resisted")


def test_no_chain_of_stuns_holds_a_boss():
    field, hero = trying(does("stun", 0, 6), rows=("1 K",))
    stunned = 0
    for _ in range(60):
        hero.power()
        field.wait(0.25)
        stunned += "stun" in statuses(field.monster)
    assert 3 <= stunned <= 5
    assert len(hero.wounds) > 5


def test_a_combination_is_named_and_needs_the_status_from_before():
    both = does("slow", 10, 5), does("damage", 100, needs="slow")
    field, hero = trying(*both, combo="Shatter")
    hero.power()
    assert hero.blows == field.heard("combined") == []
    hero.power()
    assert ([it["name"] for it in field.heard("combined")], len(hero.blows)) == (["Shatter"], 1)


def test_a_zone_acts_each_second_and_a_trap_waits_for_a_foe():
    field, hero = trying(does("damage", 10), rows=("1 . d",), shape="circle", lasts=3)
    hero.power()
    field.wait(5)
    assert (len(hero.blows), field.view()["adventure"]["zones"]) == (4, [])

    field, hero = trying(
        does("damage", 10), rows=("1 . . . r",), aim="self", shape="circle", lasts=20, springs=True
    )
    hero.power()
    assert (hero.blows, len(field.view()["adventure"]["zones"])) == ([], 1)
    field.wait(5)
    assert (len(hero.blows), field.view()["adventure"]["zones"]) == (1, [])


def test_a_power_needs_mana_its_cooldown_and_a_target_and_a_refusal_spends_nothing():
    field = draw("1 . . . . d", fight_mana_percent=0)
    [hero] = field.heroes
    assert (hero.tries(c.UsePower(0)), hero.mana) == ("no_target", 100)
    hero.move("east")
    hero.power()
    assert (hero.tries(c.UsePower(0)), hero.mana) == ("not_ready", 80)
    field.wait(6)
    assert field.hero(1, mana=19).tries(c.UsePower(0)) == "not_enough_mana"


def test_a_spell_reaches_four_tiles_and_has_the_effects_of_its_move():
    zap = move(
        "zap", "Zap", "lightning", does("damage", 100), does("slow", 30, 2), reach=4, spell="spark"
    )
    field = draw("1 . . . . d", moves=[zap])
    hero = field.hero(1, backpack=[spell(attack=25, mana_cost=30)])
    hero.use("spark")
    cast = Cast(spell="spark", minion=field.monster["id"])
    assert hero.tries(cast) == "too_far"
    hero.move("east")
    hero.does(cast)
    assert (hero.blows, hero.mana, statuses(field.monster)) == ([59], 70, ["slow"])


def test_potions_share_a_cooldown():
    field = draw("1 d")
    hero = field.hero(1, health=10, backpack=[potion(), potion()])
    hero.use("potion")
    assert hero.tries(Use(hero.item("potion"))) == "not_ready"
    field.wait(10)
    hero.use("potion")


def test_an_affix_can_give_a_move():
    field = draw(". 1 o")
    [hero] = field.heroes
    hero.wears(MAIL, rarity="rare", affixes=(("nimble", 100),))
    field.until("warned")
    hero.move("west")
    field.until("dodged")
    assert hero.has("haste")


def test_class_and_variants_change_for_nothing_where_no_monsters_are():
    [hero] = draw("1 .").heroes
    assert hero.tries(c.ChooseClass("pirate")) == "no_such_class"
    hero.does(c.ChooseClass("ranger", (1, 0)))
    hero.power()
    assert (getattr(hero, "class"), hero.look, hero.has("haste")) == ("ranger", "ranger", True)
    assert (hero.max_health, hero.attack, hero.defence) == (100, 50, 50)
    assert draw("1 . . . . . r").heroes[0].tries(c.ChooseClass("ranger")) == "not_peaceful"


@pytest.mark.parametrize(("row", "plays"), [("1 .", "ranger"), ("1 . . . . . r", "knight")])
def test_a_look_from_the_profile_becomes_the_class_only_on_a_peaceful_map(row, plays):
    field = draw(row)
    field.call(field.game.receive, 1, Edit({"look": "ranger"}).json)
    assert getattr(field.heroes[0], "class") == plays


def test_adventures_commands_are_refused_on_a_classic_map():
    [hero] = draw("1 .", more={"rules": "classic"}).heroes
    assert hero.tries(c.UsePower(0)) == hero.tries(c.Interact("door")) == "classic_map"
    assert hero.tries(Move("east")) == "done"
