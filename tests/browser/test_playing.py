import re

from playwright.sync_api import expect

from tests.browser.maps import draw
from tests.browser.player import PHONE
from tests.browser.test_dungeon_page import leave
from tests.harness.waiting import until

ARENA = "@ T . M\n. . . #\n# # # #"


def test_two_players_from_registering_to_reloading(site, person):
    draw(site, ARENA)
    site.tune(level_experience=15, safe_seconds=0, blow_seconds=0.3, treasure_seconds=3600)
    (ann := person()).page.goto("/")
    ann.press(ann.page.get_by_role("link", name="Classic", exact=True))
    ann.fill_in("Ann", "Ranger")
    ann.press(ann.button("Enter the dungeon"))
    ann.playing()
    boris = person(PHONE).register("Борис", "Dwarf", link=ann.link).playing()
    assert (ann.you["look"], boris.you["look"]) == ("ranger", "dwarf")
    expect(ann.page.locator("#roster li").nth(1)).to_contain_text("Борис")

    ann.keys("KeyD")
    boris.sees(1, 1, 0)
    boris.walk_to(0, 1)
    ann.sees(2, 0, 1)

    ann.keys("KeyE")
    expect(ann.page.locator("#backpack").get_by_alt_text("Rusty Sword")).to_be_visible()
    boris.until("gameClient.state.treasures.length === 0")
    sword = ann.you["backpack"][0]["id"]

    boris.walk_to(1, 0)
    ann.press(ann.button("Give to Борис"))
    expect(boris.log).to_contain_text("Ann gives you Rusty Sword.")
    boris.press(boris.button("Rusty Sword"))
    boris.press(boris.button("Equip"))
    boris.until("gameClient.state.you.attack === 58")

    ann.walk_to(3, 0)
    expect(ann.button("Fight")).to_contain_text("Easy")
    ann.screenshot("before-a-fight")
    ann.keys("KeyF")
    expect(ann.page.locator("#level")).to_have_text("Level 2")
    ann.screenshot("level-up")
    expect(boris.log).to_contain_text("Ann reaches level 2!")

    site.shell("from game.dungeon.game_type import edit_hero; edit_hero(1, {'level': 9})")
    expect(ann.page.locator("#level")).to_have_text("Level 9")
    boris.walk_to(3, 0)
    ann.sees(2, 3, 0)
    expect(boris.button("Attack Ann")).to_contain_text("Deadly")
    boris.screenshot("before-a-duel")
    ann.keys("KeyP")
    expect(boris.page.locator("#banner")).to_contain_text("You have fallen")
    expect(boris.page.locator("#banner")).to_contain_text("Ann slays you.")
    boris.screenshot("fallen")
    expect(ann.log).to_contain_text("Борис hits you")
    expect(ann.log).to_contain_text("You slay Борис.")
    expect(boris.log).to_contain_text("You return to life.")

    for player, tile in (ann, (3, 0)), (boris, (0, 0)):
        before = player.state
        player.page.reload()
        after = player.playing().state
        assert after["realm"] == before["realm"]
        for field in "slot", "level", "experience", "weapon", "backpack":
            assert after["you"][field] == before["you"][field]
        player.sees(after["you"]["slot"], *tile)
    assert boris.you["weapon"]["id"] == sword


def test_spells_potions_and_dropping_by_keyboard(site, person):
    draw(site, "@ T T M", loot="spark")
    site.tune(blow_seconds=5, rest_percent=0, minion_health=1000, treasure_seconds=3600)
    ann = person().register("Ann").playing()

    ann.keys("KeyD", "KeyE", "KeyD", "KeyE")
    ann.until("gameClient.state.you.backpack.length === 2")
    ann.keys("Digit1", "KeyR")
    expect(ann.page.locator("#spells").get_by_alt_text("Spark")).to_be_visible()
    ann.keys("Digit1", "KeyR")
    expect(ann.page.locator("#detail")).to_contain_text("Already known")
    ann.keys("KeyQ")
    expect(ann.button("Pick up Spark")).to_be_visible()

    ann.keys("KeyH")
    expect(ann.page.locator("#ticker")).to_have_text("You have no health potion.")
    ann.keys("KeyL")
    expect(ann.log).to_contain_text("Nearest treasure: here. Nearest minion: east.")

    ann.keys("KeyD", "KeyZ")
    expect(ann.log).to_contain_text("Your Spark hits")
    expect(ann.page.locator(".bar.mana")).to_have_text("80 / 100")
    leave(ann)
    expect(ann.page.locator("#ticker")).to_contain_text("You cannot leave")


def test_chat_stays_text_and_typing_moves_nobody(site, person):
    draw(site, ". . .\n. @ .\n. . .")
    ann = person().register("Ann").playing()
    said = "wasd <img src=x onerror=alert(1)> & <b>bold</b>"

    ann.keys("Enter")
    ann.page.keyboard.type(said)
    ann.keys("Enter")

    expect(ann.log).to_contain_text(f"Ann: {said}")
    expect(ann.log.locator("img, b")).to_have_count(0)
    ann.sees(1, 1, 1)
    ann.page.reload()
    expect(ann.log).to_contain_text(said)


def test_keys_work_on_a_cyrillic_layout_and_are_let_go_on_blur(site, person):
    draw(site, "@" + " ." * 100)
    ann = person().register("Ann").playing()

    ann.page.evaluate("""() => {
        dispatchEvent(new KeyboardEvent("keydown", {key: "в", code: "KeyD"}));
        dispatchEvent(new Event("blur"));
        gameClient.play.walker.update(performance.now() + 1000);
    }""")

    assert ann.page.evaluate("gameClient.play.tile") == {"x": 1, "y": 0}
    ann.sees(1, 1, 0)


def test_the_camera_follows_on_a_large_map(site, person):
    rows = [". " * 60] * 40
    draw(site, "\n".join(["@" + rows[0][1:], *rows]))
    site.tune(step_seconds=0.03)
    ann = person(PHONE).register("Ann").playing()

    for x in range(4, 24, 4):
        ann.walk_to(x, 2)
        ann.until(f"gameClient.play.camera.pointOf({{x: {x}, y: 2}}).x < 200")

    assert ann.page.evaluate("gameClient.play.camera.pointOf({x: 0, y: 0}).x") < 0
    ann.screenshot("large-map")


def test_a_level_won_elsewhere_is_announced_once_and_the_fallen_get_no_forecast(site, person):
    draw(site, "@ . M")
    site.tune(return_seconds=600)
    ann = person({"viewport": {"width": 800, "height": 600}}).register("Ann").playing()
    ann.page.goto("about:blank")
    site.shell("from game.dungeon.game_type import edit_hero; edit_hero(1, {'level': 2})")
    until(lambda: site.query("Hero.objects.get().level") == 2)

    ann.page.goto("/dungeon/")
    expect(ann.log).to_contain_text("You reach level 2!")
    ann.page.reload()
    expect(ann.log).to_contain_text("You enter")
    assert "level 2" not in ann.log.text_content()

    ann.playing().page.locator("#map").hover(position=ann.point_on_map(2, 0))
    expect(ann.page.locator("#ticker")).to_contain_text("level 1. Easy")
    site.tune(minion_attack=1000, minion_health=1000)
    ann.until("gameClient.state.minions[0].max_health >= 1000")
    ann.keys("KeyD", "KeyD", "KeyF")
    ann.until("gameClient.state.you.health === 0")
    expect(ann.page.locator("#ticker")).to_have_text(re.compile("level 1$"))
