"""Chromium, without a GPU, on a server of its own."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Page, Playwright, sync_playwright

from benchmarks.servers import serving
from dungeons_site.loadtest.site import Site

TARGET_P95_MS = 34
"""No more than one frame is skipped."""
_LOG_IN = """
from django.test import Client
browser = Client()
browser.force_login(Player.objects.create_superuser("keeper"))
print(browser.cookies["sessionid"].value)
"""


def cpu_seconds(meter: CDPSession) -> float:
    """Of the page's main thread, so other work on the machine hardly changes it."""
    metrics = meter.send("Performance.getMetrics")["metrics"]
    return next(float(it["value"]) for it in metrics if it["name"] == "ThreadTime")


def launch(playwright: Playwright) -> Browser:
    names = "chromium", "chromium-browser", "chromium-headless-shell"
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@contextmanager
def admins_page() -> Iterator[tuple[Page, CDPSession, Site]]:
    """Also gives the page's meter and the site."""
    with serving(0) as (site, server, _), sync_playwright() as playwright:
        output = site.manage("shell", "-c", _LOG_IN).stdout
        url, session = f"http://127.0.0.1:{server.port}", output.split()[-1]
        browser = launch(playwright)
        page = browser.new_page(base_url=url, viewport={"width": 1440, "height": 900})
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": url}])
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable")
        print(f"Chromium {browser.version}, 1440×900")
        yield page, meter, site
