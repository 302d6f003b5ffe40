"""These run as a pytest session of their own: async tests fail after sync Playwright."""

import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.duellist import Duellist
from tests.browser.player import DESKTOP, Player
from tests.harness.needs import need
from tests.harness.site import QUICK_HASHES

# The database is a copy of the migrated template, and finding that out is a third of the start.
LAUNCHER = (
    "-c",
    "import dungeons_site.migrating as it; it.migrate = lambda alone: None;" + QUICK_HASHES[1],
)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        # The first is the same engine without the browser's own windows, and so much quicker.
        names = "chromium-headless-shell", "chromium", "chromium-browser"
        found = next(filter(None, map(shutil.which, names)), None)
        path = need(
            found or (Path(own).exists() and own),
            "Install Chromium, or run: .venv/bin/playwright install chromium",
        )
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture
def site(new_site):
    site = new_site()
    site.launcher = LAUNCHER
    return site.start()


@pytest.fixture
def person(browser, site):
    """Opens browsers. Any error in any of their consoles fails the test."""
    people = []

    def arrive(screen=DESKTOP, kind=Player, **options):
        people.append(kind(browser, site, screen, **options))
        return people[-1]

    yield arrive
    errors = [error for one in people for error in one.errors]
    for one in people:
        one.context.close()
    assert errors == []


@pytest.fixture
def duellist(person):
    return partial(person, kind=Duellist)
