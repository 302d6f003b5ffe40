"""People, doors, chests, traps and portals."""

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.commands import Enter, Move
from tests.dungeon.adventure.field import draw

DOOR = {"type": "door", "id": "door", "key": "iron"}
CHEST = {"type": "chest", "id": "chest", "loot": "sure", "key": "iron"}


def test_a_person_blocks_the_way_and_speaks_to_the_one_beside_them():
    sage = {"type": "person", "id": "sage", "name": "Sage", "says": "Hello", "shop": "cart"}
    field = draw("2 1 P", legend={"P": sage})
    hero, other = field.heroes
    assert (hero.tries(Move("east")), other.uses("sage")) == ("blocked", "too_far")
    assert (hero.uses("nobody"), hero.uses("sage")) == ("no_such_thing", "done")
    said, shop = field.seen_by(1)[-2:]
    assert said == {"kind": "said", "thing": "sage", "text": "Hello", "answers": []}
    assert [it["price"] for it in shop["wares"]] == [15, 48]
    assert said not in field.seen_by(2)


def test_a_door_opens_for_whoever_has_its_key_and_then_stands_open_for_all():
    field = draw("c 1 D", ". 2 #", legend={"D": DOOR, "c": CHEST}, more={"keys": {"iron": "Iron"}})
    hero, other = field.heroes
    assert (hero.tries(Move("east")), hero.uses("door")) == ("blocked", "locked")
    hero.uses("chest")
    assert (hero.keys, other.keys, other.uses("door")) == (["iron"], [], "locked")
    hero.uses("door")
    other.move("north", "east")
    assert (field.thing("door")["open"], hero.keys) == (True, ["iron"])


def test_a_shut_door_hides_a_hero_from_monsters():
    field = draw("1 D . r", legend={"D": {"type": "door", "id": "door"}})
    assert not field.monster["awake"]
    field.heroes[0].uses("door")
    assert field.monster["awake"]


def test_a_chest_pays_each_of_the_party_once_in_whichever_realm():
    field = draw("c 1 2", legend={"c": CHEST}, party="ours")
    hero, friend = field.heroes
    assert [hero.uses("chest") for _ in range(2)] == ["done", "already_opened"]
    assert hero.carries == friend.carries == ["blade"]

    elsewhere = draw("c @", legend={"c": CHEST}, seed=1)
    assert elsewhere.join(1, hero.hero).uses("chest") == "already_opened"


def test_a_trap_warns_whoever_steps_on_it_and_hits_monsters_too():
    spikes = move("spikes", "Spikes", "spikes", does("damage", 500), shape="circle")
    trap = {"type": "trap", "id": "trap", "move": "spikes"}
    field = draw("1 x d", legend={"x": trap}, moves=[spikes])
    [hero] = field.heroes
    hero.move("east")
    assert field.heard("warned")[0]["by"] == {"thing": "trap"}
    field.wait(1.5)
    hit = [it["on"] for it in field.heard("hit", by={"thing": "trap"})]
    assert hit == [{"minion": field.monster["id"]}, hero.ref]


def test_a_portal_passes_the_hero_on_with_the_tile_to_arrive_on():
    portals = {
        "a": {"type": "portal", "id": "home", "to": "camp", "at": [2, 0]},
        "b": {"type": "portal", "id": "gone", "to": "deleted"},
    }
    field = draw("a 1 b", legend=portals)
    [hero] = field.heroes
    assert (hero.uses("gone"), hero.uses("home")) == ("leads_nowhere", "done")
    assert field.game.news.passed_on == {1: "camp"}
    [gone] = field.state.unsaved.departed
    assert draw("@ . .").join(1, gone).tile == (2, 0)


def test_enter_goes_to_any_map_but_not_out_of_a_fight():
    field = draw("1 . . . . r")
    [hero] = field.heroes
    assert hero.tries(Enter("nowhere")) == "no_such_map"
    hero.move("east")
    assert hero.tries(Enter("camp")) == "in_fight"
    hero.slays()
    hero.does(Enter("camp"))
    assert field.game.news.passed_on == {1: "camp"}
