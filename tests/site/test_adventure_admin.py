"""Adventure's content in the admin, with only a game master's rights."""

import io

import pytest
from django import forms
from django.contrib.auth.models import Permission
from django.utils.translation import get_language
from PIL import Image
from reversion.models import Version

from accounts.models import Player
from game.dungeon import loading, models
from game.dungeon.admin import spec_forms
from game.dungeon.content.shorthand import does, move
from game.dungeon.game_type import DungeonType
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.realms import open_realm
from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.catalog import Drop, LootTable, Monster, Phase
from game.dungeon.rules.gear import Affix
from game.languages.models import Phrase
from game.workshop import uploads
from game.workshop.models import Upload
from tests.harness.forms import ITEMS, game_master, words
from tests.harness.pages import inputs, submit
from tests.site.test_reloading import Room

MOVES, MONSTERS, AFFIXES = (f"/admin/dungeon/{it}/" for it in ("move", "monster", "affix"))
SLAM, OGRE = f"{MOVES}t-slam/change/", f"{MONSTERS}t-ogre/change/"
PHASES = Phase(below=100, line="Grr", moves=("t-slam",)), Phase(below=60), Phase(below=30)


@pytest.fixture
def master(client):
    models.Move.of(move("t-slam", "Slam", "smash", does("damage", 200), does("push", 2))).save()
    models.Move.of(move("t-spare", "Spare", "bite", does("damage", 100))).save()
    ogre = Monster(slug="t-ogre", name="Ogre", picture="troll", role="boss", phases=PHASES)
    models.Monster.of(ogre).save()
    models.Affix.of(Affix(slug="t-keen", name="Keen", bearers=("charm",), gives="damage")).save()
    return game_master(client)


def spec(model, slug):
    return model.objects.get(pk=slug).spec


def errors(page):
    return {name: it[0] for name, it in page.context["adminform"].form.errors.items()}


def den(*placed, **more):
    return Blueprint("Den", ("@........",), rules="adventure", things=placed, **more)


def preview(master, address, changes=()):
    data = inputs(master.get(address)) | dict(changes)
    return master.get("/".join([*address.split("/")[:4], "preview/"]), data).json()


def lines(answer):
    return [line for it in answer["passages"] for line in it["lines"]]


@pytest.mark.parametrize("model", models.TABLES.values())
def test_every_shipped_row_is_listed_and_survives_its_form(master, model):
    rows, address = list(model.objects.all()), f"/admin/dungeon/{model._meta.model_name}/"
    listed = words(master.get(address, {"all": ""}))
    assert [row for row in rows if row.name not in listed] == []
    form = forms.modelform_factory(model, spec_forms.SpecForm, ["name", "text"])
    # Drawing every page would take too long, so the rest are sent as their fields hold them.
    for row in rows[:-2]:
        opened = form(instance=row)
        bound = [*opened, *(it.bound for it in opened.every_input.values())]
        data = {it.name: it.value() for it in bound}
        before = row.spec
        assert form(data, instance=row).save(commit=False).spec == before
    for row in rows[-2:]:
        change = f"{address}{row.pk}/change/"
        assert submit(master.get(change)).status_code == 302
        assert spec(model, row.pk) == row.spec
        assert "No preview yet" not in str(preview(master, change))


def test_a_new_boss_with_a_new_move(master):
    typed = {"name": "Quake", "slug": "t-quake", "shape": "ring", "size": 3, "effects": 2}
    stun = {"kind": "stun", "on": "foes", "amount": 0, "seconds": 1.5}
    submit(master.get(f"{MOVES}add/"), typed | {f"effects-1-{k}": v for k, v in stun.items()})
    assert ["t-quake", "Quake"] in [
        [slug, label[:5]] for slug, label in master.get(f"{MONSTERS}choices/").json()["moves"]
    ]
    boss = {"name": "Titan", "slug": "titan", "picture": "yeti", "phases-2-moves-0": "t-quake"}
    submit(master.get(f"{MONSTERS}add/?boss"), boss)

    catalog = loading.catalog()
    assert catalog.moves["t-quake"].effects == (does("damage", 100), does("stun", 0, 1.5))
    assert catalog.monsters["titan"].role == "boss"
    assert [it.moves for it in catalog.monsters["titan"].phases] == [(), (), ("t-quake",)]


def test_an_edit_reaches_a_running_realm(master):
    publishing.publish("den", den(things.PlacedMonster(id="o", x=8, y=0, kind="t-ogre", level=1)))
    room = Room(DungeonType(), open_realm("den").pk, players=1)
    [before] = room.game.view(1)["minions"]
    revision = room.type.content_revision()
    submit(master.get(OGRE), {"health": 300, "name": "Big Ogre"})
    assert room.type.content_revision() > revision
    room.game.adopt(room.store.load_content())
    [after] = room.game.view(1)["minions"]
    assert (after["name"], after["max_health"]) == ("Big Ogre", 3 * before["max_health"])


@pytest.mark.parametrize(
    ("address", "changes", "field", "said"),
    [
        (SLAM, {"effects-1-amount": "11"}, "effects-1-amount", "at most 10 tiles"),
        (SLAM, {"effects-0-kind": "slow"}, "effects-0-seconds", "needs its seconds"),
        (SLAM, {"effects-0-amount": ""}, "effects-0-amount", "required"),
        (SLAM, {"effects": "0"}, "effects", "at least 1"),
        (SLAM, {"effects": "999999999999"}, "effects", "less than or equal to 8"),
        (SLAM, {"shared": "on"}, "warning", "needs a warning"),
        (SLAM, {"cooldown": "1e999"}, "cooldown", "Enter a number"),
        (SLAM, {"spell": "oak-club"}, "spell", "no longer exists"),
        (OGRE, {"phases-2-below": "80"}, "phases", "each later one lower"),
        (OGRE, {"phases-0-moves-0": "gone"}, "phases-0-moves-0", "“gone” no longer exists"),
        (OGRE, {"roams-1": "4"}, "roams", "or neither"),
        (f"{AFFIXES}t-keen/change/", {"gives": "hit"}, "move", "Name a move"),
        ("/admin/dungeon/heroclass/knight/change/", {"first-1": ""}, "first-1", "required"),
    ],
)
def test_a_fault_is_shown_at_its_field_and_loses_no_typing(master, address, changes, field, said):
    before = loading.catalog()
    page = submit(master.get(address), changes | {"name": "Typed"})
    assert list(errors(page)) == [field]
    assert said in words(page)
    shown = inputs(page)
    assert shown["name"] == ["Typed"]
    assert all(shown[name] == [value] for name, value in changes.items())
    assert loading.catalog() == before


def test_a_specs_own_check_is_translated(master, monkeypatch):
    monkeypatch.setattr(spec_forms, "_", lambda text: f"{get_language()}: {text}")
    master.cookies["language"] = "bg"
    page = submit(master.get(SLAM), {"shared": "on"})
    assert errors(page) == {"warning": "bg: A shared move needs a warning."}


def test_two_moves_cannot_claim_one_spell(master):
    models.ItemKind.objects.create(slug="zap", name="Zap", kind="spell", picture="spark")
    for _ in range(2):
        assert submit(master.get(SLAM), {"spell": "zap"}).status_code == 302
    page = submit(master.get(f"{MOVES}t-spare/change/"), {"spell": "zap"})
    assert "already casts “Slam”" in errors(page)["spell"]


def test_save_as_new_makes_a_copy_with_a_slug_of_its_own(master):
    for name in "Big Slam", "Big Slam", "Удар":
        submit(master.get(SLAM), {"_saveasnew": "", "name": name, "reach": 3})
    slam = spec(models.Move, "t-slam")
    assert (slam.name, slam.reach) == ("Slam", 1)
    for slug in "big-slam", "big-slam-2", "t-slam-2":
        copy = spec(models.Move, slug)
        assert (copy.reach, copy.effects) == (3, slam.effects)


def test_two_admins_keep_each_others_lists_and_are_warned_of_a_clash(master):
    first, second, third = (master.get(OGRE) for _ in range(3))
    submit(first, {"phases-1-moves": 1, "phases-1-moves-0": "t-spare"})
    submit(second, {"health": 150})
    ogre = spec(models.Monster, "t-ogre")
    assert (ogre.health, ogre.phases[1].moves) == (150, ("t-spare",))

    refused = submit(third, {"phases-2-below": 10})
    assert "“Phases” was changed after you opened the page" in words(refused)
    assert spec(models.Monster, "t-ogre") == ogre
    submit(refused)
    assert spec(models.Monster, "t-ogre").phases[2].below == 10


def test_history_names_what_changed_and_restores_it(master):
    before = spec(models.Move, "t-slam")
    submit(master.get(SLAM), {"shape": "cone", "effects-1-amount": 3})
    submit(master.get(SLAM), {"effects": 1})
    history = master.get(f"{MOVES}t-slam/history/")
    for change in (
        "Shape: One target → Cone from the user",
        "Effects (Push, in tiles), Amount: 2 → 3",
        "Effects: Effect: Push, in tiles · Amount: 3 → —",
    ):
        assert change in words(history)
    submit(master.get(history.context["versions"][-1]["address"]))
    assert spec(models.Move, "t-slam") == before


def test_a_version_that_names_something_deleted_waits_until_that_is_recovered(master):
    submit(master.get(OGRE), {"phases-0-moves-0": "t-spare"})
    master.post(f"{MOVES}t-slam/delete/", {"post": "yes"})
    old = master.get(f"{MONSTERS}t-ogre/history/").context["versions"][-1]["address"]
    assert "“t-slam” no longer exists" in words(submit(master.get(old)))

    submit(master.get(f"{MOVES}recover/{Version.objects.get_deleted(models.Move).get().pk}/"))
    submit(master.get(old))
    assert spec(models.Monster, "t-ogre").phases == PHASES


def test_what_is_used_cannot_be_deleted_and_its_page_says_by_what(master):
    publishing.publish("den", den(things.PlacedMonster(id="o", x=8, y=0, kind="t-ogre")))
    trapped = den(things.Trap(id="t", x=4, y=0, move="t-spare")).but(name="Pit")
    publishing.save_draft("pit", trapped, None, None)
    basic = spec(models.HeroClass, "knight").basic
    spell = next(iter(loading.catalog().spells.values()))
    before = loading.catalog()
    for address, user in {
        f"{MOVES}t-slam": "Monster: Ogre",
        f"{MOVES}t-spare": "Map: Pit",
        f"{MOVES}{basic}": "Class: Knight",
        f"{MOVES}{spell.slug}": f"Item kind: {models.ItemKind.objects.get(pk=spell.spell)}",
        f"{MONSTERS}t-ogre": "Map: Den",
    }.items():
        assert user in words(master.get(f"{address}/change/"))
        assert user in words(master.post(f"{address}/delete/", {"post": "yes"}))
    assert loading.catalog() == before


def test_not_even_a_superuser_adds_or_deletes_a_class(keeper):
    knight = "/admin/dungeon/heroclass/knight/"
    assert keeper.get("/admin/dungeon/heroclass/add/").status_code == 403
    assert keeper.post(f"{knight}delete/", {"post": "yes"}).status_code == 403
    assert submit(keeper.get(f"{knight}change/"), {"_saveasnew": ""}).status_code == 403


def test_an_affix_that_an_item_has_can_only_be_retired(master, ann):
    roll = {"level": 2, "rarity": "rare", "affixes": [["t-keen", 7]], "version": 1}
    loading.hero_row(ann.pk).item_set.create(id="x", kind_id="oak-club", place="stash", roll=roll)
    delete = f"{AFFIXES}t-keen/delete/"
    assert "Items that have it: 1." in words(master.post(delete, {"post": "yes"}))
    submit(master.get(f"{AFFIXES}t-keen/change/"), {"retired": "on"})
    assert spec(models.Affix, "t-keen").retired
    hero = words(master.get(f"/admin/dungeon/hero/{ann.pk}/change/"))
    assert "In a stash Rare, level 2 · Keen 7%" in hero

    models.Item.objects.update(place="nowhere", hero=None)
    master.post(delete, {"post": "yes"})
    assert "t-keen" not in loading.affixes()


def test_an_item_kind_in_a_loot_table_is_retired_and_not_deleted(master):
    new = {"name": "Mail", "slug": "mail", "kind": "armour", "defence": 9, "worth": 20}
    submit(master.get(f"{ITEMS}add/"), new | {"picture": "chain-shirt"})
    mail = models.ItemKind.objects.filter(pk="mail")
    assert mail.values_list("attack", "defence", "adventure", "worth").get() == (0, 9, True, 20)
    page = master.get(f"{ITEMS}mail/change/")
    assert "Common, level 1: attack 0, defence 9, 20 gold." in words(page)
    assert "add_to" not in page.text

    models.LootTable.of(LootTable(slug="t-sack", name="Sack", drops=(Drop(item="mail"),))).save()
    assert "Used by “Sack” (loot table)." in words(master.get(f"{ITEMS}mail/delete/"))
    master.post(f"{ITEMS}mail/delete/", {"post": "yes"})
    assert mail.get().retired


def test_an_upload_that_a_monster_or_a_thing_shows_cannot_be_deleted(master):
    def png(colour):
        Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG")
        file.seek(0)
        return file

    submit(master.get(OGRE), {"upload": png("red")})
    prop = things.Prop(id="p", x=3, y=0, picture=uploads.keep(png("blue").read()))
    publishing.save_draft("den", den(prop), None, None)
    master.force_login(Player.objects.create_superuser("keeper"))
    for picture, user in (spec(models.Monster, "t-ogre").picture, "Ogre"), (prop.picture, "Den"):
        address = f"/admin/workshop/upload/{picture.removeprefix('upload-')}/delete/"
        assert master.post(address, {"post": "yes"}).context["protected"] == [user]
    assert Upload.objects.count() == 2


def test_a_moves_preview_draws_its_shape_and_says_what_it_takes(master):
    heavy = {"shape": "line", "size": 3, "reach": 2, "effects-0-amount": 600}
    models.Number.objects.filter(name="monster_attack").update(value=30)
    models.Number.objects.filter(name="monster_attack_per_level").update(value=0)
    answer = preview(master, SLAM, heavy)
    assert answer["grid"]["rows"] == [
        "..+++.....",
        ".+++++....",
        ".+++###...",
        ".+++++....",
        "..+++.....",
    ]
    assert (answer["grid"]["user"], answer["grid"]["targets"]) == ([3, 2], [[5, 2]])
    # A blow is 30 × 30 / (30 + 70) = 9, and the hero has 140 health.
    assert "Takes about 39% of an unarmoured hero’s health, at level 5." in lines(answer)
    assert "It is heavy, so its tiles are marked for 0.8 s first." in lines(answer)
    assert lines(preview(master, SLAM, {"shape": "ring", "size": 0})) == [
        "Size: This shape needs a size."
    ]


def test_a_sweeps_preview_draws_its_later_turns_and_names_what_follows(master):
    sweep = {"shape": "line", "size": 2, "reach": 1, "repeats": 1, "turn": 90, "then": "t-spare"}
    answer = preview(master, SLAM, sweep | {"warning": 1, "spares_still": "on"})
    drawn = [it.strip(".") for it in answer["grid"]["rows"]]
    assert list(filter(None, drawn)) == ["+++", "++##", "+*+", "*"]
    assert {
        "Repeats: 1, each turned by 90 degrees.",
        "Then comes “Spare”, on the same spot.",
        "A hero who stands still is not hit.",
    } <= set(lines(answer))


def test_an_affix_can_replace_only_a_move_of_a_class(master):
    address, swap = f"{AFFIXES}t-keen/change/", {"gives": "swap", "move": "t-slam"}
    basic = spec(models.HeroClass, "knight").basic
    refused = submit(master.get(address), swap | {"replaces": "t-spare"})
    assert list(errors(refused)) == ["replaces"]
    assert any(
        "Knight: " in it for it in lines(preview(master, address, swap | {"replaces": basic}))
    )
    submit(master.get(address), swap | {"replaces": basic})
    assert spec(models.Affix, "t-keen").replaces == basic


def test_a_monsters_preview_has_its_numbers_at_the_levels_where_it_roams(master):
    for name, value in ("monster_health", 100), ("monster_health_per_level", 10):
        models.Number.objects.filter(name=name).update(value=value)
    table = preview(master, OGRE, {"health": 200, "roams-0": 2, "roams-1": 6})["table"]
    assert table[:2] == [["Level", "2", "6"], ["Health", "240", "320"]]


def test_texts_inside_specs_and_things_are_translated_like_any_other(master):
    speech = "Well met. " * 29 + "Farewell."
    person = things.Person(id="p", x=2, y=0, name="Old Tam", says=speech)
    publishing.publish("den", den(person, keys={"iron": "Rusty Key"}))
    for number, text in enumerate([speech, "Old Tam", "Rusty Key", "Grr"]):
        submit(master.get("/admin/languages/phrase/", {"q": text}), {"0-bg": f"Превод {number}"})
    page = master.get(OGRE)
    [box] = [name for name, values in inputs(page).items() if values == ["Превод 3"]]
    submit(page, {"phases-0-line": "Grrrr!", box.replace("_bg", "_ru"): "Ррр!"})

    assert dict(Phrase.objects.filter(source="Grrrr!").values_list("language", "text")) == {
        "bg": "Превод 3",
        "ru": "Ррр!",
    }
    script = master.get("/catalog.js", headers={"accept-language": "bg"}).text
    assert all(f"\\u0434 {number}" in script for number in range(4))


def test_a_heros_gold_is_edited_through_its_ledger(master, ann):
    address = f"/admin/dungeon/hero/{loading.hero_row(ann.pk).pk}/change/"
    for gold in 250, 100:
        submit(master.get(address), {"gold": gold})
    assert list(models.GoldEntry.objects.values_list("amount", "balance")) == [
        (250, 250),
        (-150, 100),
    ]
    assert "Changed by an admin -150 100" in words(master.get(address))
    assert list(errors(submit(master.get(address), {"gold": -1}))) == ["gold"]


def test_the_numbers_of_one_group_are_listed_and_saved(master):
    page = master.get("/admin/dungeon/number/", {"group": "arena_damage_percent"})
    assert {it.name.split("_")[0] for it in page.context["cl"].result_list} == {"arena"}
    submit(page, {"form-0-value": 33, "_save": ""})
    assert loading.tuning().arena_damage_percent == 33


def test_one_who_may_only_look_gets_a_form_that_cannot_be_changed(master):
    looker = Player.objects.create_user("looker", is_staff=True)
    looker.user_permissions.set(Permission.objects.filter(codename="view_monster"))
    master.force_login(looker)
    page = master.get(OGRE)
    assert 'id="spec" disabled' in page.text
    assert submit(page, {"health": 1}).status_code == 403
    assert master.get(f"{MONSTERS}choices/").status_code == 403
