"""Before the first turn, and after the last, in Constructed and Draft."""

from playwright.sync_api import expect

from tests.browser.duellist import set_rules
from tests.browser.player import GUARD_MS
from tests.browser.test_pages import inspect


def test_a_draft_against_the_computer_outlasts_a_reload(site, duellist):
    set_rules(site)
    ann = duellist().quick_start("Ann", "/duel/?format=draft")
    expect(ann.page.locator("#queued")).to_be_visible()
    ann.press(ann.button("Easy computer"))
    draft = ann.page.locator("#draft")
    expect(draft).to_contain_text("Pick 1 of 15")
    first = ann.state["draft"]["offer"][1]
    ann.page.wait_for_timeout(GUARD_MS)
    draft.locator(".card-choice button").nth(1).dblclick()
    expect(draft).to_contain_text("Pick 2 of 15")

    ann.page.reload()
    expect(draft).to_contain_text("Pick 2 of 15")
    expect(draft.locator(".draft-picks li")).to_contain_text([first["name"]])
    inspect(ann, "duel-draft")
    ann.page.wait_for_timeout(GUARD_MS)
    ann.keys("Digit3")
    for picked in range(2, 15):
        ann.until(f"gameClient.state.draft.picks.length === {picked}")
        ann.send("pick", card=ann.state["draft"]["offer"][0]["card"])

    expect(ann.page.locator("#mulligan")).to_be_visible()
    swapped, *kept = (card["id"] for card in ann.own["hand"])
    ann.keys("Digit1")
    inspect(ann, "duel-mulligan")
    ann.page.wait_for_timeout(GUARD_MS)
    ann.press(ann.button("Swap 1 card"))
    expect(ann.page.locator("#opening")).to_be_hidden()
    ann.settled("state.legal")
    expect(ann.piece(kept[0])).to_be_visible()
    expect(ann.piece(swapped)).to_have_count(0)
