"""An admin writes a campaign's story from lists and fields."""

from playwright.sync_api import expect

from tests.browser.test_editor import keeper, site  # noqa: F401
from tests.browser.test_pages import inspect
from tests.dungeon.campaigns.table import ferry

_DRAFT = """
    from game.dungeon.campaigns import publishing
    publishing.save_draft(data["slug"], data["name"], data, None, None)
"""


def test_an_admin_writes_a_question_a_quest_and_an_ending(keeper, site):  # noqa: F811
    maps = {name: it for name, it in ferry().items() if name not in ("triggers", "quests")}
    site.shell(_DRAFT, data=maps)
    admin = keeper()
    page = admin.page
    page.goto("/admin/dungeon/campaign/the-ferry/change/")
    admin.until("globalThis.campaignMaker")

    def press(name, within=page):
        admin.press(within.get_by_role("button", name=name).first)

    def pick(menu, item, within=page):
        press(menu, within)
        admin.press(page.get_by_role("menuitem", name=item))

    admin.click("Story")
    press("When a hero talks to Old Marla")
    page.keyboard.type("My bell is gone.")
    admin.keys("Home")
    page.keyboard.type("Oh! ")
    press("Ask")
    page.keyboard.type("Will you help?")
    yes = page.get_by_role("group", name="Answer 1")
    pick("Do…", "Give the key", yes)
    pick("Do…", "Begin a new quest", yes)
    page.keyboard.type("The Bell\n")
    press("Write the quest’s steps")
    expect(page.get_by_label("What the player is to do")).to_be_focused()
    page.keyboard.type("Beat the toad.")
    press("Choose what a hero has to do")
    admin.dialog.get_by_label("It happens").select_option("bell-thief")
    admin.click("Add")

    admin.click("Story")
    pick("Another trigger", "The flag is set")
    first = page.get_by_role("group", name="trigger 1")
    first.get_by_label("The flag is set").select_option("The Bell: Old Toad (15, 4)")
    pick("Do…", "End the campaign", first)
    page.keyboard.type("It rings.")
    admin.click("Undo")
    expect(first.get_by_label("End the campaign")).to_have_value("")
    admin.click("Redo")
    expect(first.get_by_label("End the campaign")).to_have_value("It rings.")
    inspect(admin, "maker-story")

    data = page.evaluate("campaignMaker.maker.campaign")
    ending, meeting, victory = data["triggers"]
    assert ending["if"] == [data["quests"]["the-bell"]["steps"][0]["done"]]
    assert meeting["then"][0] == {"say": "Oh! My bell is gone."}
    assert victory["when"] == {"kill": "bell-thief"}
    admin.until("campaignMaker.maker.checked === campaignMaker.maker.campaign")
    assert page.evaluate("campaignMaker.maker.report.verdict") == "proved"

    admin.click("Graph")
    page.locator(".graph-chart").get_by_role("button", name="The boathouse key Key").focus()
    admin.keys("ArrowUp", "Enter")
    expect(page.get_by_role("group", name="trigger 2").get_by_label("What is said")).to_be_focused()
