"""V1, V7 and V11: how monsters behave, and what a realm remembers."""

from math import inf

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure.catalog import Phase
from game.dungeon.rules.commands import Attack, Leave, Move
from tests.dungeon.adventure.field import content, draw, monster
from tests.dungeon.stage import tile_of


def test_a_monster_sleeps_until_it_sees_a_hero_and_costs_no_timer_meanwhile():
    field = draw("1 . . . . . r")
    [hero] = field.heroes
    hero.move("east")
    assert (field.monster["awake"], field.game.next_due() - field.now > 4) == (False, True)
    field.wait(6)
    assert field.game.next_due() == inf

    hero.move("east")
    first = field.until("hit")
    assert (first["on"], tile_of(field.monster)) == (hero.ref, (3, 0))
    assert first["damage"] == 5
    assert hero.blows == []


def test_a_wall_hides_a_hero_but_one_that_was_seen_is_followed_round_it():
    field = draw(
        "1 # r",
        ". # .",
        ". . .",
    )
    [hero] = field.heroes
    field.wait(3)
    assert not field.monster["awake"]

    hero.move("south", "south", "east", "east", "west", "west", "north", "north")
    field.wait(5)
    assert tile_of(field.monster) == (0, 1)
    assert hero.wounds


def test_a_monster_blocks_its_tile_and_heroes_pass_through_each_other():
    field = draw("1 2 d .")
    one, other = field.heroes
    one.move("east")
    field.wait(1)
    assert one.tile == other.tile
    assert one.tries(Move("east")) == "blocked"


def test_one_that_is_led_too_far_goes_home_and_heals():
    field = draw(". . . . . . . . . . . . 1 r")
    [hero] = field.heroes
    hero.attacks()
    assert field.monster["health"] < field.monster["max_health"]
    hero.move(*["west"] * 11)
    field.wait(0.5)
    assert hero.tries(Attack(minion=field.monster["id"])) == "no_target"
    field.wait(8)
    rat = field.monster
    assert (tile_of(rat), rat["health"], rat["awake"]) == ((13, 0), rat["max_health"], False)
    assert not hero.fighting


def test_a_whole_pack_wakes_and_surrounds_its_prey():
    field = draw(". . . . . .", ". 1 . . p .", ". . . . . .")
    field.wait(4)
    assert len({hit["by"]["minion"] for hit in field.heard("hit")}) == 3
    assert len(set(map(tile_of, field.minions))) == 3


def test_an_archer_keeps_its_distance():
    archer = monster("archer", "shot", distance=4)
    field = draw(
        "1 . . . a . .", monsters=[archer], legend={"a": {"type": "monster", "kind": "archer"}}
    )
    field.wait(3)
    assert tile_of(field.monster) == (4, 0)
    field.heroes[0].move("east", "east", "east")
    field.wait(1.5)
    assert tile_of(field.monster) == (5, 0)


def test_an_ambusher_is_a_secret_until_it_strikes():
    lurker = monster("lurker", "bite", role="ambusher", notice=2)
    field = draw("1 . . a", monsters=[lurker], legend={"a": {"type": "monster", "kind": "lurker"}})
    assert (field.minions, field.view()["things"], field.heard("minion_appeared")) == ([], [], [])
    field.heroes[0].move("east")
    assert field.monster["slug"] == "lurker"


def test_a_burster_marks_its_tiles_as_it_dies():
    burst = move("burst", "Burst", "fire", does("damage", 600), aim="self", shape="circle")
    legend = {"b": {"type": "monster", "kind": "bomb", "level": 1}}
    field = draw("1 b", moves=[burst], monsters=[monster("bomb", on_death="burst")], legend=legend)
    [hero] = field.heroes
    hero.slays()
    assert field.heard("warned")[0]["tiles"] == [(0, 0), (1, 0)]
    field.wait(1.5)
    assert hero.wounds == [32]


def test_summons_pay_nothing_are_limited_and_go_with_their_summoner():
    call = move("call", "Call", "summon", does("summon", 2, monster="log"), aim="self", reach=8)
    legend = {"s": {"type": "monster", "kind": "piper", "level": 1}}
    piper = monster("piper", "call", step_seconds=0, experience=0)
    field = draw("1 s . .", ". . . .", ". . . .", moves=[call], monsters=[piper], legend=legend)
    field.wait(10)
    assert len(field.minions) == 5
    [hero] = field.heroes
    hero.does(Attack(minion=next(it["id"] for it in field.minions if it["slug"] == "piper")))
    field.until("minion_died")
    assert (field.minions, hero.experience, hero.fighting) == ([], 0, False)


def test_a_boss_goes_through_its_phases_and_changes_its_moves():
    phases = Phase(below=100), Phase(below=60, line="Enough", moves=("smash",)), Phase(below=30)
    boss = monster("king", role="boss", health=300, phases=phases)
    field = draw("1 K", monsters=[boss])
    field.heroes[0].attacks()
    assert field.until("phase_began", phase=1)["text"] == "Enough"
    assert not field.heard("warned")
    field.until("warned")
    field.until("phase_began", phase=2)
    assert field.until("fight_ended") == {
        "kind": "fight_ended",
        "won": True,
        "boss": "King",
        "slots": [1],
        "dismissed": False,
    }


def test_a_boss_grows_with_the_heroes_who_join_and_keeps_its_share_of_health():
    field = draw("1 K . . . . . . . . 2", boss_growth_percent=100)
    one, other = field.heroes
    alone = field.monster["max_health"]
    one.attacks()
    other.move("west", "west")
    field.wait(0.3)
    king, dealt = field.monster, sum(one.blows)
    assert king["max_health"] == 2 * alone
    assert king["max_health"] - king["health"] == 2 * dealt


def test_a_bosss_reward_is_sealed_while_it_lives():
    hoard = {"type": "chest", "id": "hoard", "loot": "sure", "after": "king"}
    field = draw("c 1 . . . . . K", legend={"c": hoard})
    [hero] = field.heroes
    assert (hero.uses("hoard"), field.thing("hoard")["sealed"]) == ("locked", True)
    hero.slays()
    assert (hero.uses("hoard"), field.thing("hoard")["sealed"]) == ("done", False)


def test_an_m_tile_gets_a_monster_that_acts_and_stays_beaten():
    field = draw("1 . M")
    field.until("hit")
    field.heroes[0].slays()
    field.wait(3600)
    assert field.minions == []


def test_a_map_may_bring_its_packs_back_as_new_monsters():
    field = draw("1 . . . . . r", more={"packs_return_seconds": 30})
    first = field.monster
    field.heroes[0].slays()
    field.wait(29)
    assert field.minions == []
    field.wait(2)
    assert field.monster["id"] != first["id"]


def test_about_one_pack_in_ten_has_an_elite_with_a_trait_and_twice_the_health():
    rows = [". p . . " * 20, *[". . . . " * 20] * 2] * 10
    field = draw(*rows, elite_percent=10)
    elites = [it for it in field.minions if "trait" in it]
    assert 10 <= len(elites) <= 30
    usual = min(it["max_health"] for it in field.minions)
    assert {(it["trait"]["slug"], it["max_health"]) for it in elites} == {("swift", 2 * usual)}


def test_an_empty_realm_lasts_a_while_and_then_starts_afresh():
    field = draw("1 . . . . . r", realm_seconds=600)
    field.heroes[0].slays()
    for absence, monsters in (599, 0), (601, 1):
        field.heroes[0].does(Leave())
        field.wait(absence)
        hero = field.new_hero()
        hero.clocks.arrives_at = 0, 0
        field.join(1, hero)
        assert len(field.minions) == monsters


def test_a_realm_whose_boss_is_beaten_starts_afresh_once_it_is_empty():
    field = draw("1 . . . . . K")
    field.heroes[0].slays()
    field.join(2)
    assert field.minions == []
    for hero in field.heroes:
        hero.does(Leave())
    field.join(1)
    assert field.monster["slug"] == "king"


def test_the_realm_remembers_where_any_hero_has_stood():
    field = draw("1 . . . .", ". . . . 2")
    field.heroes[0].move("east", "east")
    assert field.view()["adventure"]["trodden"] == ["7", "10"]


def test_an_edit_reaches_a_monster_in_mid_fight():
    field = draw("1 r")
    before = field.until("hit")["by"]
    field.call(field.game.adopt, content(["1 r"], monsters=[monster("rat", "bite", attack=200)]))
    assert field.until("hit") == field.heard("hit", by=before, damage=11)[0]


def test_a_running_realm_changes_its_rules_and_back_with_its_heroes_in_it():
    field = draw("1 M")
    [hero] = field.heroes
    field.until("hit")
    field.call(field.game.adopt, content(["1 M"], more={"rules": "classic"}))
    wounds = len(hero.wounds)
    field.wait(5)
    assert (len(hero.wounds), "adventure" in field.view(), "role" in field.monster) == (
        wounds,
        False,
        False,
    )
    hero.move("east")
    hero.does(Attack(minion=field.monster["id"]))

    field.call(field.game.adopt, content(["1 M"]))
    assert field.state.minions == {}
    assert field.until("hit", on=hero.ref)["by"] == {"minion": field.monster["id"]}
    assert tile_of(field.monster) != hero.tile
