import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_dungeon_page import leave

pytestmark = pytest.mark.slow


def say(player, text):
    player.keys("Enter")
    player.page.keyboard.type(text)
    player.keys("Enter")


def test_a_pest_is_ignored_reported_muted_and_banned(site, person):
    ann = person(PHONE).register("ann").playing()
    pest = person().register("pest", "Rogue", ann.link).playing()
    admin = person().register("keeper").playing()
    leave(admin)
    admin.page.wait_for_url("/")
    site.shell("Player.objects.filter(username='keeper').update(is_staff=1, is_superuser=1)")

    say(pest, "something vile")
    ann.press(ann.button("Chat"))
    ann.press(ann.log.get_by_role("button", name="pest"))
    ann.page.get_by_label("tell the admins").fill("Rude to me")
    ann.screenshot("complaint")
    ann.press(ann.page.get_by_role("button", name="Report", exact=True))
    expect(ann.log).to_contain_text("Your report about pest is with the admins.")
    ann.press(ann.button("Heroes"))
    ann.press(ann.button("Ignore or report pest"))
    ann.press(ann.page.get_by_role("button", name="Ignore", exact=True))
    expect(ann.button("You ignore pest")).to_be_visible()

    page = admin.page
    page.goto("/admin/")
    page.get_by_label("Announcement").fill("Be <b>kind</b>")
    admin.button("Announce").click()
    expect(ann.page.locator("#proclamation")).to_have_text("Be <b>kind</b>")
    ann.screenshot("announcement")
    admin.screenshot("dashboard")

    page.get_by_role("link", name="1 open report").click()
    page.get_by_role("link", name="pest").click()
    expect(page.locator(".heard")).to_have_text("pest: something vile")
    admin.screenshot("report")
    page.get_by_role("link", name="Mute", exact=True).click()
    page.get_by_label("Reason").fill("Language")
    admin.screenshot("sanction")
    admin.button("Save").click()
    row = page.locator("#live li", has_text="pest")
    expect(row).to_contain_text("muted")
    say(pest, "hey")
    expect(pest.log).to_contain_text("You are muted.")

    row.get_by_role("link", name="Ban").click()
    admin.button("Save").click()
    expect(pest.page.get_by_role("heading", name="You are banned")).to_be_visible()
    pest.screenshot("banned")
    expect(ann.log).to_contain_text("pest is sent away.")
    page.mouse.move(0, 0)
    expect(row).to_have_count(0)
