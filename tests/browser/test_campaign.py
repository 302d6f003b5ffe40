"""Campaigns in the browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.quester import GUARD_MS, Quester
from tests.browser.test_pages import inspect
from tests.dungeon.campaigns.table import FERRY

# The toad stays put, falls to one blow, and cannot win.
PUBLISH = f"""
    import pathlib, tomllib
    from game.dungeon.campaigns import checking, publishing
    from game.dungeon.rules.campaigns.document import Campaign

    data = tomllib.loads(pathlib.Path({str(FERRY)!r}).read_text(encoding="utf-8"))
    data["monsters"]["old-toad"] |= {{"health": 10, "step_seconds": 0}}
    data["moves"]["tongue"]["effects"][0]["amount"] = 1
    data["translations"] = {{"en": {{"Old Marla": "<b>Marla</b>"}}}}
    publishing.publish(checking.check(Campaign.of(data)))
"""
PUBLISH_ERRAND = f"""
    import pathlib, tomllib
    from game.dungeon.campaigns import checking, publishing
    from game.dungeon.rules.campaigns.document import Campaign

    path = pathlib.Path({str(Path(__file__).with_name("the-errand.toml"))!r})
    publishing.publish(checking.check(Campaign.of(tomllib.loads(path.read_text("utf-8")))))
"""


def test_the_ferry_from_the_home_page_to_its_ending(site, person):
    site.shell(PUBLISH)
    site.tune(elite_percent=0, calm_seconds=0, adventure_step_seconds=0.1)
    ann = person(kind=Quester)
    ann.page.goto("/")
    ann.page.get_by_role("link", name="Start The Last Ferry").click()
    ann.fill_in("Ann")
    ann.press(ann.button("Enter the dungeon"))

    ann.reaches("The Landing").go(5, 2)
    ann.does("Talk to <b>Marla</b>")
    ann.reads("Something took my bell")
    ann.answers("What does it pay?")
    expect(ann.log).to_contain_text("<b>Marla</b>: Thirty, and my best hook. (1) Done.")
    ann.page.reload()
    expect(ann.speech).to_contain_text("Thirty, and my best hook.")
    inspect(ann, "campaign-question")
    ann.answers("Done.")
    expect(ann.tracker).to_contain_text("Find what took the bell.")
    assert ann.page.evaluate("gameClient.play.world.goals.map((it) => it.id)") == ["steps"]

    ann.go(7, 4)
    ann.does("Talk to The Cook")
    expect(ann.tracker).to_contain_text("0/2")
    shop = ann.page.locator("#counter")
    expect(shop).to_be_hidden()
    ann.reads("Two baskets")
    expect(shop).to_contain_text("Health Potion")
    ann.keys("Escape", "KeyJ")
    inspect(ann, "campaign-journal")
    ann.page.wait_for_timeout(GUARD_MS)
    ann.press(ann.button("Follow No Bell, No Boat"))
    ann.keys("KeyJ")
    expect(ann.page.locator("#journal")).to_be_hidden()
    expect(ann.tracker).to_contain_text("Find what took the bell.")

    ann.go(9, 3)
    ann.does("Open the door")
    ann.go(13, 3)
    ann.does("Go to Under the Boathouse")
    expect(ann.speech).to_contain_text("a bell goes clonk")
    ann.go(7, 2)
    ann.does("Throw the lever")
    ann.go(11, 3)
    ann.keys("Space")
    expect(ann.tracker).to_contain_text("Search its hoard.")
    ann.go(15, 3)
    ann.does("Open the door")
    ann.go(19, 3)
    ann.does("Open the chest")
    expect(ann.log).to_contain_text("You get: The ferry’s bell.")

    ann.press(ann.tracker)
    for _journal_and_then_its_question in range(2):
        ann.page.wait_for_timeout(GUARD_MS)
        ann.press(ann.button("Go back to the start"))
    ann.reaches("The Landing").go(5, 2)
    ann.does("Talk to")
    ann.reads("It smells of toad")
    expect(ann.page.get_by_role("dialog", name="The End")).to_contain_text("leaves on time")
    ann.page.wait_for_timeout(GUARD_MS)
    ann.press(ann.button("Go home"))
    expect(ann.page.locator("#campaign-the-ferry")).to_contain_text("Finished")


def test_a_follower_a_visitor_his_gift_and_a_secret_door(site, person):
    site.shell(PUBLISH_ERRAND)
    ann = person(PHONE, kind=Quester)
    ann.register("Ann", link="/dungeon/?campaign=the-errand").reaches("The Green").go(4, 2)
    actions = ann.page.locator("#actions")

    ann.does("Talk to Red")
    expect(ann.page.locator("#frames")).to_contain_text("Red")
    ann.does("Talk to A Stranger")
    expect(ann.speech).to_contain_text("A StrangerKeep it.")
    ann.reads("Keep it.")
    ann.does("Wear Dancing Pick")
    expect(ann.button("Attack: Twirl")).to_have_class("attack swapped")
    expect(actions).not_to_contain_text("Talk to")

    ann.go(7, 2)
    ann.does("Search the crack")
    ann.go(9, 2)
