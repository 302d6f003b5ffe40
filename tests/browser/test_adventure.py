"""Adventure in the browser, with 150 ms of delay, on maps and content of its own."""

import re

from playwright.sync_api import expect

from tests.browser.adventurer import DODGE_LATE, LET_GO_AT, Adventurer
from tests.browser.player import PHONE
from tests.browser.test_dungeon_page import SMALL_BUTTONS
from tests.browser.test_pages import inspect

BUILD = """
    from game.dungeon import models
    from game.dungeon.content.shorthand import does, move
    from game.dungeon.maps import blueprint, publishing
    from game.dungeon.rules.adventure import catalog as c

    sword = (c.Drop(item="soldiers-sword"),)
    rows = [
        models.Move.of(move("thump", "Thump", "smash", does("damage", 50), reach=4, warning=1)),
        models.LootTable.of(c.LootTable(slug="sure", name="Sure", rarity="rare", drops=sword)),
        models.Monster.of(c.Monster(
            slug="thumper", name="Thumper", picture="goblin", moves=("thump",), step_seconds=0,
            # From further off it would aim at a hero who is still walking, and so dodges.
            notice=3, health=60, loot="sure",
        )),
        models.Shop.of(c.Shop(
            slug="cart", name="The Cart", wares=(c.Ware(item="health-potion", price=2),)
        )),
    ]
    for row in rows:
        row.save()

    def publish(slug, *things, **more):
        things = [{"id": it["type"], "y": 1} | it for it in things]
        drawn = {"name": slug.title(), "rows": ["........", ".@......", "........"], **more}
        publishing.publish(
            slug, blueprint.Blueprint.read(drawn | {"rules": "adventure", "things": things})
        )

    publish("yard", {"type": "person", "x": 2, "name": "Pedlar", "shop": "cart", "stash": True})
    publish(
        "pit",
        {"type": "portal", "x": 0, "to": "yard"},
        {"type": "monster", "x": 7, "kind": "thumper", "level": 1},
        shared=False,
    )
"""


def enter_the_pit(site, player):
    site.shell(BUILD)
    site.tune(elite_percent=0, calm_seconds=0)
    return player.register("Ann", link="/dungeon/?map=pit").playing()


def test_a_fight_its_loot_the_shop_and_a_new_class_by_keyboard(site, person):
    ann = enter_the_pit(site, person(kind=Adventurer))
    ann.page.evaluate(LET_GO_AT, [4, "KeyD"])
    ann.page.keyboard.down("KeyD")
    ann.until("gameClient.play.tile.x >= 4")
    ann.page.keyboard.up("KeyD")
    expect(ann.fight_log).to_contain_text("Thumper winds up Thump. Step")
    ann.until("gameClient.state.you.health < gameClient.state.you.max_health")
    assert ann.sent("brace")
    assert "You dodge" not in ann.fight_log.inner_text()

    # On the server the mark has ended before this step arrives.
    dodging = ann.page.evaluate(DODGE_LATE, [0.08, ["KeyW", "KeyS"]])
    expect(ann.fight_log).to_contain_text("You dodge.")
    ann.page.evaluate("(timer) => clearInterval(timer)", dodging)
    ann.keys("Space", "KeyQ")
    expect(ann.page.locator(".power-0 .sweep")).to_have_text(re.compile(r"\d"))
    inspect(ann, "adventure-fight")
    ann.keys("Space")
    expect(ann.fight_log).to_contain_text("The pack is beaten.")
    assert "Thumper" not in ann.log.inner_text()

    while (tile := ann.page.evaluate("gameClient.play.tile")) != {"x": 7, "y": 1}:
        ann.keys("KeyD" if tile["x"] < 7 else "KeyS" if tile["y"] < 1 else "KeyW")
        ann.page.wait_for_timeout(250)
    ann.until("gameClient.state.you.backpack.length === 1")
    expect(ann.page.locator("#detail")).to_contain_text("You wear none yet")
    ann.keys("Delete")
    ann.sheet("Salvage this?")
    inspect(ann, "adventure-salvage")
    ann.keys("Enter")
    expect(ann.button("Wear Soldier’s Sword")).to_be_visible()
    ann.keys("KeyU")
    ann.until("gameClient.state.you.weapon?.affixes.length")

    ann.page.keyboard.down("KeyA")
    ann.until("gameClient.play.tile.x === 0")
    ann.page.keyboard.up("KeyA")
    ann.keys("KeyE")
    ann.reaches("yard").keys("KeyD")
    shop, gold = ann.sheet("The Cart"), ann.you["gold"]
    ann.keys("Enter")
    expect(shop.get_by_role("button", name="Buy for 2 gold")).to_be_visible()
    ann.keys("KeyI")
    expect(shop).to_contain_text("You buy")
    assert ann.you["gold"] == gold - 2
    inspect(ann, "adventure-shop")

    ann.keys("Escape", "KeyP")
    ann.sheet("Choose your class")
    ann.keys("ArrowRight")
    chosen = ann.page.locator(".class-grid [aria-pressed=true]").inner_text().lower()
    inspect(ann, "adventure-classes")
    ann.keys("KeyI")
    expect(ann.page.locator("#ticker")).to_contain_text("Your class is now")
    assert ann.hero["class"] == chosen != "knight"


def test_two_thumbs_walk_and_fight_at_once(site, person):
    ann = enter_the_pit(site, person(PHONE, kind=Adventurer))
    east, power = ann.middle_of("#pad [value=east]"), ann.middle_of("#hotbar .power-0")
    ann.fingers(east)
    ann.until("gameClient.play.tile.x >= 4")
    ann.fingers(east, power)
    ann.until("sentFrames.some((it) => it.type === 'power')")
    # The thumb that stays on the pad walks into the monster, and then over its loot.
    expect(ann.fight_log).to_contain_text("The pack is beaten.")
    ann.until("gameClient.state.you.backpack.length === 1")
    ann.fingers()
    assert ann.page.evaluate(SMALL_BUTTONS) == []

    ann.press(ann.button("Wear Soldier’s Sword"))
    ann.until("gameClient.state.you.weapon")
    ann.press(ann.button("Backpack"))
    inspect(ann, "adventure-backpack")
    ann.press(ann.button("Classic"))
    ann.press(ann.sheet("Leave this realm?").get_by_role("button", name="Classic"))
    ann.reaches("default")
    expect(ann.page.locator("#detail")).to_contain_text("On a Classic map it has no affixes")
    expect(ann.page.locator("#pad")).to_be_hidden()
