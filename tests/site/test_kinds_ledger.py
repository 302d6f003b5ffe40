import pytest
from django.contrib.auth.models import Group

from accounts.models import GAME_MASTER, Player
from game.dungeon import loading, models
from game.dungeon.realms import open_realm
from tests.harness.forms import game_master, words

PAGE = "/admin/dungeon/item/k7q2/change/"


@pytest.fixture
def master(client, ann):
    """Looking at a club that went from the ground to a hero who is no more, and on to Анна."""
    realm, hero = open_realm("default"), loading.hero_row(ann.pk)
    bob = loading.hero_row(Player.objects.create_user("Bob").pk)
    club = models.Item.objects.create(id="k7q2", kind_id="oak-club", place="backpack", hero=hero)
    models.Item.objects.create(id="zz91", kind_id="spark", place="spell_book", hero=bob)
    models.Item.objects.create(id="k7gone", kind_id="spark", place="nowhere")
    places = ["nowhere", f"ground:{realm.pk}", "backpack:999", f"backpack:{hero.pk}"]
    for step, reason in enumerate(["appeared", "picked_up", "given"]):
        club.ledger.create(source=places[step], target=places[step + 1], reason=reason)
    return game_master(client)


def test_an_items_page_tells_its_ledger_in_words(master, ann):
    page, realm = master.get(PAGE), models.Realm.objects.get()
    assert f"Picked up The ground in The Old Cellars ({realm.pk}) #999’s backpack" in words(page)
    assert "Given #999’s backpack Анна’s backpack" in words(page)
    assert f'href="/admin/dungeon/hero/{ann.pk}/change/"' in page.text


def test_the_ledger_needs_its_own_permission(master):
    group = Group.objects.get(name=GAME_MASTER)
    group.permissions.remove(group.permissions.get(codename="view_ledgerentry"))
    assert "Oak Club" in master.get(PAGE).text
    assert "Picked up" not in master.get(PAGE).text


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ({"q": "K7"}, ["k7q2"]),
        ({"q": "oak club"}, ["k7q2"]),
        ({"q": "АННА"}, ["k7q2"]),
        ({"q": "bob spark"}, ["zz91"]),
        ({"q": "bob club"}, []),
        ({"q": "%"}, []),
        ({"kind": "spark"}, ["zz91"]),
        ({"q": "k7gone"}, ["k7gone"]),
        ({"q": "spark", "place__exact": "nowhere"}, ["k7gone"]),
    ],
)
def test_items_are_found_by_id_kind_and_holder(master, asked, found):
    rows = master.get("/admin/dungeon/item/", asked).context["cl"].result_list
    assert [item.pk for item in rows] == found


def test_a_hero_is_found_in_any_case_and_links_its_items(master):
    [hero] = master.get("/admin/dungeon/hero/", {"q": "АННА"}).context["cl"].result_list
    page = master.get(f"/admin/dungeon/hero/{hero.pk}/change/").text
    assert f'href="{PAGE}"' in page
    assert "zz91" not in page
