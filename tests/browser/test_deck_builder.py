from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_pages import inspect


def test_a_guest_builds_a_deck_on_a_phone_loses_no_edit_and_shares_it(person):
    ann = person(PHONE)
    page = ann.page
    count, saving = page.locator(".panes .deck-count"), page.locator(".panes .saving")
    page.goto("/duel/decks/")
    page.get_by_label("Your name").fill("Ann")
    ann.press(ann.button("Quick start"))
    page.wait_for_selector(".deck-box")
    ann.press(ann.button("New deck"))
    page.get_by_role("searchbox").fill("WARRIOR")

    # The saves fail, and the edits still outlive a reload.
    page.route("**/edit/", lambda route: route.fulfill(body="A proxy's page"))
    for _ in range(3):
        ann.press(page.locator("[data-card=warrior] .face"))
    expect(page.locator("#told")).to_contain_text("only two")
    expect(saving).to_have_text("Not saved")
    inspect(ann, "deck-builder")
    page.reload()
    expect(count).to_have_text("2 / 30")
    page.unroute("**/edit/")

    page.get_by_label("The deck’s name").fill("<b>Mine</b>")
    for name, cards in ("Finish this deck", 30), ("Undo", 2), ("Finish this deck", 30):
        ann.press(ann.button(name))
        expect(count).to_have_text(f"{cards} / 30")
    expect(saving).to_have_text("Saved")
    ann.press(ann.button("Share"))
    expect(page.locator("#sharing")).to_be_visible()
    listed = page.locator("#deck-list").inner_text().replace("−", "").split()

    page.goto(page.locator("#code-link").input_value())
    expect(count).to_have_text("30 / 30")
    assert page.locator("#deck-list").inner_text().split() == listed
    ann.press(ann.button("Add to my decks"))
    ann.press(ann.button("Delete"))
    ann.press(page.locator("#delete-now"))
    expect(page.locator("#own-decks bdi")).to_have_text(["<b>Mine</b>"])
    with page.expect_request("**/duel/?format=constructed&deck=*"):
        ann.press(page.locator("#own-decks").get_by_role("button", name="Play", exact=True))
