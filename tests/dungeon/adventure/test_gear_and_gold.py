"""G1 to G7."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.adventure import loot
from game.dungeon.rules.adventure.catalog import Drop, LootTable
from game.dungeon.rules.commands import Attack, PickUp, Unequip, Use
from game.dungeon.rules.commands import Drop as DropItem
from tests.dungeon.adventure.field import BLADE, MAIL, RING, draw
from tests.dungeon.stage import potion, weapon


def test_a_hero_wears_three_things_and_all_see_the_weapon():
    [hero] = draw("1 .").heroes
    for kind in BLADE, MAIL, RING:
        hero.wears(kind)
    assert (hero.attack, hero.defence, hero.wields, hero.backpack) == (62, 62, "blade", [])
    hero.does(Unequip("armour"))
    assert (hero.defence, hero.armour, hero.carries) == (52, None, ["mail"])
    assert hero.tries(Use(hero.gets(BLADE, level=2))) == "level_too_low"


def test_rarities_come_at_their_rates_with_that_many_different_affixes():
    field = draw("1 .")
    world, hero = field.state.rules.world, field.state.heroes[1]
    rolls = [loot.draw(world, world.catalog.loot["sure"], hero, 1)[0].roll for _ in range(4000)]
    counts = Counter((it.rarity, len(dict(it.affixes))) for it in rolls)
    expected = {("common", 0): 70, ("rare", 1): 22, ("epic", 2): 7, ("legendary", 3): 1}
    assert {key: count / 40 for key, count in counts.items()} == pytest.approx(expected, abs=2)
    amounts = {amount for it in rolls for slug, amount in it.affixes if slug == "keen"}
    assert amounts == set(range(10, 21))


def test_an_affix_counts_while_it_is_worn():
    field = draw("1 d")
    [hero] = field.heroes
    hero.wears(MAIL, rarity="rare", affixes=(("keen", 50),))
    hero.attacks()
    hero.does(Unequip("armour"))
    field.wait(1.1)
    assert hero.blows == [54, 36]


def test_each_of_the_party_who_is_near_gets_a_roll_of_its_own_and_all_the_experience():
    field = draw("4 . . . . . . . . 3 2 1 . . . . r", party="ours")
    field.state.heroes[3].party = None
    killer, friend, stranger, far = field.heroes
    killer.slays()
    assert [it.experience for it in field.heroes] == [20, 20, 0, 0]
    assert [bool(it.gold) for it in field.heroes] == [True, True, False, False]
    [own], [other] = killer.loot, friend.loot
    assert own["id"] != other["id"]
    assert stranger.loot == far.loot == field.treasures == []
    assert own["id"] not in str(field.seen_by(2))


def test_a_t_tiles_chest_pays_a_friend_too():
    field = draw("1 T 2", party="ours")
    finder, friend = field.heroes
    finder.move("east")
    finder.pick_up()
    assert (finder.carries, len(friend.loot), friend.experience) == (["potion"], 1, 10)


def test_the_first_win_of_a_day_gives_a_rare_piece_which_waits_if_there_is_no_room():
    nothing = LootTable(slug="sure", name="Nothing", chance=0, drops=(Drop(item="blade"),))
    field = draw("1 . . . . . K", spoils=[nothing], more={"packs_return_seconds": 60})
    hero = field.hero(1, backpack=[potion()] * 10)
    for wait, pieces in (0, 1), (100, 1), (86_400, 2):
        field.wait(wait)
        hero.slays()
        assert len(hero.waiting) == pieces
    assert "common" not in {it["rarity"] for it in hero.waiting}


def test_salvage_pays_a_little_and_a_shop_more_and_a_sale_can_be_bought_back():
    field = draw("S 1 .")
    [hero] = field.heroes
    first, second = hero.gets(BLADE, rarity="rare", affixes=(("keen", 15),)), hero.gets(BLADE)
    [card, _] = hero.backpack
    hero.does(c.Salvage(second))
    hero.does(c.Sell(first))
    assert (hero.gold, hero.backpack, hero.sold) == (4 + 24, [], [card])
    hero.does(c.BuyBack(first))
    assert (hero.gold, hero.backpack) == (4, [card])
    hero.move("east")
    assert hero.tries(c.Sell(first)) == hero.tries(c.Stash(first)) == "no_keeper"
    assert [(it.amount, it.balance) for it in field.state.unsaved.payments] == [
        (4, 4),
        (24, 28),
        (-24, 4),
    ]


def test_own_loot_can_be_salvaged_where_it_lies_but_nobody_elses():
    field = draw("1 r 2", party="ours")
    hero, friend = field.hero(1, backpack=[potion()] * 10), field.hero(2)
    hero.slays()
    hero.move("east")
    own, gold = hero.loot[0], hero.gold
    assert hero.tries(PickUp()) == "backpack_full"
    assert hero.tries(c.Salvage(friend.loot[0]["id"])) == "no_such_item"
    hero.does(c.Salvage(own["id"]))
    assert (hero.gold - gold, hero.loot) == (own["item"]["scrap"], [])


@pytest.mark.parametrize(
    ("gold", "carried", "command", "answer"),
    [
        (14, 0, c.Buy("pedlar", 0), "not_enough_gold"),
        (15, 10, c.Buy("pedlar", 0), "backpack_full"),
        (15, 0, c.Buy("pedlar", 0, price=14), "price_changed"),
        (15, 0, c.Buy("pedlar", 2), "no_such_item"),
        (15, 0, c.Buy("nobody", 0), "no_keeper"),
    ],
)
def test_a_purchase_that_is_refused_changes_nothing(gold, carried, command, answer):
    hero = draw("S 1").hero(1, gold=gold, backpack=[potion()] * carried)
    assert (hero.tries(command), hero.gold, len(hero.backpack)) == (answer, gold, carried)


@pytest.mark.parametrize("seed", range(3))
def test_no_loop_of_buying_selling_and_salvaging_gains_gold(seed):
    """One ware is priced by its admin far below what the shop pays."""
    field, random = draw("S 1", seed=seed), Random(seed)
    hero, done = field.hero(1, gold=3000, level=1 + 4 * seed), Counter()
    wealth = hero.gold
    for _ in range(150):
        sheet = field.view(1)["you"]
        item = random.choice([*sheet["backpack"], *sheet["sold"], {"id": "none"}])["id"]
        command = random.choice(
            [c.Buy("pedlar", random.randint(0, 1)), c.Sell(item), c.BuyBack(item), c.Salvage(item)]
        )
        done[type(command)] += hero.tries(command) == "done"
        now = hero.gold + sum(it["worth"] for it in hero.backpack)
        assert 0 <= hero.gold <= now <= wealth
        wealth = now
    assert len(+done) == 4


def test_the_stash_keeps_forty():
    field = draw("S 1")
    [hero] = field.heroes
    answers = [hero.tries(c.Stash(hero.gets(BLADE))) for _ in range(41)]
    assert answers == ["done"] * 40 + ["stash_full"]
    hero.does(c.Unstash(hero.stash[0]["id"]))
    assert (len(hero.stash), len(hero.backpack)) == (39, 2)


def trading(carried=1):
    field = draw("1 2 . . . .")
    one, other = field.hero(1, gold=50), field.hero(2, backpack=[potion()] * carried)
    blade = one.gets(BLADE)
    one.does(c.OfferTrade(2))
    one.does(c.SetTrade((blade,), 20))
    return field, one, other


def agrees(hero):
    return hero.tries(c.AgreeTrade(hero.trade["revision"]))


def test_a_trade_swaps_items_and_gold_at_the_second_agreement():
    _, one, other = trading(carried=10)
    other.does(c.SetTrade((other.item("potion"),)))
    agrees(one)
    assert (one.carries, one.gold) == (["blade"], 50)
    agrees(other)
    assert (one.carries, one.gold, other.carries[-1], other.gold) == (["potion"], 30, "blade", 20)
    assert one.trade is other.trade is None


@pytest.mark.parametrize(
    "change", [lambda it: c.SetTrade((), 1), lambda it: DropItem(it.item("blade"))]
)
def test_any_change_clears_both_agreements_and_a_late_one_is_refused(change):
    _, one, other = trading()
    seen = other.trade["revision"]
    agrees(other)
    one.does(change(one))
    assert [side["agreed"] for side in one.trade["sides"]] == [False, False]
    assert other.tries(c.AgreeTrade(seen)) == "trade_changed"


def test_a_trade_that_does_not_fit_or_is_walked_away_from_moves_nothing():
    field, one, other = trading(carried=10)
    assert (agrees(one), agrees(other)) == ("receiver_full", "backpack_full")
    assert one.tries(c.SetTrade((), 51)) == "not_enough_gold"
    other.move("east", "east", "east")
    assert (one.trade, one.carries, one.gold) == (None, ["blade"], 50)
    assert field.heard("trade_ended")[0]["reason"] == "lapsed"


def test_what_a_classic_chest_holds_is_worth_next_to_nothing():
    [hero] = draw("1 .").heroes
    hero.gets(replace(weapon(level=15, attack=105), worth=500))
    assert [(it["worth"], it["scrap"]) for it in hero.backpack] == [(2, 1)]


def classic(*rows):
    weapons = {weapon("club", 1, 11): 1, weapon("axe", 3, 20): 1}
    return draw(*rows, more={"rules": "classic"}, loot=weapons)


def test_on_a_classic_map_gear_hits_no_harder_than_classics_best_and_the_rest_does_nothing():
    [hero] = classic("1 .").heroes
    hero.wears(BLADE, rarity="legendary", affixes=(("keen", 100),))
    hero.wears(MAIL)
    hero.wears(RING)
    assert (hero.weapon["attack"], hero.attack, hero.defence) == (15, 61, 50)


def test_on_a_classic_map_adventure_gear_never_drops_at_a_death():
    field = classic("1 2")
    killer, victim = field.hero(1, tile=(1, 0)), field.hero(2, health=1, safe=False)
    victim.gets(BLADE)
    killer.does(Attack(hero=2))
    assert (victim.health, victim.carries, field.treasures) == (0, ["blade"], [])
