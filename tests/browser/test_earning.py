"""A new card's moment, on an ordinary page and in a game."""

from playwright.sync_api import expect

from tests.browser.player import GUARD_MS, PHONE

KILL = """
    from django.db import transaction
    from game.duel import earning
    with transaction.atomic():
        earning.for_kills("dungeon", {(Player.named("Ann").pk, it): 10 for it in kinds})
"""


def test_a_card_waits_beside_a_fight_and_turns_over_once_across_tabs(site, person):
    ann = person(PHONE).register("Ann").playing()
    token, dialog = ann.button("Turn over your new card"), ann.page.locator(".earned-dialog")
    site.shell(KILL, kinds=["bat", "rat-king"])
    expect(token).to_contain_text("2")
    expect(dialog).to_be_hidden()
    box, floor = token.bounding_box(), ann.page.locator("#map").bounding_box()
    assert box["y"] + box["height"] <= floor["y"]

    ann.press(token)
    expect(dialog).to_contain_text("Cave Bat: 10 defeated.")
    expect(dialog.get_by_role("img", name="Cave Bat")).to_be_visible()
    ann.keys("Escape")

    home = ann.new_tab()
    home.goto("/")
    expect(home.locator(".earned-dialog")).to_contain_text("The Rat King has fallen.")
    expect(token).to_have_count(0)
    home.wait_for_timeout(GUARD_MS)
    home.get_by_role("button", name="Take it").tap()
    expect(home.locator(".earned-dialog")).to_be_hidden()
    assert site.query("OwnedCard.objects.filter(seen=False).count()") == 0
