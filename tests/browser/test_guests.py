from playwright.sync_api import expect

from tests.browser.maps import draw
from tests.browser.player import PASSWORD, PHONE
from tests.browser.test_pages import inspect


def test_a_friends_link_leads_a_guest_into_play_and_later_to_an_account(site, person):
    draw(site, "@ T .")
    site.tokens("Sir_Bob")
    realm = site.shell(
        "from game.dungeon.realms import open_realm; print(open_realm('default'))"
    ).strip()
    bob = person(PHONE)
    page = bob.page

    page.goto(f"/dungeon/{realm}/")
    page.get_by_label("Or play as a guest").fill("Sir Bob")
    inspect(bob, "guest-signup")
    bob.keys("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That name is taken.")
    inspect(bob, "guest-taken")
    bob.press(bob.button("Play as Sir_Bob2"))
    assert bob.playing().state["realm"] == realm
    bob.walk_to(1, 0)
    expect(bob.button("Equip")).to_be_visible()

    page.goto("/")
    expect(page.get_by_role("link", name="Play", exact=True)).to_have_count(1)
    expect(page.get_by_role("link", name="BattleScript")).to_have_attribute("href", "/duel/")
    for name, path in {
        "home": "/",
        "profile": "/profile/",
    }.items():
        page.goto(path)
        inspect(bob, f"guest-{name}")
    bob.press(page.get_by_role("banner").get_by_role("link", name="Keep your progress"))
    page.get_by_label("Password").fill(PASSWORD)
    inspect(bob, "guest-register")
    bob.press(bob.button("Register"))

    expect(page.get_by_role("status")).to_contain_text("You are registered")
    expect(page.locator("#gear .gear").get_by_role("listitem")).to_have_count(1)
