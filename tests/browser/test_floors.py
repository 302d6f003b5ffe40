import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE

pytestmark = pytest.mark.slow


def raise_to(site, name, level):
    code = """
        from game.dungeon.game_type import edit_hero
        edit_hero(Player.named(name).pk, {"level": level, "health": 999})
    """
    site.shell(code, name=name, level=level)


def reaches(player, floor):
    expect(player.page.get_by_role("heading", name=floor)).to_be_visible()


def take(player, down):
    [stairs] = [it for it in player.state["map"]["stairs"] if it["down"] == down]
    player.page.evaluate("(at) => gameClient.play.walker.walkTo(at)", stairs)
    player.sees(player.you["slot"], stairs["x"], stairs["y"])
    player.keys("t")


def test_two_heroes_descend_together_and_one_climbs_back(site, person):
    site.tune(step_seconds=0.03)
    ann = person(DESKTOP).register("ann").playing()
    bob = person(PHONE).register("bob", "Mage", ann.link).playing()
    top = ann.link
    expect(ann.button("Descend")).to_contain_text("The Bone Crypt needs level 3")
    bob.screenshot("floor-0")
    for name, player in ("ann", ann), ("bob", bob):
        raise_to(site, name, 15)
        player.until("gameClient.state.you.level === 15")
        player.press(player.button("Descend"))
        reaches(player, "The Bone Crypt")
    assert ann.link == bob.link != top
    expect(ann.log).to_contain_text("bob arrives.")

    take(bob, down=False)
    reaches(bob, "The Old Cellars")
    assert bob.link == top
    expect(ann.log).to_contain_text("bob leaves for The Old Cellars.")

    for floor in "The Glowcap Grotto", "The Frozen Halls", "The Ember Forge":
        ann.screenshot(f"floor-{ann.state['map']['slug']}")
        take(ann, down=True)
        reaches(ann, floor)
    minimap = ann.page.get_by_role("img", name="The whole map")
    box = minimap.bounding_box()
    minimap.click(position={"x": box["width"] * 34.5 / 41, "y": box["height"] * 15.5 / 31})
    ann.sees(1, 34, 15)
    ann.screenshot("floor-forge")
    ann.keys("o")
    expect(minimap).to_be_hidden()
    ann.page.reload()
    reaches(ann, "The Ember Forge")

    bob.page.goto("/dungeon/?map=frost")
    reaches(bob, "The Frozen Halls")
    bob.playing().screenshot("floor-frost")
