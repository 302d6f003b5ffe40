"""A party in the browser, from its link to a call."""

import re

from playwright.sync_api import expect

from tests.browser.maps import draw
from tests.browser.player import PHONE
from tests.browser.test_pages import inspect


def test_a_newcomer_joins_by_link_talks_and_follows_the_leaders_call(site, person):
    draw(site, "@ . . .")
    ann, bob = person(), person(PHONE)
    ann.register("Ann").playing()
    ann.press(ann.page.locator("[data-party=open]"))
    ann.press(ann.button("Copy the party’s link"))
    link = ann.page.get_by_label("The party’s link")
    expect(link).to_have_value(re.compile("/party/"))

    bob.page.goto(link.input_value())
    bob.page.get_by_label("Your name").fill("Bob")
    bob.press(bob.button("Quick start"))
    assert bob.playing().state["realm"] == ann.state["realm"]

    ann.keys("Escape", "KeyY")
    ann.page.keyboard.type("dad <b>adds</b>\n")
    expect(bob.page.locator(".party-strip")).to_contain_text("Ann: dad <b>adds</b>")
    assert [hero["x"] for hero in ann.state["heroes"]] == [0, 0]
    strip, world = (bob.page.locator(it).bounding_box() for it in (".party-strip", "#map"))
    assert strip["y"] + strip["height"] <= world["y"]

    bob.page.goto("/leaderboards/")
    expect(bob.page.locator(".party-count")).to_have_text("1")
    bob.press(bob.page.locator("[data-party=open]"))
    expect(bob.page.get_by_role("log", name="Party chat")).to_contain_text("dad <b>adds</b>")
    inspect(bob, "party-panel")
    bob.press(bob.button("Close"))

    ann.page.goto("/forest/")
    ann.press(ann.button("New party"))
    ann.press(ann.button("Call everyone here"))
    bob.press(bob.page.get_by_role("button", name="Go", exact=True))
    expect(ann.page.locator("#members")).to_contain_text("Bob")
