"""An admin makes a campaign."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_editor import keeper, site  # noqa: F401
from tests.browser.test_pages import inspect


def campaign(admin):
    return admin.page.evaluate("campaignMaker.maker.campaign")


def add(admin, template, **answers):
    admin.click(template)
    for label, answer in answers.items():
        admin.dialog.get_by_label(label).fill(answer)
    admin.screenshot(f"maker-{template}")
    admin.click("Add it")


@pytest.mark.slow
def test_an_admin_makes_publishes_and_reloads_a_campaign(keeper):  # noqa: F811
    admin = keeper()
    page, verdict = admin.page, admin.page.locator("#verdict")
    page.goto("/admin/dungeon/campaign/add/")
    admin.dialog.get_by_label("The campaign’s name").fill("Old Mine")
    admin.dialog.get_by_role("radio", name="Locked door").check()
    admin.screenshot("maker-start")
    admin.click("Make it")
    page.wait_for_url("**/old-mine/change/")
    expect(verdict).to_have_text("Can be finished")
    admin.screenshot("maker-first")

    add(admin, "Question", **{"Who asks?": "Nan", "The question": "Tea?"})
    expect(page.locator("#thing-triggers")).to_contain_text("Nan")
    inspect(admin, "maker-person")
    admin.click("+ New map")
    admin.dialog.get_by_label("Name").fill("Шахта")
    admin.screenshot("maker-new-map")
    admin.click("Add it")
    expect(page.locator("#name")).to_have_value("Шахта")
    add(admin, "Boss room")
    expect(page.locator("#tile-title")).to_contain_text("Monster")
    add(admin, "Ending", **{"Closing words": "The mine is quiet."})
    expect(page.locator("#tile-title")).to_contain_text("Chest")
    made = campaign(admin)
    assert list(made["maps"]) == ["village", "shahta"]

    # A wall before the boss's door is a fault, which is marked and stops publishing.
    door = next(it for it in admin.blueprint["things"] if it["type"] == "door")
    admin.choose("Rectangle", "Obstacle")
    admin.drag((door["x"] - 1, door["y"] - 1), (door["x"] + 1, door["y"] + 1))
    expect(page.get_by_role("button", name="Шахта").first).to_contain_text("faults")
    admin.click("Publish")
    expect(admin.dialog).to_contain_text("No hero can reach “The Rat King")
    admin.screenshot("maker-refused")
    admin.expected(400)
    admin.dialog.get_by_role("button", name="No hero can reach “The Rat King").click()
    expect(page.locator("#thing-advice")).to_contain_text("No hero can reach “The Rat King")
    admin.screenshot("maker-fault")
    admin.click("Undo", "Publish")
    expect(page.get_by_label("Link for players").first).to_have_value(
        re.compile(r"/dungeon/\?campaign=old-mine$")
    )
    admin.stands("Published")
    assert campaign(admin) == made

    # Another admin's change to something else is joined with this one's.
    other = keeper("other")
    other.page.goto(page.url)
    other.page.locator("#name").fill("Hamlet")
    other.stands("Draft saved")
    page.locator("#tabs").get_by_role("button", name="Map").click()
    page.locator("#name").fill("Shaft")
    expect(page.locator("#maps")).to_contain_text("Hamlet")
    admin.stands("Draft saved")
    admin.expected(409)
    page.reload()
    expect(page.locator("#maps b")).to_have_text(["Hamlet", "Shaft"])
    expect(verdict).to_have_text("Can be finished")
    assert campaign(admin)["triggers"] == made["triggers"]
