"""Unmarked text, and Django's own wording, are in no catalog of ours: only the pages show them."""

import json
import re
from contextlib import suppress
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import polib
import pytest
from django.conf import settings
from django.contrib import admin
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import NoReverseMatch, reverse

from accounts.models import Player
from game.languages import catalogs, content
from game.workshop import pictures
from tests.harness import past

FOR_VISITORS = "/ /duel/ /forest/ /nowhere/ /accounts/guest/ /accounts/login/ /accounts/signup/"
FOR_PLAYERS = """
    / /dungeon/ /duel/ /forest/ /profile/ /profile/settings/ /profile/delete/ /leaderboards/
    /leaderboards/daily/ /accounts/password/change/ /accounts/email/ /accounts/logout/ /admin/
"""
# Names of products and keys, and formats, encodings, file names and ids.
NAMES = re.compile(
    r"Dungeons Online|BattleScript|English|JavaScript|Tiled|WebP|Ctrl|Shift|Alt|Enter|Esc|Start"
    r"|\{amount\}|(?<= )\([a-z]+\)$"  # An affix's placeholder, and a namesake's slug.
    r"|The Last Page|zip"  # The admin calls a campaign by its original name.
    r"|Mac(?: Roman| Cyrillic)?|\b[A-Z]+\b|\w*[-_./@]\w[-\w./]*|\w*\d\w*"
)
DJANGOS = {"Search", "True", "False", "Id", "Id:"}
# These show permissions, groups and the originals of translations.
SHOW_ENGLISH = {"accounts.player", "auth.group", "languages.phrase"}
# Bulgarian's formal address: pronouns, set phrases, and verbs in the second person plural.
FORMAL = re.compile(
    r"\b(?:вие|ви|вас|ваш\w*|моля|добре дошли"
    r"|сте|да (?:се )?\w+ите|\w+(?:[аяйх]те|(?<![ое]в)ете))\b"
)
ONLY_LOOK_FORMAL = {"двете", "прочете"}
BULGARIAN = {"accept-language": "bg"}


class Reader(HTMLParser):
    """Gathers what a page shows, or says to a screen reader."""

    def __init__(self):
        super().__init__()
        self.texts, self.within = [], None

    def handle_starttag(self, tag, attrs):
        if tag in ("script", "style", "code", "pre", "kbd", "textarea"):
            self.within = self.within or tag
        shown = "alt", "title", "placeholder", "aria-label"
        self.texts += [value for name, value in attrs if name in shown and value]

    def handle_endtag(self, tag):
        if tag == self.within:
            self.within = None

    def handle_data(self, data):
        if not self.within:
            self.texts.append(data.strip())


def shown(html):
    reader = Reader()
    reader.feed(html)
    return reader.texts


def english(html):
    return [text for text in shown(html) if re.search("[A-Za-z]{2}", NAMES.sub("", text))]


def formal(texts):
    return {text for text in texts if set(FORMAL.findall(text.lower())) - ONLY_LOOK_FORMAL}


def admin_pages():
    """Each list and the form of its first row, with the original texts that the form edits."""
    for model in admin.site._registry:
        if model._meta.label_lower in SHOW_ENGLISH:
            continue
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield reverse(f"{name}_changelist"), ()
        if row := model._default_manager.first():
            originals = tuple(getattr(row, field) for field in getattr(model, "TRANSLATED", []))
            originals += tuple(content.inner_texts(row))
            with suppress(NoReverseMatch):  # The balance chart has no rows to open.
                yield reverse(f"{name}_change", args=[row.pk]), originals


def test_english_is_found_in_text_and_in_labels():
    page = '<p>Играй <code>make run</code> now</p><img alt="A wolf"><h1>BattleScript, JSON</h1>'
    assert english(page) == ["now", "A wolf"]


@pytest.fixture
def site():
    """An admin and a visitor who read Bulgarian, of which Django has less than of Russian."""
    ann = Player.objects.create_superuser("Анна", "ann@example.org", "тайна-парола")
    boris = Player.objects.create_user("Борис")
    past.find(ann, "rusty-sword")
    match, run = past.duel(ann, boris, rated=True), past.run(ann, daily=True)
    visitor, player = Client(headers=BULGARIAN), Client(headers=BULGARIAN)
    player.force_login(ann)
    own = [*FOR_PLAYERS.split(), f"/duel/{match}/replay/", f"/forest/{run}/"]
    visits = [(visitor, path, ()) for path in FOR_VISITORS.split()]
    visits += [(player, path, ()) for path in own] + [(player, *it) for it in admin_pages()]
    return SimpleNamespace(
        visitor=visitor, admin=player, boris=boris, match=match, run=run, visits=visits
    )


def test_no_page_has_english_left_or_a_formal_address(site):
    art = Path(settings.STATICFILES_DIRS[0], "art").glob("*/*.svg")
    slugs = {row.pk for model in content.models() for row in model.objects.all()}
    known = DJANGOS | slugs | {pictures.label(file.stem) for file in art}
    russian = set(catalogs.read("ru").content.values())  # The boxes for translations show these.
    left = []
    for browser, path, originals in site.visits:
        page = browser.get(path, follow=True)
        assert page.status_code == (404 if path == "/nowhere/" else 200), path
        # A random id may have no digit, and would then pass for a word.
        html = page.text.replace(site.match, "1").replace(site.run, "1")
        texts = (set(english(html)) - known) | (formal(shown(html)) - russian)
        left += [
            (path, text) for text in texts if not text.startswith(tuple(filter(None, originals)))
        ]
    assert left == []


def test_a_formal_address_is_told_from_an_informal_one():
    polite = {"Въведете число.", "Паролата Ви е сменена.", "Опитайте пак.", "За да запазите"}
    assert formal([*polite, "Въведи число.", "Двете пароли", "Слоевете и героите"]) == polite


def test_the_bulgarian_catalog_has_no_formal_address():
    entries = polib.pofile(catalogs.path("bg"))
    assert formal(text for entry in entries for text in catalogs.forms(entry)) == set()


def filled_in_badly(browser, path):
    """The page, and its answers to forms that have a wrong value in each box."""
    page = browser.get(path, follow=True)
    assert page.status_code == 200, path
    yield page
    inputs = re.findall(r'<(?:input|select|textarea)[^>]* name="(\w[^"]*)"', page.text)
    # Hidden fields keep their values, or Django would not read the rest.
    kept = dict(re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', unescape(page.text)))
    for value in "-1", "99999", "? " * 150:
        yield browser.post(path, dict.fromkeys(inputs, value) | kept, follow=True)


def test_the_account_forms_and_mail_have_no_formal_address(site, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    visitor, player = site.visitor, Client(headers=BULGARIAN)
    player.force_login(site.boris)
    reset = "/accounts/password/reset/"
    pages = [
        *filled_in_badly(visitor, "/accounts/login/"),
        *filled_in_badly(visitor, "/admin/login/"),
        *filled_in_badly(visitor, reset),
        *filled_in_badly(site.admin, "/accounts/password/change/"),
        *filled_in_badly(site.admin, "/accounts/email/"),
        *filled_in_badly(site.admin, "/admin/password_change/"),
        *filled_in_badly(site.admin, f"/admin/accounts/player/{site.boris.pk}/password/"),
        visitor.post(reset, {"email": "ann@example.org"}, follow=True),
        visitor.post(reset, {"email": "nobody@example.org"}, follow=True),
        visitor.get(f"{reset}key/done/"),
        visitor.get("/accounts/inactive/"),
        site.admin.get(reset),
        site.admin.get("/accounts/reauthenticate/"),
        site.admin.get("/admin/password_change/done/"),
        player.get("/admin/", follow=True),
        player.get("/accounts/password/set/"),
        *filled_in_badly(visitor, "/accounts/signup/"),
    ]
    assert mailoutbox
    texts = [text for page in pages for text in shown(page.text)]
    texts += [line for mail in mailoutbox for line in [mail.subject, *mail.body.splitlines()]]
    assert formal(texts) == set()


@pytest.mark.slow
def test_the_admins_forms_and_questions_have_no_formal_address(site):
    pages = []
    for model in admin.site._registry:
        rows = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        pages.append(site.admin.post(rows, {"action": "delete_selected", "index": 0}, follow=True))
        if site.admin.get(f"{rows}add/").status_code == 200:
            pages += filled_in_badly(site.admin, f"{rows}add/")
        if row := model._default_manager.last():
            chosen = {"action": "delete_selected", "_selected_action": row.pk}
            pages.append(site.admin.post(rows, chosen, follow=True))
            pages += [site.admin.get(f"{rows}{row.pk}/{it}/") for it in ("change", "delete")]
    russian = set(catalogs.read("ru").content.values())  # The boxes for translations show these.
    assert formal(text for page in pages for text in shown(page.text)) - russian == set()


def test_the_two_column_pickers_hints_are_translated_and_informal(keeper):
    picker = Path(finders.find("admin/js/SelectFilter2.js")).read_text()
    hints = [text for _quote, text in re.findall(r"\bgettext\((['\"])(.*?)\1\)", picker)]
    script = keeper.get("/admin/jsi18n/", headers=BULGARIAN).text
    catalog = json.loads(re.search(r"newcatalog = (.*?});\n", script, re.DOTALL)[1])
    assert hints
    assert [hint for hint in hints if hint not in catalog] == []
    assert formal(catalog[hint] for hint in hints) == set()
