import re

from playwright.sync_api import expect

from tests.browser import duellist
from tests.browser.player import DESKTOP
from tests.harness.stage import Stage


def enter(stage, player, name, backpack, **columns):
    name, _, value = stage.log_in(stage.hero(name, backpack, **columns)).partition("=")
    player.context.add_cookies([{"name": name, "value": value, "url": stage.site.url}])
    player.page.goto("/dungeon/")
    return player.playing()


def answer(player, control):
    if player.touch:
        player.press(control)
    else:
        player.await_guard(control)
        player.keys("y")


def test_two_heroes_settle_it_at_cards_by_keyboard_and_by_touch(site, person):
    stage = Stage(site)
    stage.draw("# . . . . . #\n. . . @ . . .\n# . . . . . #")
    duellist.set_rules(site)
    potions = ["health-potion"] * 8
    ann = enter(stage, person(DESKTOP, duellist.Duellist), "ann", ["moon-scimitar", "spark"])
    bob = enter(
        stage, person(duellist.PHONE, duellist.Duellist), "bob", ["fireball", "oak-club", *potions]
    )
    eve = enter(stage, person(duellist.PHONE), "eve", [])
    realm = bob.page.url
    bob.screenshot("wager-0-tile")
    assert bob.too_small() == []
    (idle := ann.new_tab()).goto("/duel/")
    expect(idle.locator("#rating")).to_have_text("1000")
    ann.page.bring_to_front()

    ann.button("Challenge bob").wait_for()
    ann.keys("k")
    expect(ann.page.locator("#wager")).to_contain_text("Challenge bob")
    ann.keys("1")
    answer(ann, ann.page.locator("#wager .primary"))
    sheet = bob.page.locator("#wager")
    expect(sheet).to_contain_text("Moon Scimitar")
    bob.press(sheet.get_by_role("button", name="Fireball"))
    expect(sheet.locator(".staked")).to_have_count(2)
    bob.screenshot("wager-1-answer")
    answer(bob, bob.button("Accept"))
    expect(ann.page.locator("#wager")).to_contain_text("Fireball")
    ann.screenshot("wager-2-confirm")
    answer(ann, ann.button("Deal the cards"))

    for player in ann, bob:
        player.page.wait_for_url(re.compile("/duel/"))
    match = ann.seated()
    assert bob.seated() == match
    expect(eve.page.get_by_role("link", name="Watch")).to_have_attribute("href", f"/duel/{match}/")
    expect(ann.page.locator("#stakes")).to_contain_text("stakes Fireball")
    eve.screenshot("wager-3-watch")
    expect(bob.page.locator("#stakes")).to_be_in_viewport()
    for player in ann, bob:
        player.screenshot("wager-4-table")
    for way_out in ann.page.get_by_role("link", name="Home"), ann.button("Concede"):
        ann.press(way_out)
        expect(ann.page.locator("#conceding")).to_contain_text("Moon Scimitar goes to bob")
        ann.screenshot("wager-4-conceding")
        ann.keys("Escape")
    ann.send("concede")

    expect(bob.page.locator("#result")).to_contain_text("You win Moon Scimitar!")
    expect(bob.page.locator("#reward")).to_contain_text("not played to the end")
    expect(eve.log).to_contain_text(re.compile("bob.* beats ann.* at cards"))
    bob.screenshot("wager-5-result")
    ann.screenshot("wager-5-result")
    bob.press(bob.page.get_by_role("link", name="Back to the realm"))
    bob.page.wait_for_url(realm)
    expect(bob.playing().button("Claim Moon Scimitar")).to_contain_text("Make room")
    bob.screenshot("wager-6-waiting")
    bob.press(bob.button("Oak Club"))
    bob.press(bob.button("Drop"))
    expect(bob.button("Claim Moon Scimitar")).not_to_contain_text("Make room")
    bob.press(bob.button("Claim Moon Scimitar"))
    expect(bob.page.locator("#backpack").get_by_alt_text("Moon Scimitar")).to_be_visible()
    stage.audit()
