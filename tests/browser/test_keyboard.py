"""Both games from the home page on, with nothing but keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import set_rules, stack_deck
from tests.browser.player import GUARD_MS, PASSWORD
from tests.browser.test_pages import inspect
from tests.browser.typist import Typist
from tests.harness.stage import Stage

pytestmark = pytest.mark.slow


def test_the_dungeon_and_a_wager(site, person):
    with Stage(site) as stage:
        stage.link_floors("M @ T T >")
        set_rules(site)
        bob = stage.join(stage.hero("bob"))
        ann = person(kind=Typist, reduced_motion="reduce")
        page, the_map = ann.page, ann.page.locator("#map")

        page.goto("/")
        ann.press(page.get_by_role("link", name="Join"))
        ann.write("Name", "Ann")
        ann.write("Password", PASSWORD)
        ann.tab_to(page.locator(".looks :checked"))
        ann.keys("ArrowRight", "Enter")
        ann.playing().opens("#help", ann.button("Help"))
        ann.keys("Escape", "Enter")
        page.keyboard.type("hello\n")
        expect(ann.log).to_contain_text("Ann: hello")
        expect(the_map).to_be_focused()

        ann.keys("KeyD", "KeyE")
        ann.until("gameClient.state.you.backpack.length === 1")
        ann.keys("KeyD")
        ann.sees(ann.you["slot"], 3, 0)
        ann.tab_to(ann.button("Open the chest"))
        page.wait_for_timeout(GUARD_MS)
        ann.keys("Enter")
        ann.until("gameClient.state.you.backpack.length === 2")
        ann.sees_focus()
        ann.press(page.locator("#backpack button").first)
        ann.press(ann.button("Drop"))
        expect(the_map).to_be_focused()
        ann.screenshot("keys-map")
        ann.keys("KeyE")
        ann.until("gameClient.state.you.backpack.length === 2")

        ann.keys("KeyD")
        ann.sees(ann.you["slot"], 4, 0)
        ann.keys("KeyT")
        expect(page.get_by_role("heading", name="lower")).to_be_visible()
        ann.playing().keys("KeyA")
        ann.sees(ann.you["slot"], 0, 0)
        ann.keys("KeyT")
        expect(page.get_by_role("heading", name="upper")).to_be_visible()
        ann.playing().opens("#complaints", ann.button("Ignore or report"))
        ann.press(page.locator("#roster button").first, "Shift+Tab")
        ann.sees(ann.you["slot"], 1, 0)
        ann.keys("Digit1", "KeyG")
        expect(ann.log).to_contain_text("You give")

        ann.press(ann.button("Challenge bob"))
        ann.press(page.locator("#wager .picker button"), "Shift+Tab")
        ann.screenshot("keys-wager")
        ann.press(page.locator("#wager .primary"))
        bob.do("accept_duel", offer=ann.until("gameClient.state.offer?.id"), stake=None)
        expect(ann.button("Deal the cards")).to_be_visible()
        ann.sees_focus()
        page.wait_for_timeout(GUARD_MS)
        ann.keys("KeyY")
        page.wait_for_url(re.compile("/duel/"))
        ann.seated()
        ann.press(ann.button("Concede"))
        ann.press(ann.button("Give up"))
        expect(page.locator("#result")).to_be_focused()
        ann.press(page.locator("#result").get_by_role("link", name="Back to the realm"))
        assert ann.playing().you["backpack"] == []
        ann.keys("KeyA", "KeyF")
        expect(ann.log).to_contain_text("You slay")


def test_a_match_against_the_computer_and_a_rematch(site, person):
    set_rules(site, health=5, extra_health=0, first_mana=2, mana_growth=0, reserve=0, board_size=2)
    stack_deck(site, name="Imp", attack=1, health=50, abilities=["breakthrough", "archer"])
    ann = person(kind=Typist, reduced_motion="reduce")
    page, result = ann.page, ann.page.locator("#result")
    page.goto("/")
    ann.press(page.get_by_role("link", name="BattleScript"))
    ann.write("Your name", "Ann\n")
    ann.press(ann.button("Cancel"))
    ann.sees_focus()
    ann.press(ann.button("Easy computer"))
    match = ann.seated()
    expect(page.locator("#table")).to_be_focused()

    left, right = (card["id"] for card in ann.settled("state.legal") and ann.own["hand"][1::-1])
    # Keys that come faster than the server answers wait for its answer.
    ann.keys("Digit1", "Enter", "Digit1")
    expect(ann.piece("gap:1")).to_be_focused()
    ann.screenshot("keys-placing")
    ann.keys("ArrowLeft", "Enter")
    expect(page.locator("#end-turn")).to_have_class("primary")
    assert [it["id"] for it in ann.own["board"]] == [left, right]
    ann.sees_focus()
    ann.screenshot("keys-table")
    turn = ann.state["turn"]
    ann.keys("KeyE", "KeyE")

    ann.settled(f"state.legal && state.turn === {turn + 2}")
    ann.press(ann.piece(left))
    expect(ann.piece(ann.enemy["id"])).to_be_focused()
    ann.keys("Escape", "KeyX")
    expect(ann.ticker).to_contain_text("Computer (easy) drops to 4.")
    ann.screenshot("keys-aiming")
    ann.keys("Enter", "KeyA")
    ann.settled("state.players[1 - state.you].health === 1")
    ann.keys("KeyD")
    expect(ann.log).to_contain_text(re.compile(r"1 left\)\.You draw Imp\."))
    ann.keys("KeyT")
    page.keyboard.type("well played\n")
    expect(page.locator("#said")).to_contain_text("Ann: well played")
    ann.sees_focus()
    ann.keys("Shift+Slash")
    inspect(ann, "duel-help")
    ann.keys("Escape")
    ann.opens("#conceding", ann.button("Concede"))
    assert ann.state["result"] is None

    ann.keys("Enter", "Tab", "Enter")
    expect(result).to_contain_text("You conceded.")
    expect(result).to_be_focused()
    ann.screenshot("keys-result")
    ann.press(ann.button("Rematch"))
    ann.seated(but=match)
    ann.sees_focus()
