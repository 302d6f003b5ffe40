"""From the home page into the shipped campaign, down to the Classic floors, and back."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_pages import inspect
from tests.dungeon.campaigns.table import FERRY

VILLAGE = "the-last-page.candlewick"


def stands_in(player, slug):
    player.until(f"globalThis.gameClient?.state?.map.slug === '{slug}'")
    player.playing()


def follows(player, name):
    player.page.goto("/")
    player.press(player.page.get_by_role("link", name=name, exact=True))


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_visitor_presses_play_gives_a_name_and_stands_in_the_village(person, screen):
    ann, asked = person(screen), []
    ann.page.on("request", lambda request: asked.append(request.url))
    ann.page.goto("/")
    inspect(ann, "home-visitor")
    art = {url.partition("/art/")[2] for url in asked if "/art/" in url}
    assert any(it.startswith("site/last-page") for it in art)
    assert [it for it in art if it.startswith(("people/", "portraits/", "scenery/"))] == []
    assert len(art) < 20

    follows(ann, "Play")
    ann.page.get_by_label("Or play as a guest").fill("Ann")
    ann.keys("Enter")
    stands_in(ann, VILLAGE)

    ann.page.goto("/")
    expect(ann.page.get_by_text("Your hero is in Candlewick.")).to_be_visible()
    inspect(ann, "home-returning")
    follows(ann, "Play")
    stands_in(ann, VILLAGE)
    follows(ann, "Classic")
    stands_in(ann, "default")


@pytest.mark.slow
def test_adventure_leads_up_to_the_village_or_to_the_camp_if_that_is_hidden(site, person):
    ann = person().register("Ann").playing()
    ann.press(ann.button("Adventure"))
    stands_in(ann, VILLAGE)
    follows(ann, "Go to the camp and its arena")
    stands_in(ann, "camp")

    site.shell("Campaign.objects.update(hidden=True)")
    follows(ann, "Classic")
    stands_in(ann, "default")
    ann.press(ann.button("Adventure"))
    stands_in(ann, "camp")


@pytest.mark.slow
def test_an_admin_restores_the_update_that_their_edit_kept_back(site, person, tmp_path):
    """With the sample as the shipped campaign, since publishing runs the checker."""
    edit_and_upgrade = """
        import pathlib
        from game.dungeon.content import shipped_campaign
        Player.objects.update(is_staff=True, is_superuser=True)
        file = pathlib.Path(folder, "campaign.toml")
        shipped_campaign.install("the-ferry", file.parent)
        row = Campaign.objects.get(pk="the-ferry")
        CampaignDraft.objects.create(campaign=row, data=row.data | {"name": "Mine"})
        file.write_bytes(file.read_bytes().replace(b"The Last Ferry", b"The Next Ferry"))
        shipped_campaign.install("the-ferry", file.parent)
    """
    shutil.copy(FERRY, tmp_path / "campaign.toml")
    ann = person().register("Ann").playing()
    site.shell(edit_and_upgrade, folder=str(tmp_path))
    ann.page.goto("/admin/dungeon/campaign/the-ferry/change/")
    expect(ann.page.locator("#campaign-title")).to_have_text("Mine")
    ann.screenshot("maker-update")

    ann.press(ann.button("History"))
    expect(ann.page.locator("#versions")).to_contain_text("Came with the game")
    ann.press(ann.page.locator("#restore"))
    expect(ann.page.locator("#campaign-title")).to_have_text("The Next Ferry")
    with ann.page.expect_response("**/publish/") as published:
        ann.press(ann.page.locator("#publish"))
    assert published.value.ok
    assert site.query("CampaignVersion.objects.first().shipped")
