"""Choosing a language, and an admin's translations of content."""

import json
import re

import pytest
from django.contrib.auth.models import Permission
from django.template import Context, Template
from django.test import Client
from django.utils import translation

from accounts.models import Player
from game.duel.models import Card
from game.dungeon.maps import publishing
from game.dungeon.models import ItemKind, Map
from game.languages import catalogs
from game.languages.models import Phrase
from tests.harness.forms import ITEMS, as_shown, game_master, open_form, words

BOOK = "/admin/languages/phrase/"
SWORD = f"{ITEMS}rusty-sword/change/"


def language_of(page):
    return re.search('<html lang="(.*?)"', page.text)[1]


def phrases(language):
    """As a player's browser gets them."""
    script = Client(headers={"accept-language": language}).get("/catalog.js").text
    catalog = json.loads(re.search(r"newcatalog = (.*?});\n", script, re.DOTALL)[1])
    return {key[8:]: text for key, text in catalog.items() if key.startswith("content\x04")}


def open_book(browser, query=""):
    """Returns the texts that it lists, and the function that saves it with changes."""
    forms = [form for form, _links in browser.get(BOOK + query).context["rows"]]
    data = {name: value for form in forms for name, value in as_shown(form).items()}
    return [it.wording.source for it in forms], lambda new: browser.post(BOOK + query, data | new)


@pytest.mark.parametrize(
    ("asked", "given"),
    [("ru-RU,ru;q=0.9,en;q=0.8", "ru"), ("de,bg;q=0.8,en;q=0.5", "bg"), ("de", "en"), ("", "en")],
)
def test_the_browser_chooses_the_language(client, asked, given):
    page = client.get("/accounts/login/", headers={"accept-language": asked})
    assert language_of(page) == page.headers["Content-Language"] == given
    assert ("Log in" in words(page)) == (given == "en")
    assert "Accept-Language" in page.headers["Vary"]


def test_a_visitor_changes_the_language_and_stays_on_the_page():
    visitor, address = Client(headers={"accept-language": "ru"}), "/accounts/login/?next=/duel/"
    assert f'name="next" value="{address}"' in visitor.get(address).text
    page = visitor.post("/language/", {"language": "bg", "next": address}, follow=True)
    assert page.redirect_chain == [(address, 302)]
    assert language_of(page) == language_of(visitor.get("/no-such-page/")) == "bg"


@pytest.mark.parametrize("language", ["de", "xx", "../bg"])
def test_a_language_that_the_site_lacks_changes_nothing(language):
    visitor = Client(headers={"accept-language": "ru"})
    page = visitor.post("/language/", {"language": language, "next": "/"}, follow=True)
    assert language_of(page) == "ru"


@pytest.mark.parametrize("language", ["bg", "ru"])
def test_djangos_and_allauths_errors_are_translated(client, language):
    form = {"username": "", "password1": "abc", "email": "x"}
    page = client.post("/accounts/signup/", form, headers={"accept-language": language})
    with translation.override(language):
        errors = [error for field in page.context["form"].errors.values() for error in field]
    assert len(errors) >= 3
    assert all(re.search("[а-я]", error) and error in words(page) for error in errors), errors


def test_russian_has_three_plurals():
    catalogs.install("ru")
    texts = "%(count)s text lacks a translation.", "%(count)s texts lack a translation."
    with translation.override("ru"):
        said = {count: translation.ngettext(*texts, count) for count in (1, 2, 5, 11, 21, 22)}
    assert (said[21], said[22], said[11]) == (said[1], said[2], said[5])
    assert len(set(said.values())) == 3


def test_a_browsers_copy_of_the_catalog_lasts_until_anything_changes(client):
    first = client.get("/catalog.js")
    assert "no-cache" in first.headers["Cache-Control"]
    asking = {"if-none-match": first.headers["ETag"]}
    assert client.get("/catalog.js", headers=asking).status_code == 304
    assert client.get("/catalog.js", headers=asking | {"accept-language": "bg"}).status_code == 200
    Phrase.objects.create(language="en", source="Меч", text="Sword")
    assert client.get("/catalog.js", headers=asking).status_code == 200


def test_all_the_starting_content_is_translated(keeper):
    assert open_book(keeper, "?lacking=on")[0] == []
    assert "Rusty Sword" in open_book(keeper, "?of=dungeon.itemkind")[0]


def test_an_item_is_translated_in_its_form_and_falls_back(client):
    master, shipped = game_master(client), phrases("ru")["Rusty Sword"]
    assert open_form(master, SWORD)(name_in_ru="Железяка").status_code == 302
    assert phrases("ru")["Rusty Sword"] == "Железяка"
    assert "Железяка" in words(master.get(f"{ITEMS}?q=желез", headers={"accept-language": "ru"}))
    assert ItemKind.objects.get(pk="rusty-sword").name == "Rusty Sword"
    open_form(master, SWORD)(name_in_ru="")
    assert phrases("ru")["Rusty Sword"] == shipped


def test_a_corrected_name_keeps_the_translations_that_its_form_showed(keeper):
    shipped = phrases("bg")["Rusty Sword"]
    open_form(keeper, SWORD)(name_in_ru="Железяка")
    saved = open_form(keeper, SWORD)(name="Rusty sword")
    assert (phrases("ru")["Rusty sword"], phrases("bg")["Rusty sword"]) == ("Железяка", shipped)
    assert f"“Rusty sword” keeps its translations: {shipped}, Железяка." in words(
        keeper.get(saved.url)
    )


def test_a_translation_can_be_changed_or_cleared_with_the_name(keeper):
    open_form(keeper, SWORD)(name_in_ru="Железяка")
    open_form(keeper, SWORD)(name="Excalibur", name_in_bg="Екскалибур", name_in_ru="")
    assert phrases("bg")["Excalibur"] == "Екскалибур"
    assert "Excalibur" not in phrases("ru")
    assert "Excalibur" in open_book(keeper, "?lacking=on")[0]


def test_a_name_that_has_translations_of_its_own_keeps_them(keeper):
    shipped = phrases("ru")["Oak Club"]
    open_form(keeper, SWORD)(name_in_ru="Железяка")
    open_form(keeper, SWORD)(name="Oak Club")
    assert phrases("ru")["Oak Club"] == shipped


def test_a_name_in_another_language_is_not_hidden_by_the_shipped_translations(keeper):
    open_form(keeper, SWORD)(name="Сабя")
    assert not Phrase.objects.exists()


def test_a_renamed_map_keeps_an_admins_translation():
    row = Map.objects.get(pk="crypt")
    Phrase.objects.create(source=row.name, language="ru", text="Склеп")
    publishing.publish("crypt", publishing.published(row).but(name="The Crypt"))
    assert phrases("ru")["The Crypt"] == "Склеп"


def test_a_new_card_is_translated_as_it_is_made(keeper):
    face = {"slug": "bear", "name": "Мечка", "description": "Спи.", "emoji": "🐻"}
    save = open_form(keeper, "/admin/duel/card/add/")
    assert save(**face, name_in_en="Bear", description_in_en="Asleep.").status_code == 302
    assert Card.objects.get(pk="bear").name == "Мечка"
    assert phrases("en") == {"Мечка": "Bear", "Спи.": "Asleep."}


def test_the_page_of_translations_lists_what_is_lacking_until_it_is_done(keeper):
    Map.objects.filter(pk="default").update(name="The <b>Pit</b>")
    listed, save = open_book(keeper, "?lacking=on&q=pit")
    assert listed == ["The <b>Pit</b>"]
    assert save({"0-bg": "<i>Ямата</i>", "0-ru": "Яма"}).status_code == 302
    assert open_book(keeper, "?lacking=on&q=pit")[0] == []
    page = Template("{% load phrasebook %}{{ name|phrase }}")
    with translation.override("bg"):
        assert page.render(Context({"name": "The <b>Pit</b>"})) == "&lt;i&gt;Ямата&lt;/i&gt;"


def test_an_old_tab_undoes_no_translation(keeper):
    _listed, save = open_book(keeper, "?q=rusty sword")
    open_form(keeper, SWORD)(name_in_ru="Железяка")
    save({"0-bg": "Желязо"})
    assert (phrases("ru")["Rusty Sword"], phrases("bg")["Rusty Sword"]) == ("Железяка", "Желязо")


def test_a_refused_translation_saves_nothing_and_loses_nothing(keeper):
    _listed, save = open_book(keeper, "?q=rusty sword")
    page = save({"0-bg": "Желязо", "0-ru": "я" * (Phrase.LONGEST + 1)})
    assert "at most 400 characters" in words(page)
    assert 'value="Желязо"' in page.text
    assert not Phrase.objects.exists()


def test_translating_needs_its_permission(client):
    smith = Player.objects.create_user("smith", is_staff=True)
    smith.user_permissions.add(Permission.objects.get(codename="change_itemkind"))
    client.force_login(smith)
    assert client.get(BOOK).status_code == 403
    assert open_form(client, SWORD)(name_in_ru="Железяка").status_code == 302
    assert not Phrase.objects.exists()
