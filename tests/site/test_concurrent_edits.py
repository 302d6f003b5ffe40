"""Two admins have one form open, and save one after the other."""

import pytest

from game.duel import models as duel
from game.dungeon import loading, models
from game.dungeon.realms import open_realm
from game.forest import models as forest
from game.languages.models import Phrase
from game.rooms.models import PendingEffect, Seat
from tests.harness.forms import ITEMS, MINIONS, as_shown, game_master, words

CLUB, LEVEL = f"{ITEMS}oak-club/change/", "/admin/forest/level/1/change/"
NUMBERS = list(models.Number.FIELDS)
WARNING = "after you opened the page"


@pytest.fixture
def master(client):
    return game_master(client)


def forms_of(page):
    if "adminform" in page.context:
        form = page.context["adminform"].form
        return [
            form,
            *([form.waves.management_form, *form.waves] if hasattr(form, "waves") else []),
        ]
    if "cl" in page.context:
        return [page.context["cl"].formset.management_form, *page.context["cl"].formset]
    return [form for form, _links in page.context["rows"]]


def shown(page):
    return {name: it for form in forms_of(page) for name, it in as_shown(form).items()}


def save(browser, page, changes=()):
    data = shown(page) | {"_save": "Save"} | dict(changes)
    return browser.post(page.wsgi_request.get_full_path(), data)


@pytest.fixture(
    params=[
        (CLUB, "attack", "level"),
        (f"{MINIONS}rat/change/", "max_level", "min_level"),
        ("/admin/duel/card/{card}/change/", "attack", "health"),
        ("/admin/duel/duelsettings/", "health", "turn_seconds"),
        ("/admin/forest/enemy/dog/change/", "health", "bite"),
        (LEVEL, "length", "most_enemies"),
        (LEVEL, "waves-0-count", "length"),
        ("/admin/dungeon/hero/{hero}/change/", "experience", "mana"),
        (
            "/admin/dungeon/number/",
            *(f"form-{NUMBERS.index(it)}-value" for it in ("minion_health", "minion_attack")),
        ),
    ],
    ids=lambda case: f"{case[0]} {case[1]}",
)
def case(request, ann):
    """A page, and two numbers on it that can be raised."""
    address, *names = request.param
    models.Hero.objects.filter(pk=loading.hero_row(ann.pk).pk).update(mana=50)
    models.MinionKind.objects.filter(pk="rat").update(max_level=5)
    card = duel.Card.objects.filter(type="creature").first()
    return address.format(hero=ann.pk, card=card.pk), *names


def raised(page, name, by):
    return f"{float(shown(page)[name]) + by:g}"


def test_changes_to_different_fields_are_both_kept(master, case):
    address, one, other = case
    page = master.get(address)
    changes = {one: raised(page, one, 1), other: raised(page, other, 1)}
    for name in changes:
        assert save(master, page, {name: changes[name]}).status_code == 302
    assert {name: raised(master.get(address), name, 0) for name in changes} == changes


def test_the_second_change_to_one_field_is_saved_only_after_a_warning(master, case):
    address, name, _other = case
    page = master.get(address)
    first, second = raised(page, name, 1), raised(page, name, 2)
    save(master, page, {name: first})

    refused = save(master, page, {name: second})
    assert WARNING in words(refused)
    assert raised(master.get(address), name, 0) == first
    assert shown(refused)[name] == second

    assert save(master, refused).status_code == 302
    assert raised(master.get(address), name, 0) == second


def test_the_warning_gives_the_other_value_and_comes_again_for_a_newer_one(master):
    page = master.get(CLUB)
    save(master, page, {"attack": 30, "level": 2})
    refused = save(master, page, {"attack": 40})
    assert "changed to “30”" in words(refused)
    assert int(shown(refused)["level"]) == 2

    save(master, master.get(CLUB), {"attack": 35})
    assert "changed to “35”" in words(save(master, refused))


def test_the_same_change_twice_is_no_conflict(master):
    page = master.get(CLUB)
    assert [save(master, page, {"attack": 30}).status_code for _ in "12"] == [302, 302]


def test_an_old_form_does_not_undo_a_retirement_and_says_so(master):
    page = master.get(CLUB)
    models.ItemKind.objects.filter(pk="oak-club").update(retired=True)
    said = words(master.get(save(master, page, {"attack": 30}).url))
    assert models.ItemKind.objects.filter(pk="oak-club", retired=True, attack=30).exists()
    assert "Newer changes were kept: Retired." in said


def test_changes_to_a_deck_are_checked_together(master):
    page = master.get("/admin/duel/deck/")
    one, two, three, four = list(duel.Deck.objects.get().copies)[:4]

    def swap(source, target):
        moves = {f"copies-{source}": -1, f"copies-{target}": 1}
        return {name: int(raised(page, name, by)) for name, by in moves.items()}

    save(master, page, swap(one, two))
    assert "The copies add up to" in words(save(master, page, swap(one, three)))
    save(master, page, swap(three, four))
    assert (swap(one, two) | swap(three, four)).items() <= shown(
        master.get("/admin/duel/deck/")
    ).items()


def test_a_removed_wave_does_not_come_back_from_an_old_form(master):
    page = master.get(LEVEL)
    fewer = shown(page)["waves-TOTAL_FORMS"] - 1
    save(master, page, {"waves-TOTAL_FORMS": fewer})
    save(master, page, {"length": raised(page, "length", 1)})
    assert WARNING in words(save(master, page, {"waves-0-count": 9}))
    assert len(forest.Level.objects.get(pk=1).numbers["waves"]) == fewer


def test_a_version_is_not_restored_unasked_over_a_newer_save(master):
    save(master, master.get(CLUB), {"attack": 30})
    first = master.get(f"{ITEMS}oak-club/history/").context["versions"][-1]["address"]
    version = master.get(first)
    save(master, master.get(CLUB), {"attack": 40})
    assert "changed to “40”" in words(save(master, version))


@pytest.mark.parametrize(
    ("address", "box"), [(CLUB, "name_in_ru"), ("/admin/languages/phrase/?q=oak club", "0-ru")]
)
def test_a_translation_is_not_replaced_unasked(master, address, box):
    page = master.get(address)
    save(master, page, {box: "Дубина"})
    refused = save(master, page, {box: "Палица"})
    assert Phrase.objects.get().text == "Дубина"
    assert "changed to “Дубина”" in words(refused)
    save(master, refused)
    assert Phrase.objects.get().text == "Палица"


def test_a_playing_heros_health_can_be_set_while_it_changes(master, ann):
    loading.hero_row(ann.pk)
    Seat.objects.create(room=open_realm("default").room, game="dungeon", slot=1, player=ann)
    page = master.get(f"/admin/dungeon/hero/{ann.pk}/change/")
    models.Hero.objects.update(health=70, experience=40)
    save(master, page, {"health": 5})
    assert PendingEffect.objects.get().body["fields"] == {"health": 5}


def test_the_warning_names_a_choice_by_its_label(master):
    page = master.get(CLUB)
    save(master, page, {"picture": "rusty-sword"})
    assert "changed to “Rusty sword”" in words(save(master, page, {"picture": "spark"}))
