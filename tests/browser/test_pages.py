import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.maps import draw
from tests.browser.player import DESKTOP, PHONE

# To preload, axe would copy imported style sheets into the page, which the CSP forbids.
SERIOUS_FINDINGS = """async () => {
    const serious = (it) => !["minor", "moderate"].includes(it.impact);
    const rules = Object.fromEntries(
        axe._audit.rules.filter((it) => !serious(it)).map((it) => [it.id, {enabled: false}]));
    const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
    return violations.filter(serious).map((it) => [it.id, it.nodes[0].html]);
}"""


def inspect(player, name):
    """No serious finding from axe, and no sideways scrolling."""
    player.page.wait_for_load_state()
    player.screenshot(name)
    if not player.page.evaluate("Boolean(globalThis.axe)"):
        player.page.evaluate(AXE_SCRIPT)
    player.end_animations()  # What is fading has too little contrast.
    assert player.page.evaluate(SERIOUS_FINDINGS) == [], name
    width = player.page.viewport_size["width"]
    assert player.page.evaluate("document.documentElement.scrollWidth") <= width, name


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_page_suits_everyone(site, person, screen):
    draw(site, "@ T M")
    ann = person(screen)
    for name, path in {
        "home-quiet": "/",
        "signup": "/accounts/signup/",
        "login": "/accounts/login/",
        "reset": "/accounts/password/reset/",
    }.items():
        ann.page.goto(path)
        inspect(ann, name)

    ann.register("W" * 30).playing()
    ann.walk_to(1, 0)
    expect(ann.button("Equip")).to_be_visible()
    ann.walk_to(2, 0)
    inspect(ann, "play")
    assert ann.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    if ann.touch:
        for tab in "Heroes", "Chat":
            ann.press(ann.button(tab))
            inspect(ann, f"play-{tab.lower()}")
    ann.press(ann.button("Help"))
    inspect(ann, "help")

    for name, path in {
        "home": "/",
        "profile": "/profile/",
        "password": "/accounts/password/change/",
    }.items():
        ann.page.goto(path)
        inspect(ann, name)


def test_mute_and_volume_are_remembered(person):
    ann = person(reduced_motion="reduce").register("Ann").playing()
    ann.press(ann.button("Mute"))
    ann.keys("Shift+Slash")
    ann.page.get_by_label("Volume").fill("25")

    ann.page.reload()

    expect(ann.playing().button("Mute")).to_have_attribute("aria-pressed", "true")
    assert ann.page.evaluate("gameClient.play.synth.volume") == 25


def test_the_printed_link_makes_an_admin_who_sees_who_is_playing(site, person):
    ann = person().register("Ann").playing()
    admin = person()
    admin.page.goto(re.search(r"http://\S+/setup/\S+", site.log)[0])
    admin.fill_in("Keeper")
    admin.press(admin.button("Create the admin"))
    admin.press(admin.page.get_by_role("link", name="Admin", exact=True))
    expect(admin.page.locator("#live")).to_contain_text(ann.you["name"])


def test_an_invitation_from_the_servers_own_machine_names_its_network_address(site, person):
    ann = person(permissions=["clipboard-read", "clipboard-write"]).register("Ann").playing()
    ann.press(ann.button("Invite"))
    expect(ann.page.locator("#ticker")).to_contain_text("--host 0.0.0.0")
    assert ann.page.evaluate("navigator.clipboard.readText()") == ann.page.url

    ann.page.locator("#link").evaluate("it => it.dataset.networkOrigin = 'http://cellar.example'")
    ann.page.evaluate("gameClient.sendToServer({type: 'debug_state'})")
    assert ann.link == f"http://cellar.example/dungeon/{ann.state['realm']}/"
