import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import Player
from game.dungeon import loading, models
from game.dungeon.realms import open_realm
from game.dungeon.store import RealmStore
from game.rooms.models import PendingEffect, Seat
from tests.harness.forms import open_form


@pytest.fixture
def hero(ann):
    return loading.hero_row(ann.pk)


@pytest.mark.parametrize("model", admin.site._registry, ids=lambda model: model.__name__)
def test_every_list_and_form_opens(keeper, hero, model):
    store = RealmStore(open_realm("default").pk)
    store.load({}, now=0)
    store.changes()()
    name = f"admin:{model._meta.app_label}_{model._meta.model_name}"

    assert keeper.get(reverse(f"{name}_changelist"), {"q": "a"}).status_code == 200
    for row in model.objects.all()[:1]:
        assert keeper.get(reverse(f"{name}_change", args=[row.pk])).status_code == 200


@pytest.mark.parametrize(("value", "kept"), [("7", 7), ("0", 4), ("2.5", 4), ("nan", 4), ("", 4)])
def test_a_number_is_held_to_its_bounds(keeper, value, kept):
    row = models.Number.objects.get(name="waiting_steps")
    open_form(keeper, f"/admin/dungeon/number/{row.pk}/change/")(value=value)
    assert loading.tuning().waiting_steps == kept


def test_an_item_kind_is_edited_but_keeps_its_kind(keeper):
    open_form(keeper, "/admin/dungeon/itemkind/oak-club/change/")(attack=99, kind="spell")
    club = loading.content("default").items["oak-club"]
    assert (club.attack, club.kind) == (99, "weapon")


def test_editing_a_hero_writes_only_what_the_admin_changed(keeper, hero):
    save = open_form(keeper, f"/admin/dungeon/hero/{hero.pk}/change/")
    models.Hero.objects.update(experience=40)  # Earned while the form was open.

    save(mana=5)

    hero.refresh_from_db()
    assert (hero.mana, hero.experience) == (5, 40)


def test_an_edit_to_a_seated_hero_is_left_for_its_room(keeper, hero):
    Seat.objects.create(room=open_realm("default").room, game="dungeon", slot=1, player=hero.player)

    open_form(keeper, f"/admin/dungeon/hero/{hero.pk}/change/")(level=7)

    hero.refresh_from_db()
    assert hero.level == 1
    assert PendingEffect.objects.get(applied_at=None).body["fields"] == {"level": 7}


def test_the_admin_cannot_add_a_name_that_is_taken_in_another_case(keeper, ann):
    form = open_form(keeper, "/admin/accounts/player/add/")
    assert "That name is taken." in form(username="анна", usable_password="false").text
    assert "errorlist" in form(username="KEEPER", usable_password="false").text
    form(username="Борис", usable_password="false")
    assert Player.named("борис")


def test_staff_who_may_only_look_get_no_reset_link(client, ann):
    boss = Player.objects.create_superuser("boss")
    ann.is_staff = True
    ann.save()
    ann.user_permissions.set(Permission.objects.filter(codename="view_player"))
    client.force_login(ann)

    action = {"action": "make_reset_links", "_selected_action": boss.pk}
    assert "/reset/key/" not in client.post("/admin/accounts/player/", action, follow=True).text
