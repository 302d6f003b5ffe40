"""A campaign's own affixes, and items that always have one."""

from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.campaigns import content, renames
from game.dungeon.rules.commands import Unequip
from tests.dungeon.campaigns.table import LEGEND, Table, on, story

GEAR = """
[moves.gore]
name = "Gore"
reach = 3
effects = [{ kind = "damage", amount = 300 }, { kind = "summon", monster = "calf", amount = 1 }]

[moves.unrelated]
name = "Unrelated"
effects = [{ kind = "damage", amount = 1 }]

[monsters.calf]
name = "Calf"
picture = "rat"
roams = [1, 5]

[affixes.horned]
name = "Horned"
text = "Your cut is a gore."
gives = "swap"
replaces = "cut"
move = "gore"

[items.horn]
name = "The Horn"
kind = "weapon"
picture = "horn"
attack = 10
rarity = "legendary"
affix = "horned"

[loot.hoard]
name = "Hoard"
drops = [{ item = "horn" }]

[shops.cart]
name = "Cart"
wares = [{ item = "horn", price = 5 }]
"""
GIFT = on('talk = "ann"', '{ give_item = "horn" }')


def tale(gear=GEAR, gift=GIFT):
    legend = {"C": LEGEND["C"] | {"loot": "hoard"}}
    return story(gift, gear, yard="A @ . . m / C . S . .", legend=legend)


def test_given_bought_or_found_it_is_legendary_with_its_own_affix_first():
    hero = Table(tale()).hero(gold=99)
    for thing in "ann", "chest", "pedlar":
        hero.uses(thing)
    [ware] = hero.stage.heard("shop_opened")[0]["wares"]
    hero.does(c.Buy("pedlar", 0))
    assert [it["slug"] for it in ware["item"]["affixes"]] == ["tale.horned"]
    assert [
        (it["rarity"], it["affixes"][0]["slug"], len(it["affixes"])) for it in hero.backpack
    ] == [("legendary", "tale.horned", 3)] * 3


def test_it_drops_only_for_the_class_whose_move_it_changes_and_never_by_chance():
    table = Table(tale())
    knight, ranger = table.hero(), table.hero()
    ranger.hero.progress.hero_class = "ranger"
    knight.uses("chest")
    assert (knight.carries, ranger.carries) == (["tale.horn"], [])
    assert "tale.horn" not in {it.slug for it in table.content("yard").usual_items()}


def test_worn_it_swaps_the_move_and_taking_it_off_wins_no_time():
    hero = Table(tale()).hero()
    hero.uses("ann")
    hero.use("tale.horn")
    assert hero.swaps["cut"]["name"] == "Gore"
    hero.attacks()
    assert [it["name"] for it in hero.stage.minions if "ally" in it] == ["Calf"]
    hero.does(Unequip("weapon"))
    hero.walks({(3, 0)})
    hero.attacks()
    assert (hero.swaps, len(hero.blows)) == ({}, 1)
    hero.stage.wait(1.5)
    assert len(hero.blows) == 2


def test_its_affix_outlives_a_rename():
    hero = Table(tale()).hero()
    hero.uses("ann")
    hero.use("tale.horn")
    hero.table.publish(renames.carry_over(tale(), tale(GEAR.replace("horned", "goring")))[0])
    assert (hero.weapon["affixes"][0]["name"], list(hero.swaps)) == ("Horned", ["cut"])


def test_only_what_its_gear_needs_leaves_the_campaign_and_none_of_it_turns_up_by_itself():
    carried = content.portable(tale(GEAR.replace("gives =", 'bearers = ["weapon"]\ngives =')))
    assert list(carried.moves) == ["tale.gore"]
    assert (carried.affixes["tale.horned"].bearers, carried.monsters["tale.calf"].roams) == ((), ())
