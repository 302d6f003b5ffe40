import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_pages import inspect
from tests.browser.wanderer import Wanderer, save_run, shape_levels

SHORT = {"length": 20, "winding": 0, "trees": 0, "thickets": 0}
SMALL = {"viewport": {"width": 800, "height": 600}}
GAMEPAD = """
    globalThis.pad = {mapping: "standard", axes: [0, 0], buttons: Array(16).fill({pressed: false})};
    navigator.getGamepads = () => [pad];
    globalThis.push = (buttons) => {
        for (const button of buttons) {
            for (const pressed of [true, false]) {
                pad.buttons[button] = {pressed};
                gameClient.play.frame();
            }
        }
    };
"""


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["keys", "touch"])
def test_a_visitor_plays_level_one_through_the_first_totem(site, person, screen):
    shape_levels(site, **SHORT)
    ann = person(screen, Wanderer).quick_start("Ann")
    expect(ann.page.locator("#hint")).to_contain_text("thumb" if ann.touch else "W A S D")

    ann.walk_to_the_totem()

    expect(ann.sheet("note")).to_contain_text("Grandmother")
    ann.press(ann.button("Touch the idol"))
    cards, offer = ann.sheet("totem").locator(".gift"), ann.state["offer"]
    expect(cards).to_have_count(6)
    inspect(ann, "forest-totem")
    if ann.touch:
        for control in cards.nth(1), cards.nth(5), ann.button("Take them"):
            ann.press(control)
    else:
        ann.keys("ArrowRight", "Enter", "Digit6", "Enter")
    ann.phase("running")
    assert (ann.state["level"], ann.you["actives"]) == (2, [offer["actives"][1]])
    assert ann.you["passives"] == {offer["passives"][2]: 1}

    ann.press(ann.button("Menu"))
    ann.until("gameClient.state.paused")
    ann.page.reload()
    expect(ann.arrived().sheet("pause")).to_contain_text("Paused")
    ann.page.locator("#help summary").click()
    inspect(ann, "forest-pause")
    assert not (ann.touch and ann.small_controls())
    ann.press(ann.button("Give up"))
    ann.answer("Give up")
    expect(ann.sheet("summary")).to_contain_text("You turned back")
    expect(ann.page.get_by_role("link", name="Keep your progress")).to_be_visible()
    inspect(ann, "forest-summary")
    ann.press(ann.page.get_by_role("link", name="Best runs"))
    expect(ann.page.locator("#best li")).to_contain_text("Level 2")
    expect(ann.page.locator("#own-best .picks img")).to_have_count(2)
    inspect(ann, "forest-start")


def test_two_players_share_a_forest_and_a_latecomer_watches(site, person):
    shape_levels(site, **SHORT, waves=[])
    ann = person(SMALL, Wanderer).quick_start("Ann")
    ann.page.goto("/forest/")
    ann.press(ann.button("New party"))
    link = ann.arrived().link
    boris = person(PHONE, Wanderer).quick_start("Boris", link)
    expect(ann.sheet("lobby")).to_contain_text("Boris")
    expect(boris.sheet("lobby")).to_contain_text("Waiting for Ann")
    inspect(boris, "forest-lobby")
    assert boris.small_controls() == []

    ann.press(ann.button("Start"))
    boris.phase("running")
    before = ann.place
    ann.keys("KeyT")
    ann.page.keyboard.type("<b>wasd", delay=40)
    ann.keys("Enter")
    expect(boris.page.locator("#aside")).to_have_text("Ann: <b>wasd")
    assert ann.place == before
    health = ann.page.locator("#health .meter")
    assert health.evaluate("it => it.scrollHeight <= it.clientHeight + 1"), "the text is cut off"
    inspect(ann, "forest-party")

    boris.walk_to_the_totem()
    ann.until("gameClient.state.reading.length === 2")
    assert ann.state["seconds_to_choose"] is None
    for one in ann, boris:
        one.sheet("note")
        one.keys("Enter")
    for one in ann, boris:
        expect(one.sheet("totem")).to_contain_text("chooses by itself in")
        one.keys("Digit1", "Digit4", "Enter")
    ann.until("gameClient.state.level === 2")
    assert [len(it["actives"]) for it in ann.state["party"]] == [1, 1]

    cora = person(SMALL, Wanderer).quick_start("Cora", link)
    expect(cora.page.locator("#hud")).to_contain_text("You are watching")
    expect(cora.page.locator("#friends li")).to_have_text(["Ann", "Boris"])

    boris.press(boris.button("Menu"))
    boris.press(boris.button("Leave"))
    expect(boris.page.get_by_role("dialog")).to_contain_text("You lose your reward")
    boris.answer("Leave")
    expect(ann.log).to_contain_text("Boris has left the party.")
    ann.press(ann.button("Menu"))
    expect(cora.page.locator("#status")).to_have_text("Paused")
    ann.press(ann.button("Give up"))
    ann.answer("Give up")
    expect(cora.sheet("summary")).to_contain_text("The run was given up")

    boris.page.goto(link)
    expect(boris.arrived().sheet("summary")).to_contain_text("not among your results")
    for one in ann, boris:
        one.sheet("summary")
        one.press(one.button("New party"))
    expect(ann.sheet("lobby")).to_contain_text("Boris")


@pytest.mark.slow
def test_a_gamepad_chooses_casts_and_wins(site, person):
    shape_levels(site, **SHORT, waves=[])
    site.shell("""
        from game.forest.models import Enemy
        boss = Enemy.objects.get(slug="witch-hunter")
        boss.numbers["health"] = 1
        boss.save()
    """)
    ann = person(SMALL, Wanderer, reduced_motion="reduce")
    ann.context.add_init_script(GAMEPAD)
    ann.quick_start("Ann")
    at_totem = {"level": 5, "phase": "totem", "choosing": [0]}
    ann.page.goto(save_run(site, "Ann", at_totem, actives=["dash", "dark_totem"]))

    def push(*buttons):
        ann.page.evaluate("(buttons) => push(buttons)", list(buttons))

    ann.arrived().sheet("totem")
    push(0, 13, 0, 0)  # A, down, A, A.
    ann.phase("running")
    ann.press(ann.button("Cast Dark Totem yourself"))
    expect(ann.page.locator("#hand button")).to_have_count(2)
    push(0, 2)  # A and X.
    ann.until("gameClient.play.playback.newest.cooldowns.slice(1, 3).every(Boolean)")
    ann.page.evaluate("pad.axes = [0, -1]")

    ann.phase("ended")
    expect(ann.page.locator("#title")).to_contain_text("Home at last")
    push(9)  # Start skips the scene.
    expect(ann.sheet("summary")).to_contain_text("6/6")

    ann.page.reload()  # The scene's last picture is drawn, and a missing one is a console error.
    ann.arrived().page.evaluate("gameClient.play.frame()")
    expect(ann.sheet("summary")).to_contain_text("Home at last")
