import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PASSWORD, PHONE
from tests.browser.test_pages import inspect
from tests.harness.client import Client

pytestmark = pytest.mark.slow

PAST = """
    import random
    from game.dungeon.game_type import edit_hero
    from tests.harness import past
    chance, ann = random.Random(4), Player.named("Ann")
    others = [Player.objects.create_user(name) for name in names]
    for number, player in enumerate([*others, ann]):
        edit_hero(player.pk, {"level": 12 - number, "experience": 29_000 - 4100 * number})
        past.run(player, score=chance.randrange(9000), level=chance.randrange(1, 6), daily=True)
    for number in range(12):
        rival = others[number % len(others)]
        past.duel(*((ann, rival) if number % 3 else (rival, ann)), rated=True)
    past.duel(ann, computer="hard")
    past.end_duel(past.duel(ann, others[0], finished=False), None, "abandoned")
    past.run(ann, *others[:2], score=12_400, level=6, ending="won")
    for kind, place in [("war-hammer", "hand"), ("spark", "spell_book"), ("starfall", "backpack")]:
        past.find(ann, kind, place)
    Player.objects.filter(pk=others[1].pk).update(is_bot=True)
"""


def sign_up(player):
    player.page.goto("/accounts/signup/?next=/profile/")
    player.fill_in("Ann", "Ranger")
    player.press(player.button("Enter the dungeon"))
    expect(player.page.get_by_role("heading", name="Achievements")).to_be_visible()
    return player


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_from_an_empty_profile_to_a_deleted_one(site, person, screen):
    ann = sign_up(person(screen))
    page = ann.page

    def follow(name):
        with page.expect_navigation():  # A tap returns before its page begins to load.
            ann.press(page.get_by_role("link", name=name, exact=True).first)

    follow("Leaderboards")
    inspect(ann, "board-empty")
    site.shell(PAST, names=["Борис", "robo", "W" * 30, "Mira", "Tom"])
    follow("Daily run")
    inspect(ann, "board-daily")
    follow("Ann")
    inspect(ann, "profile-full")

    follow("Settings")
    inspect(ann, "settings")
    page.get_by_label("What is it for?").fill("a bot")
    ann.press(ann.button("Make a token"))
    expect(page.locator("#token")).to_contain_text("dgn_")
    page.reload()
    assert site.query("Token.objects.count()") == 1

    follow("Back to settings")
    with page.expect_download() as download:
        ann.press(page.get_by_role("link", name="Download your data"))
    matches = json.loads(download.value.path().read_text())["duel"]["matches"]
    follow("Delete your account")
    inspect(ann, "delete")
    page.get_by_label("Your password").fill(PASSWORD)
    ann.press(ann.button("Delete it for good"))
    expect(page.get_by_text("Your account is deleted")).to_be_visible()

    page.goto(f"/duel/{matches[0]['match']}/replay/")
    expect(page.locator(".plate", has_text="A deleted player")).to_be_visible()


def test_the_home_page_keeps_itself_fresh_and_the_site_can_be_installed(site, person):
    ann = person()
    ann.page.clock.install()
    ann.page.goto("/")
    forest = ann.page.get_by_role("link", name="The Forest")
    forest.focus()
    with Client(site, site.tokens("Bob")["Bob"]).joined() as bob:
        ann.page.clock.fast_forward(4000)
        join = ann.page.get_by_role("link", name="Join")
        expect(join).to_have_attribute("href", f"/dungeon/{bob.realm}/")
    expect(forest).to_be_focused()

    ann.page.goto("/duel/")
    manifest = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
