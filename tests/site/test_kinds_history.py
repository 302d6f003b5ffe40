"""Retiring, deleting, recovering and restoring, with only a game master's rights."""

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from game.dungeon import loading, models
from game.dungeon.maps import publishing
from game.dungeon.realms import open_realm
from tests.harness.forms import (
    ITEMS,
    MINIONS,
    as_shown,
    game_master,
    open_form,
    unlist_items,
    words,
)

NUMBERS = "/admin/dungeon/number/"


@pytest.fixture
def master(client):
    unlist_items()
    return game_master(client)


def from_the_page(browser, address, slug):
    return browser.post(f"{address}{slug}/delete/", {"post": "yes"}, follow=True)


def from_the_list(browser, address, *slugs, action="delete_selected"):
    chosen = {"action": action, "_selected_action": slugs, "post": "yes"}
    return browser.post(address, chosen, follow=True)


def versions(browser, address):
    """Their addresses, oldest first."""
    return [
        it["address"] for it in reversed(browser.get(f"{address}/history/").context["versions"])
    ]


def recovery(browser):
    return f"{ITEMS}recover/{browser.get(f'{ITEMS}recover/').context['deleted'].get().pk}/"


def open_numbers(browser):
    formset = browser.get(NUMBERS).context["cl"].formset
    data = as_shown(formset.management_form) | {"_save": "Save"}
    for form in formset:
        data |= as_shown(form)
    inputs = {form.instance.name: form["value"].html_name for form in formset}
    return lambda **new: browser.post(NUMBERS, data | {inputs[it]: new[it] for it in new})


@pytest.mark.parametrize("delete", [from_the_page, from_the_list])
@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ("backpack", "Held by heroes: 1."),
        ("hand", "Held by heroes: 1."),
        ("spell_book", "Held by heroes: 1."),
        ("ground", "On the ground: 1."),
        ("nowhere", "The ledger records some that no longer exist."),
    ],
)
def test_a_kind_with_an_item_is_retired(master, ann, delete, place, reason):
    columns = {"ground": {"realm": open_realm("default"), "x": 0, "y": 0}, "nowhere": {}}
    holder = columns.get(place, {"hero": loading.hero_row(ann.pk)})
    models.Item.objects.create(id="a", kind_id="oak-club", place=place, **holder)
    assert reason in words(master.get(f"{ITEMS}oak-club/delete/"))
    assert not models.ItemKind.objects.get(pk="oak-club").retired

    assert (
        "Retired, not deleted, because in use: Oak Club." in delete(master, ITEMS, "oak-club").text
    )
    assert models.Item.objects.get().kind.retired
    assert "oak-club" not in dict(loading.content("default").map.loot)

    from_the_list(master, ITEMS, "oak-club", action="bring_back")
    assert dict(loading.content("default").map.loot)["oak-club"] == 9


def test_one_action_retires_the_living_and_the_fixed_and_deletes_the_rest(master):
    slugs = ["alive", "fixed", "drafted", "unused"]
    for slug in slugs:
        models.MinionKind.objects.create(slug=slug, name=slug, picture="rat")
    realm = open_realm("default")
    models.Minion.objects.create(id="m", realm=realm, kind_id="alive", level=1, health=1, x=0, y=0)
    pit = publishing.published(realm.map).but(name="Pit", rows=["M.."], minions=["unused"])
    publishing.publish("pit", pit.but(spots=[{"x": 0, "y": 0, "minion": "fixed"}]))
    publishing.save_draft("pit", pit.but(spots=[{"x": 0, "y": 0, "minion": "drafted"}]), None, None)

    asked = words(master.post(MINIONS, {"action": "delete_selected", "_selected_action": slugs}))
    assert "alive Alive in realms: 1. drafted Pit fixes it to a tile." in asked
    assert "unused Taken off the lists of: Pit." in asked
    from_the_list(master, MINIONS, *slugs)

    left = dict(models.MinionKind.objects.filter(pk__in=slugs).values_list("pk", "retired"))
    assert left == {"alive": True, "fixed": True, "drafted": True}


@pytest.mark.parametrize("delete", [from_the_page, from_the_list])
@pytest.mark.usefixtures("without_the_campaign")
def test_a_shipped_kind_that_is_unused_is_deleted_and_can_be_recovered(master, delete):
    spark = models.ItemKind.objects.filter(pk="spark")
    before = spark.values().get()
    assert "Deleted: Spark." in delete(master, ITEMS, "spark").text

    recover = open_form(master, recovery(master))
    assert not spark.exists()
    recover()
    assert spark.values().get() == before


@pytest.mark.usefixtures("without_the_campaign")
def test_recovering_needs_the_right_to_add(master):
    from_the_page(master, ITEMS, "spark")
    address = recovery(master)
    editor = Player.objects.create_user("editor", is_staff=True)
    editor.user_permissions.set(Permission.objects.filter(codename="change_itemkind"))
    master.force_login(editor)
    assert master.post(address).status_code == 403


def test_the_first_edit_of_a_shipped_kind_can_be_undone(master):
    open_form(master, f"{MINIONS}rat/change/")(name="<b>Rex</b>", max_level=7)
    history = words(master.get(f"{MINIONS}rat/history/"))
    assert "Name: Cellar Rat → <b>Rex</b> Highest level: 1 → 7" in history
    revision = models.Revision.current()

    open_form(master, versions(master, f"{MINIONS}rat")[0])()

    rat = loading.content("default").minions["rat"]
    assert (rat.name, rat.max_level) == ("Cellar Rat", 1)
    assert models.Revision.current() > revision
    assert len(versions(master, f"{MINIONS}rat")) == 3


def test_looking_at_a_version_writes_nothing(master):
    open_form(master, f"{ITEMS}oak-club/change/")(attack=99)
    address = versions(master, f"{ITEMS}oak-club")[0]
    with CaptureQueriesContext(connection) as queries:
        assert master.get(address).context["adminform"].form["attack"].value() == 11
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_change_made_elsewhere_is_kept_before_it_is_overwritten(master):
    models.ItemKind.objects.create(slug="a_5F", name="Odd", kind="weapon", picture="oak-club")
    address = f"{ITEMS}a_5F5F"  # The admin's way of writing an underscore.
    open_form(master, f"{address}/change/")(attack=1)
    models.ItemKind.objects.filter(pk="a_5F").update(attack=2)
    open_form(master, f"{address}/change/")(attack=3)

    kept = [master.get(it).context["original"].attack for it in versions(master, address)]
    assert kept == [0, 1, 2, 3]


@pytest.mark.usefixtures("without_the_campaign")
def test_a_version_from_before_a_slug_was_used_again_cannot_change_the_kind(master):
    from_the_page(master, ITEMS, "spark")
    open_form(master, f"{ITEMS}add/")(slug="spark", name="Club", kind="weapon", picture="oak-club")
    open_form(master, versions(master, f"{ITEMS}spark")[0])()
    spark = models.ItemKind.objects.get(pk="spark")
    assert (spark.name, spark.kind, spark.mana_cost) == ("Spark", "weapon", 0)


def test_restoring_a_number_leaves_those_that_were_saved_with_it(master):
    open_numbers(master)(minion_health=50, minion_attack=60)
    row = models.Number.objects.get(name="minion_health")
    open_form(master, versions(master, f"{NUMBERS}{row.pk}")[0])()
    assert (loading.tuning().minion_health, loading.tuning().minion_attack) == (40, 60)


def test_saving_the_numbers_does_not_undo_another_admins_change(master):
    first, second = open_numbers(master), open_numbers(master)
    first(minion_health=50)
    second(minion_attack=60)
    assert (loading.tuning().minion_health, loading.tuning().minion_attack) == (50, 60)
