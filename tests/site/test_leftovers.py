"""Text that nobody marked is in no catalog, so only a look at the pages finds it."""

import re
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path

from django.conf import settings
from django.contrib import admin
from django.test import Client
from django.urls import NoReverseMatch, reverse

from accounts.models import Player
from game.languages import content
from game.workshop import pictures
from tests.harness import past

FOR_VISITORS = "/ /duel/ /forest/ /nowhere/ /accounts/guest/ /accounts/login/ /accounts/signup/"
FOR_PLAYERS = """
    / /dungeon/ /duel/ /forest/ /profile/ /profile/settings/ /profile/delete/ /leaderboards/
    /leaderboards/daily/ /accounts/password/change/ /accounts/email/ /accounts/logout/ /admin/
"""
# Names of products and keys, and formats, file names and ids.
NAMES = re.compile(
    r"Dungeons Online|BattleScript|English|JavaScript|Tiled|WebP|Mac|Ctrl|Shift|Alt|Enter|Esc|Start"
    r"|\b[A-Z]+\b|\w*[-_./@]\w[-\w./]*|\w*\d\w*"
)
DJANGOS = {"Search", "True", "False", "Id", "Id:"}
# These show permissions, groups and the originals of translations.
SHOW_ENGLISH = {"accounts.player", "auth.group", "languages.phrase"}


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


def english(html):
    reader = Reader()
    reader.feed(html)
    return [text for text in reader.texts if re.search("[A-Za-z]{2}", NAMES.sub("", text))]


def admin_pages():
    """Each list and the form of its first row, with the original texts that the form edits."""
    for model in admin.site._registry:
        if model._meta.label_lower in SHOW_ENGLISH:
            continue
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield reverse(f"{name}_changelist"), ()
        if row := model._default_manager.first():
            originals = tuple(getattr(row, field) for field in getattr(model, "TRANSLATED", []))
            with suppress(NoReverseMatch):  # The balance chart has no rows to open.
                yield reverse(f"{name}_change", args=[row.pk]), originals


def test_english_is_found_in_text_and_in_labels():
    page = '<p>Играй <code>make run</code> now</p><img alt="A wolf"><h1>BattleScript, JSON</h1>'
    assert english(page) == ["now", "A wolf"]


def test_no_page_has_english_left():
    """In Bulgarian, of which Django has less than of Russian."""
    ann, boris = Player.objects.create_superuser("Анна"), Player.objects.create_user("Борис")
    past.find(ann, "rusty-sword")
    match, run = past.duel(ann, boris, rated=True), past.run(ann, daily=True)
    visitor, player = (Client(headers={"accept-language": "bg"}) for _ in range(2))
    player.force_login(ann)
    own = [*FOR_PLAYERS.split(), f"/duel/{match}/replay/", f"/forest/{run}/"]
    visits = [(visitor, path, ()) for path in FOR_VISITORS.split()]
    visits += [(player, path, ()) for path in own] + [(player, *it) for it in admin_pages()]

    art = Path(settings.STATICFILES_DIRS[0], "art").glob("*/*.svg")
    slugs = {row.pk for model in content.models() for row in model.objects.all()}
    known = DJANGOS | slugs | {pictures.label(file.stem) for file in art}
    left = []
    for browser, path, originals in visits:
        page = browser.get(path, follow=True)
        assert page.status_code == (404 if path == "/nowhere/" else 200), path
        # A random id may have no digit, and would then pass for a word.
        texts = set(english(page.text.replace(match, "1").replace(run, "1"))) - known
        left += [(path, text) for text in texts if not text.startswith(originals)]
    assert left == []
