import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.slow

NAMES = ["Alda", "Борис", "Cato", "Dara", "Edda", "Finn", "Greta", "Hob", "Иво"]
LOOKS = ["Ranger", "Dwarf", "Knight", "Witch", "Cleric", "Rogue", "Barbarian", "Bard", "Mage"]
KEYS = {(1, 0): "KeyD", (-1, 0): "KeyA", (0, 1): "KeyS", (0, -1): "KeyW"}


def test_nine_browsers_share_the_default_map_and_a_tenth_watches(person):
    players = [person().register(NAMES[0], LOOKS[0]).playing()]
    link = players[0].link
    players += [
        person().register(*it, link).playing() for it in zip(NAMES[1:], LOOKS[1:], strict=True)
    ]
    assert [player.you["slot"] for player in players] == list(range(1, 10))

    tenth = person(PHONE).register("Late", link=link)
    expect(tenth.page.get_by_role("dialog")).to_contain_text("This realm is full")
    tenth.screenshot("realm-full")
    tenth.press(tenth.button("Watch"))
    assert tenth.playing().you is None

    state, goals = players[0].state, {}
    floor = {
        (x, y) for y, row in enumerate(state["map"]["rows"]) for x, m in enumerate(row) if m == "."
    }
    for player, hero in zip(players, state["heroes"], strict=True):
        dx, dy = next(step for step in KEYS if (hero["x"] + step[0], hero["y"] + step[1]) in floor)
        goals[hero["slot"]] = hero["x"] + dx, hero["y"] + dy
        player.keys(KEYS[dx, dy])
    for viewer in *players, tenth:
        for slot, tile in goals.items():
            viewer.sees(slot, *tile)
    players[0].screenshot("nine")
    tenth.screenshot("watching")
