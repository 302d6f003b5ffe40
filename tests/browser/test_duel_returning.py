"""Reloads, cuts and links that arrive in the middle of a match."""

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import PHONE, set_rules, stack_deck
from tests.browser.test_duel_table import friends, play
from tests.browser.test_pages import inspect

pytestmark = pytest.mark.slow


def cut(one, meanwhile=lambda: None):
    one.context.set_offline(True)
    expect(one.page.locator("#status")).to_have_text("Reconnecting…")
    meanwhile()
    one.context.set_offline(False)
    expect(one.page.locator("#status")).to_be_hidden()
    one.errors[:] = [it for it in one.errors if "net::ERR_" not in it]


def test_the_log_the_result_and_the_rematch_outlast_cuts_and_reloads(site, duellist):
    set_rules(site)
    stack_deck(site, name="Ogre", attack=1, health=6)
    first, second = friends(duellist)
    match, lines = first.seated(), first.log.locator("p")
    play(first, 1)
    first.settled("state.turn === 2")
    cut(first, lambda: play(second, 2))
    expect(lines.last).to_have_text("You are connected again.")
    expect(lines.filter(has_text="plays Ogre")).to_have_count(2)
    expect(lines.filter(has_text="You play Ogre")).to_have_count(1)
    told = lines.all_text_contents()[:-1]
    first.page.reload()
    expect(lines).to_have_text(told)

    first.press(first.button("Concede"))
    expect(first.page.locator("#conceding")).to_be_visible()
    second.send("concede")
    second.send("rematch")
    result = first.page.locator("#result")
    expect(result).to_contain_text("Victory")
    expect(first.page.locator("#conceding")).to_be_hidden()
    for interrupt in first.page.reload, lambda: cut(first):
        interrupt()
        expect(result).to_contain_text("wants a rematch!")
        expect(second.page.locator("#result")).to_contain_text("to agree")
    inspect(first, "duel-result-again")
    first.send("rematch")
    assert first.seated(but=match) == second.seated(but=match)

    second.page.goto(f"/duel/{match}/replay/")
    expect(second.page.locator("#step-words")).to_contain_text("Step 0")
    second.press(second.button("Next"))
    expect(second.page.locator("#step-words")).to_have_text("Step 1 of 6")
    second.keys("Space")
    expect(second.page.locator("#step-words")).to_have_text("Step 6 of 6")


def test_a_challenge_that_is_opened_during_a_match_waits_for_its_end(site, duellist):
    set_rules(site)
    link = "/duel/challenge/later/"
    ann, boris = duellist().quick_start("Ann", link), duellist(PHONE).quick_start("Boris")
    boris.send("play_computer")
    practice = boris.seated()
    boris.page.goto(link)
    expect(boris.page.locator("#conceding")).to_contain_text("A friend has challenged you!")
    inspect(boris, "duel-challenged")
    boris.page.reload()
    expect(boris.page.locator("#conceding")).to_be_visible()
    boris.send("concede")
    accept = boris.page.get_by_role("link", name="Accept the challenge")
    expect(accept).to_be_visible()
    boris.screenshot("duel-challenge-waits")
    boris.press(accept)
    match = ann.seated()
    boris.page.wait_for_url(f"/duel/{match}/")
    assert boris.seated() == match != practice

    boris.send("concede")
    boris.page.goto(link)
    expect(boris.page.locator("#over")).to_contain_text("This challenge is over")
    inspect(boris, "duel-challenge-over")
