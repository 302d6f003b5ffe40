import re

from playwright.sync_api import expect

from tests.browser.duellist import PHONE, in_order, set_rules, stack_deck
from tests.browser.test_pages import inspect


def summon(one, gap=0):
    one.settled("state.legal")
    card = one.own["hand"][0]["id"]
    one.pick(card)
    one.pick(f"gap:{gap}")
    one.settled(f"state.players[state.you].board.some((it) => it.id === '{card}')")
    return card


def test_two_players_and_a_spectator_from_quick_start_to_the_replay(site, duellist):
    set_rules(site, health=4, extra_health=0)
    stack_deck(site, name="Ogre", attack=4, health=6)
    ann, boris = duellist().quick_start("Ann"), duellist(PHONE).quick_start("Борис")
    first, second = in_order(ann, boris)
    match = ann.seated()
    vera = duellist().quick_start("Vera", link=ann.link)
    assert vera.seated() == match
    expect(first.page).to_have_title(re.compile("Your turn"))
    expect(second.page).not_to_have_title(re.compile("Your turn"))

    ogre = summon(first)
    first.pick(ogre)
    expect(first.ticker).to_have_text("It cannot attack until your next turn.")
    first.press(first.button("End turn"))
    other = summon(second)
    second.press(second.button("End turn"))

    expect(vera.page.locator(".creature")).to_have_count(2)
    expect(vera.page.locator(".held")).to_have_count(0)
    expect(vera.button("End turn")).to_be_hidden()
    for one, text in (vera, "psst"), (ann, "<b>good luck</b>"):
        one.keys("KeyT")
        one.page.keyboard.type(text)
        one.keys("Enter")
        expect(vera.page.locator("#said")).to_contain_text(text)
    expect(boris.page.locator("#unread")).to_have_text("1")
    boris.press(boris.button("Log and chat"))
    expect(boris.page.locator("#said")).to_have_text("Ann: <b>good luck</b>")
    inspect(boris, "duel-drawer")
    boris.press(boris.button("Log and chat"))

    first.settled("state.legal")
    first.pick(ogre)
    expect(first.piece(other).locator(".outcome")).to_have_text("−4↩4")
    inspect(first, "duel-aiming")
    assert all(one.fits() for one in (ann, boris, vera))
    first.pick(first.enemy["id"])

    winner = first.own["name"]
    expect(first.page.locator("#result")).to_contain_text(re.compile(r"Victory.*1000 → 1\d+ \+"))
    expect(second.page.locator("#result")).to_contain_text("Defeat")
    expect(vera.page.locator("#result")).to_contain_text(f"{winner} wins")
    expect(vera.log).to_contain_text(f"Ogre attacks {second.own['name']}.")
    inspect(boris, "duel-result")
    assert all(one.fits() for one in (ann, boris, vera))

    boris.press(boris.button("Rematch"))
    expect(ann.page.locator("#result")).to_contain_text("Борис wants a rematch!")
    ann.press(ann.button("Rematch"))
    assert ann.seated(but=match) == boris.seated(but=match)

    vera.press(vera.page.get_by_role("link", name="Replay"))
    steps = vera.page.locator("#step-words")
    expect(steps).to_have_text("Step 0 of 5")
    for seat in "near", "far":
        expect(vera.page.locator(f"#{seat}-hand .held").first).to_be_visible()
    vera.keys("ArrowRight")
    expect(vera.piece(ogre)).to_have_class(re.compile("creature"))
    vera.keys("ArrowLeft")
    expect(vera.piece(ogre)).to_have_class(re.compile("held"))
    vera.page.locator("#step").fill("4")
    inspect(vera, "duel-replay")
    vera.press(vera.button("Play"))
    expect(vera.ticker).to_contain_text(f"{winner} wins")
    expect(steps).to_have_text("Step 5 of 5")
    assert vera.fits()
