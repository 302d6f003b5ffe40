"""Forms of kinds, their previews and the way into play, with only a game master's rights."""

import re

import pytest
from django.contrib.auth.models import Permission

from accounts.models import Player
from game.dungeon import loading, models
from game.dungeon.maps import publishing
from tests.dungeon import stage as rules
from tests.harness.forms import ITEMS, MINIONS, game_master, open_form

SWORD = {"name": "Меч", "slug": "mech", "kind": "weapon", "picture": "oak-club", "attack": 30}
OGRE = {"name": "Ogre", "slug": "ogre", "picture": "troll", "min_level": 2, "max_level": 3}


@pytest.fixture
def master(client):
    return game_master(client)


def only(client, *codenames):
    player = Player.objects.create_user("visitor", is_staff=True)
    player.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    client.force_login(player)
    return client


def preview(browser, address=ITEMS, **values):
    passages = browser.get(f"{address}preview/", values).json()["passages"]
    return " ".join(line for it in passages for line in (it["heading"], *it["lines"]))


def tune(**numbers):
    for name, value in numbers.items():
        models.Number.objects.filter(name=name).update(value=value)


def where(browser, address):
    return {it.map.pk: it.words for it in browser.get(address).context["sightings"]}


@pytest.mark.parametrize(
    ("slug", "numbers"),
    [("oak-club", ["attack"]), ("spark", ["attack", "mana_cost"]), ("mana-potion", ["points"])],
)
def test_a_form_has_only_the_numbers_of_its_kind(master, slug, numbers):
    page = master.get(f"{ITEMS}{slug}/change/").text
    assert re.findall(r'<input type="number" name="(\w+)"', page) == ["level", *numbers, "worth"]


def test_numbers_of_other_kinds_are_ignored_even_if_invalid(master):
    open_form(master, f"{ITEMS}add/")(**SWORD, mana_cost="-3", points=50)
    models.ItemKind.objects.filter(pk="spark").update(points=9)
    open_form(master, f"{ITEMS}spark/change/")(points=5, kind="weapon", slug="other")

    rows = models.ItemKind.objects.values_list("kind", "attack", "mana_cost", "points")
    assert rows.get(pk="mech") == ("weapon", 30, 0, 0)
    assert rows.get(pk="spark") == ("spell", 15, 20, 0)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"attack": 40_000}, "attack"),
        ({"attack": ""}, "attack"),
        ({"level": 0}, "level"),
        ({"kind": "health_potion", "points": 0}, "points"),
        ({"kind": "hat"}, "kind"),
        ({"picture": ""}, "picture"),
        ({"picture": "../heroes/knight"}, "picture"),
        ({"slug": "spark"}, "slug"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_saved(master, changes, field):
    answer = open_form(master, f"{ITEMS}add/")(**SWORD | changes)
    assert list(answer.context["adminform"].form.errors) == [field]
    assert not models.ItemKind.objects.filter(name="Меч").exists()


def test_kinds_are_found_in_any_case_of_any_alphabet(master):
    open_form(master, f"{ITEMS}add/")(**SWORD)
    assert [it.pk for it in master.get(ITEMS, {"q": "мЕЧ"}).context["cl"].result_list] == ["mech"]


@pytest.mark.parametrize(("level", "attack"), [(1, 0), (3, 20), (12, 76)])
def test_the_preview_of_a_weapon_agrees_with_real_fights(master, level, attack):
    numbers = {"minion_health": 333, "minion_attack_per_level": 0}
    tune(**numbers)
    said = preview(master, kind="weapon", level=level, attack=attack)
    pattern = rf"level {level + 2} minion in (\d+)(?: to (\d+))? blows"
    low, high = re.search(pattern, said).groups()

    for seed in range(10):
        realm, hero = rules.hunt(level + 2, luck=True, seed=seed, **numbers)
        realm.hero(1, level=level, backpack=[rules.weapon(attack=attack)]).use("sword")
        hero.fight()
        assert int(low) <= len(hero.blows) <= int(high or low) <= int(low) * 1.25 + 1


def test_the_preview_of_a_spell_agrees_with_real_casts(master):
    numbers = {"minion_health": 300, "spell_defence_percent": 10, "rest_percent": 0}
    tune(damage_spread_percent=0, **numbers)
    realm, hero = rules.hunt(4, **numbers)
    realm.hero(1, level=4, backpack=[rules.spell(attack=9, mana_cost=12)]).use("spark")
    while realm.minion_at(*hero.tile):
        hero.cast("spark")

    said = preview(master, kind="spell", level=4, attack=9, mana_cost=12)
    assert f"Kills a level 4 minion in {len(hero.blows)} casts." in said
    assert "Casts it 10 times on a full 130 mana." in said


def test_the_preview_of_a_minion_agrees_with_a_real_fight(master):
    tune(damage_spread_percent=0)
    realm, hero = rules.hunt(6)
    realm.hero(1, level=6).fight()

    said = preview(master, MINIONS, min_level=6, max_level=100)
    blows, lost = len(hero.blows), hero.max_health - hero.health
    assert f"bare-handed level 6 hero kills it in {blows} blows, and loses about {lost} of" in said
    assert "At level 100 Health 2040, attack 817, defence 812." in said
    assert "A bare-handed level 100 hero is likely to die" in said


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"kind": "health_potion", "points": 30}, "30% of a level 1 hero’s 100 health"),
        ({"kind": "mana_potion", "points": 500}, "100% of a level 6 hero’s 150 mana"),
        ({"kind": "spell", "attack": 5, "mana_cost": 125}, "cannot cast it until level 4"),
        ({"kind": "spell", "attack": 5, "mana_cost": 0}, "costs no mana"),
        ({"kind": "weapon", "attack": "many"}, "No preview yet Attack: Enter a whole number."),
        ({}, "No preview yet Kind: This field is required."),
    ],
)
def test_previews_at_the_edges(master, values, said):
    assert said in preview(master, level=1, **values)


def test_a_new_item_that_drops_nowhere_is_said_to(master):
    saved = open_form(master, f"{ITEMS}add/")(**SWORD)
    assert "Меч appears on no map yet" in master.get(saved.url).text
    assert "not in the loot table" in where(master, f"{ITEMS}mech/change/")["default"]


def test_adding_an_item_to_a_map_publishes_that_alone_and_keeps_the_draft(master, ann):
    row = models.Map.objects.get(pk="default")
    live = publishing.published(row)
    publishing.save_draft("default", live.but(name="Ann’s plan"), ann, row.stamp)

    open_form(master, f"{ITEMS}add/")(**SWORD, add_to=["default"])

    row.refresh_from_db()
    assert publishing.published(row) == live.but(loot=live.loot | {"mech": 6})
    assert publishing.latest(row) == publishing.published(row).but(name="Ann’s plan")
    assert row.draft.author == ann
    assert where(master, f"{ITEMS}mech/change/")["default"] == "5.66% of treasure."


def test_a_draft_that_drops_everything_goes_on_doing_so(master, ann):
    row = models.Map.objects.get(pk="default")
    publishing.save_draft("default", publishing.published(row).but(loot={}), ann, row.stamp)
    open_form(master, f"{ITEMS}add/")(**SWORD, add_to=["default"])
    assert "mech" in publishing.published(row).loot
    assert publishing.latest(row).loot == {}


def test_a_minion_is_said_to_roam_at_the_levels_at_which_the_rules_bring_it(master):
    blueprint = publishing.published(models.Map.objects.get(pk="default"))
    crowded = {"rows": ["M" * 20] * 20, "minions": ["rat", "troll"], "max_level": 9}
    publishing.publish("pit", blueprint.but(**crowded))

    open_form(master, f"{MINIONS}add/")(**OGRE, add_to=["pit"])

    realm = rules.Stage(loading.content("pit"))
    levels = [it.level for it in realm.state.minions.values() if it.kind.slug == "ogre"]
    said = where(master, f"{MINIONS}ogre/change/")["pit"]
    assert said == f"Roams at levels {min(levels)} to {max(levels)}." == "Roams at levels 2 to 6."


def test_only_someone_who_may_change_maps_adds_to_them(client):
    answer = open_form(only(client, "add_itemkind"), f"{ITEMS}add/")(**SWORD, add_to=["default"])
    assert "Add it to" not in answer.text
    assert not models.Loot.objects.filter(kind="mech").exists()


def test_someone_who_may_only_look_gets_the_preview_and_changes_nothing(client):
    only(client, "view_itemkind")
    assert "Kills a level 1 minion in" in client.get(f"{ITEMS}oak-club/change/").text
    for path in "oak-club/change/", "oak-club/delete/", "upload/":
        assert client.post(ITEMS + path, {"post": "yes"}).status_code == 403
    for path in "preview/", "rat/history/":
        assert client.get(MINIONS + path).status_code == 403


def test_d13_raising_a_weapons_level_disarms_a_hero_who_is_not_playing(master, ann, bob):
    for player, level in (ann, 1), (bob, 2):
        models.Hero.objects.filter(pk=loading.hero_row(player.pk).pk).update(level=level)
        models.Item.objects.create(id=level, kind_id="oak-club", place="hand", hero_id=player.pk)
    open_form(master, f"{ITEMS}oak-club/change/")(level=2)
    places = dict(models.Item.objects.values_list("hero", "place"))
    assert places == {ann.pk: "backpack", bob.pk: "hand"}
