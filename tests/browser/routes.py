"""Finds the site's pages from its routes. It runs in `Site.shell`, where Django is set up."""

import re

import reversion
from django.contrib import admin
from django.contrib.admin.utils import quote
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.test import Client
from django.test.utils import setup_test_environment
from django.urls import get_resolver
from django.utils import timezone
from reversion.models import Version

from accounts.models import Announcement, Ignore, Player, Report, Sanction, Token
from game.duel.tournaments import entering
from game.dungeon.realms import open_realm
from tests.harness import past

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_POST_FORM = re.compile(r'<form[^>]*method="post".*?</form>', re.DOTALL)
_SUBMIT = re.compile(r'<button(?![^>]*type="button")|type="submit"')
# Their routes answer with no page, or with a refusal.
_ANY = ["content_type_id", "digest", "ignore_id", "key", "object_id", "room", "secret"]
_ANY += ["token_id", "uidb36", "url"]


def tour():
    """Fills the site. Returns the visitors' logins, and each page that a GET shows to one."""
    setup_test_environment()  # So that a response names its templates.
    keeper = Player.objects.create_superuser("Keeper", password="torch and tallow")
    guest = Player.objects.create_user("W" * 30, is_guest=True)
    examples = dict.fromkeys(_ANY, 0) | _fill(keeper, guest)
    clients = {who: Client(headers={"host": "localhost"}) for who in ("visitor", "guest", "keeper")}
    clients["keeper"].force_login(keeper)
    clients["guest"].force_login(guest)
    pages = []
    for _, pattern, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns):
        if not (path := _path(simplify_regex(pattern), examples)):
            continue
        for who in ["keeper"] if path.startswith("/admin/") else clients:
            response = clients[who].get(path)
            if response.status_code == 200 and b"<html" in getattr(response, "content", b""):
                templates = sorted({it.name for it in response.templates if it.name})
                forms = _forms(response.content.decode())
                pages.append({"who": who, "path": path, "templates": templates, "forms": forms})
    logins = {who: clients[who].cookies["sessionid"].value for who in ("guest", "keeper")}
    return {"logins": logins, "pages": pages}


def _forms(html):
    """The index and action of each POST form that has a button."""
    return [
        (index, "".join(re.findall(r'^[^>]* action="(.*?)"', form)))
        for index, form in enumerate(_POST_FORM.findall(html))
        if _SUBMIT.search(form)
    ]


def _fill(keeper, guest):
    rival = Player.objects.create_user("Борис")
    past.find(keeper, "war-hammer", "hand")
    past.find(guest, "spark")
    past.run(keeper, rival, daily=True)
    past.duel(keeper, computer="hard")
    Token.issue(keeper, "a bot")
    Ignore.objects.create(player=keeper, ignored=rival)
    Announcement.objects.create(text="Hear ye", by=keeper)
    Sanction.objects.create(player=rival, kind="mute", reason="Shouting", by=keeper)
    Report.objects.create(accused=rival, by=keeper, reason="Shouting", chat="Борис: AAA")
    return {
        "app_label": "dungeon",
        "challenge": "friends",
        "day": timezone.now().date(),
        "id": rival.pk,
        "match": past.duel(keeper, rival, rated=True),
        "name": keeper.username,
        "realm": open_realm("default"),
        "run": past.run(guest, ending=None),
        "slug": "duels",
        "tournament": entering.make(keeper.pk, "draft"),
    }


def _path(route, examples):
    """None for a route that needs a row of an empty table."""
    if "<" in route and (model := _model_of(route)):
        if not (row := model.objects.first()):
            return None
        examples = examples | {"object_id": quote(str(row.pk))}
        if "<var>" in route:  # The nameless groups of a saved version's routes.
            with reversion.create_revision():
                reversion.add_to_revision(row)
            examples["var"] = Version.objects.get_for_object(row).first().pk
            route = route.replace("<var>/history", "<object_id>/history")
    unknown = set(_PARAMETER.findall(route)) - set(examples)
    assert not unknown, f"Give an example of {unknown} for {route} in {__file__}."
    return _PARAMETER.sub(lambda it: str(examples[it[1]]), route)


def _model_of(route):
    for model in admin.site._registry:
        if route.startswith(f"/admin/{model._meta.app_label}/{model._meta.model_name}/"):
            return model
    return None
