"""The Dungeon's page in a crowd, on a phone, and between floors."""

from playwright.sync_api import expect

from tests.browser.maps import draw
from tests.browser.player import PHONE
from tests.harness.stage import Stage

SMALL_BUTTONS = """[...document.querySelectorAll("button:not(.speaker), .game a")]
    .map((it) => [it.ariaLabel || it.title || it.textContent, it.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)
    .map(([name, box]) => `${name} ${box.width}x${box.height}`)"""
CUT_SHORT = """[...document.querySelectorAll("#actions :is(button, span, small)")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
    .map((it) => it.textContent)"""
SPREAD_OUT = """(() => {
    const places = gameClient.state.heroes.map((it) => gameClient.play.scene.actor(it).aside);
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) > 0.8 * a.size;
    return places.every((a) => places.every((b) => a === b || apart(a, b)));
})()"""
ARM = """
    hero = Hero.objects.get(player__username=name)
    kinds = ["health-potion", "mana-potion", "oak-club"]
    spells = ItemKind.objects.filter(kind="spell").values_list("pk", flat=True)[:3]
    for kind in [*kinds, *spells]:
        place = "backpack" if kind in kinds else "spell_book"
        hero.item_set.create(id=f"{name}-{kind}", kind_id=kind, place=place)
"""


def say(player, text):
    player.keys("Enter")
    player.page.keyboard.type(text)
    player.keys("Enter")
    expect(player.log).to_contain_text(text)


def leave(player):
    player.press(player.page.locator("#leave"))
    player.press(player.button("Leave the realm"))


def test_a_crowd_can_be_told_apart_and_every_button_can_be_read_and_hit(site, person):
    # Before anyone plays: it changes the rules, and the new state would end a walk.
    stage = Stage(site)
    draw(site, "\n".join(["." * 10] * 4 + ["...@M....."] + ["." * 10] * 5))
    site.shell("MinionKind.objects.update(name='Giant Vampire Cave Bat')")
    ann = person(PHONE).register("Ann").playing()
    ann.press(ann.button("Leave"))
    expect(ann.page.get_by_role("dialog")).to_contain_text("Leave this realm?")
    ann.screenshot("leaving")
    assert ann.page.evaluate(SMALL_BUTTONS) == []
    ann.press(ann.button("Play on"))
    leave(ann)
    ann.page.wait_for_url("/")
    site.shell(ARM, name="Ann")
    ann.page.goto("/dungeon/")
    bob = person().register("Bob", "Mage", ann.playing().link).playing()

    with stage:
        for name in "Cato", "Dara", "Edda":
            stage.join(stage.hero(name))
        for player in ann, bob:
            expect(player.page.locator("#crowd li")).to_have_count(5)
            expect(player.page.locator("#crowd li").nth(1)).to_have_text("2Bob")
            player.until(SPREAD_OUT)
            player.screenshot("crowd")

        ann.press(ann.page.locator("#backpack button").first)
        for tab in "Heroes", "Chat", "Backpack":
            ann.press(ann.page.locator("#tabs").get_by_role("button", name=tab))
            ann.screenshot(f"tab-{tab}")
            assert ann.page.evaluate(SMALL_BUTTONS) == []
        assert ann.page.evaluate(CUT_SHORT) == bob.page.evaluate(CUT_SHORT) == []

    for player in ann, bob:
        player.walk_to(4, 4)
        expect(player.button("Fight Giant Vampire Cave Bat, level 1")).to_be_visible()
        player.screenshot("long-label")
        assert player.page.evaluate(CUT_SHORT) == []
    assert ann.page.evaluate(SMALL_BUTTONS) == []


def test_stairs_repeat_no_chat_and_a_dead_hero_can_leave(site, person):
    with Stage(site) as stage:
        stage.link_floors("@>M", "@<.")
        ann = person().register("Ann").playing()
        ann.page.goto(f"/dungeon/?map={stage.map}")
    say(ann.playing(), "going down")
    for floor in "lower", "upper":
        ann.walk_to(1, 0)
        ann.keys("KeyT")
        expect(ann.page.get_by_role("heading", name=floor)).to_be_visible()
    assert ann.log.inner_text().count("going down") == 1

    site.tune(minion_attack=1000, minion_health=1000, return_seconds=60)
    ann.until("gameClient.state.pace.return_seconds === 60")
    ann.walk_to(2, 0)
    ann.keys("KeyF")
    ann.until("gameClient.state.you.health === 0")
    leave(ann)
    ann.page.wait_for_url("/")
