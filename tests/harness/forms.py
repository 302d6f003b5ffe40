"""The admin's forms, through Django's test client."""

import re
from html import unescape

from django.contrib.auth.models import Group
from django.utils.html import strip_tags

from accounts.models import GAME_MASTER, Player
from game.dungeon import models

ITEMS, MINIONS = "/admin/dungeon/itemkind/", "/admin/dungeon/minionkind/"


def game_master(browser):
    master = Player.objects.create_user("master", is_staff=True)
    master.groups.add(Group.objects.get(name=GAME_MASTER))
    browser.force_login(master)
    return browser


def unlist_items():
    """Delete the Adventure content that names item kinds, which would keep those in use."""
    for model in models.Move, models.LootTable, models.Shop:
        model.objects.all().delete()


def as_shown(form):
    """What a browser would send for a form that was not touched."""
    data = {field.html_name: field.value() for field in form}
    data |= {it.html_initial_name: it.value() for it in form if it.field.show_hidden_initial}
    return {name: value for name, value in data.items() if value is not None}


def open_form(browser, url):
    """Returns the function that saves it, with changes."""
    context = browser.get(url).context
    data = as_shown(context["adminform"].form)
    for inline in context["inline_admin_formsets"]:
        for form in [inline.formset.management_form, *inline.formset.forms]:
            data |= as_shown(form)
    return lambda **changes: browser.post(url, data | changes)


def words(response):
    """A page as it reads."""
    return " ".join(unescape(strip_tags(re.sub("</", " </", response.text))).split())
