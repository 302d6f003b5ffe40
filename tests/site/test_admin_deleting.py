"""A deletion in the admin is refused, or first names what else it costs."""

from io import BytesIO

import pytest
from PIL import Image

from game.dungeon import loading, models
from game.dungeon.maps import publishing
from game.dungeon.realms import open_realm
from game.dungeon.rules.kinds import PRIZE
from game.workshop import uploads
from game.workshop.models import Upload
from tests.harness.forms import ITEMS, open_form, unlist_items, words

MAPS = "/admin/dungeon/map/"
NO_PRIZE = "While it is retired, the Forest’s winners get no item."


def blueprint(slug):
    return publishing.published(models.Map.objects.get(pk=slug))


def test_the_forests_prize_is_in_use_before_anyone_has_won_it(keeper):
    asked = words(keeper.get(f"{ITEMS}{PRIZE}/delete/"))
    assert "Unused" not in asked
    assert NO_PRIZE in asked
    keeper.post(f"{ITEMS}{PRIZE}/delete/", {"post": "yes"})
    assert models.ItemKind.objects.get(pk=PRIZE).retired


def test_retiring_the_prize_from_the_list_says_what_follows(keeper):
    chosen = {"action": "retire", "_selected_action": [PRIZE]}
    assert NO_PRIZE in words(keeper.post(ITEMS, chosen, follow=True))


def test_deleting_a_kind_names_the_drafts_that_list_it(keeper):
    models.ItemKind.objects.create(slug="pin", name="Pin", kind="weapon", picture="oak-club")
    publishing.save_draft("crypt", blueprint("crypt").but(loot={"pin": 5}), None, None)
    assert "lists of: The Bone Crypt." in words(keeper.get(f"{ITEMS}pin/delete/"))


@pytest.mark.parametrize("then", ["replaced", "deleted"])
@pytest.mark.usefixtures("without_the_campaign")
def test_an_upload_that_a_history_needs_is_kept(keeper, then):
    Image.new("RGB", (9, 9), "red").save(png := BytesIO(), "PNG")
    open_form(keeper, f"{ITEMS}spark/change/")(picture=uploads.keep(png.getvalue()))
    if then == "replaced":
        open_form(keeper, f"{ITEMS}spark/change/")(picture="spark")
    else:
        unlist_items()
        keeper.post(f"{ITEMS}spark/delete/", {"post": "yes"})

    address, digest = "/admin/workshop/upload/", Upload.objects.get().pk
    chosen = {"action": "delete_selected", "_selected_action": [digest], "post": "yes"}
    for page in keeper.post(f"{address}{digest}/delete/", chosen), keeper.post(address, chosen):
        assert Upload.objects.exists()
        assert "The history of Spark" in words(page)


def test_deleting_a_floor_names_the_floors_that_it_cuts_off(keeper):
    asked = words(keeper.get(f"{MAPS}grotto/delete/"))
    assert "Cut off from The Old Cellars: The Frozen Halls, The Ember Forge." in asked
    assert "Stairs or a descent lose their link in: The Bone Crypt, The Frozen Halls." in asked
    assert "Cut off" not in words(keeper.get(f"{MAPS}forge/delete/"))


def test_a_floor_with_a_second_way_in_is_cut_off_only_with_both(keeper):
    spot = {"x": 2, "y": 0, "to": "forge"}
    publishing.publish("crypt", blueprint("crypt").but(rows=["<>>@"], spots=[spot]))
    assert "Cut off" not in words(keeper.get(f"{MAPS}grotto/delete/"))
    chosen = {"action": "delete_selected", "_selected_action": ["grotto", "forge"]}
    assert "Cut off from The Old Cellars: The Frozen Halls." in words(keeper.post(MAPS, chosen))


def test_deleting_a_floor_counts_what_players_lose(keeper, ann):
    models.Hero.objects.filter(pk=loading.hero_row(ann.pk).pk).update(map="forge")
    lying = {"kind_id": "spark", "place": "ground", "realm": open_realm("forge"), "x": 0, "y": 0}
    models.Item.objects.create(id="chest", **lying)
    models.Item.objects.create(id="dropped", expires_at=2e9, **lying)
    asked = words(keeper.get(f"{MAPS}forge/delete/"))
    assert "Heroes who will start again from The Old Cellars: 1." in asked
    assert "Dropped items that will vanish: 1." in asked
