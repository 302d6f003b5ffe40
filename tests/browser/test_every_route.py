"""A new route is visited without being listed here."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import PHONE
from tests.browser.player import DESKTOP
from tests.browser.test_pages import inspect
from tests.harness.site import ROOT

pytestmark = pytest.mark.slow

EVERY_PAGE = bool(os.environ.get("EVERY_PAGE"))
# Django's own templates leave these without labels, unless they are given some.
ALWAYS = "/admin/accounts/sitesettings/", "/admin/accounts/player/1/change/"


def one_of_each_kind(pages):
    """Few pages that between them show all of our templates that any page shows."""
    yield from (it for it in pages if it["path"] in ALWAYS)
    ours = {
        name for it in pages for name in it["templates"] if (ROOT / "templates" / name).exists()
    }
    while ours:
        page = max(pages, key=lambda it: len(ours.intersection(it["templates"])))
        ours -= set(page["templates"])
        yield page


def test_each_page_suits_everyone_and_can_live_on_a_home_screen(site, person):
    site.shell("import tests.browser.routes")
    tour = site.query("__import__('tests').browser.routes.tour()")
    pages = tour["pages"] if EVERY_PAGE else list(one_of_each_kind(tour["pages"]))
    assert len(pages) > 30

    for screen in [PHONE, DESKTOP] if EVERY_PAGE else [PHONE]:
        for who in "visitor", "guest", "keeper":
            one = person(screen, reduced_motion="reduce")
            if login := tour["logins"].get(who):
                one.context.add_cookies([{"name": "sessionid", "value": login, "url": site.url}])
            for path in (it["path"] for it in pages if it["who"] == who):
                one.page.goto(path)
                inspect(one, who + path.replace("/", "-"))
                assert one.page.locator("[rel=manifest], [rel=apple-touch-icon]").count() == 2, path
                # There the browser has no buttons. The Forest's way out is in its menu.
                expect(one.page.locator("a[href='/']:visible, #menu-button").first).to_be_visible()
            one.page.close()
