import re

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import PHONE, in_order, set_rules, stack_deck
from tests.browser.player import DESKTOP
from tests.browser.test_pages import inspect

pytestmark = pytest.mark.slow


def friends(duellist, screen=PHONE):
    link = "/duel/challenge/test/"
    return in_order(*(duellist(screen).quick_start(name, link) for name in ("Ann", "W" * 30)))


def play(one, count):
    """As many creatures, and then the turn is over."""
    one.settled("state.legal")
    cards = [card["id"] for card in one.own["hand"][:count]]
    for card in cards:
        one.send("play_card", card=card)
    one.send("end_turn")
    return cards


def drag(one, id, goal):
    """Leaves the button down."""
    one.page.mouse.move(*one.centre(id))
    one.page.mouse.down()
    one.page.mouse.move(*goal, steps=3)


def test_dragging_places_spends_the_reserve_and_is_told_of_taunt(site, duellist):
    set_rules(site, first_mana=2, reserve=1, opening_hand=4)
    stack_deck(site, name="Wall", attack=2, health=2, abilities=["taunt"])
    first, second = friends(duellist, DESKTOP)
    [wall] = play(first, 1)
    second.settled("state.legal")
    left, right, middle, dear = (card["id"] for card in second.own["hand"][:4])
    for card in left, right:
        second.send("play_card", card=card)
    second.settled()

    second.piece(middle).hover()
    expect(second.page.locator("#inspector")).to_contain_text("must attack it first")
    (x, y), (further, _) = second.centre(left), second.centre(right)
    drag(second, middle, ((x + further) / 2, y))
    expect(second.ticker).to_contain_text("It takes 1 from your reserve")
    second.page.mouse.up()
    second.settled("state.players[1].reserve === 0")
    assert [it["id"] for it in second.own["board"]] == [left, middle, right]
    second.pick(dear)
    expect(second.ticker).to_have_text("That needs 1 mana.")
    second.send("end_turn")

    first.settled("state.legal")
    drag(first, wall, first.centre("hero:1"))
    first.page.mouse.up()
    expect(first.ticker).to_have_text("A creature with Taunt must be attacked first.")
    drag(first, wall, first.centre(middle))
    expect(first.ticker).to_have_text("Wall dies. Wall dies.")
    first.page.mouse.up()
    expect(second.page.locator(".row .creature")).to_have_count(2)


def test_a_crowded_table_fits_a_phone_and_touch_is_told_what_will_happen(site, duellist):
    set_rules(site, first_mana=10, opening_hand=10, cards_a_turn=7, hand_size=10)
    stack_deck(site, name="Hydra", attack=1, health=5, abilities=["area", "poison"])
    first, second = friends(duellist)
    own, enemies = play(first, 7), play(second, 7)
    first.settled("state.legal")
    assert len(first.own["hand"]) == 10

    touch = first.context.new_cdp_session(first.page)
    x, y = first.centre(enemies[0])
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(first.page.locator("#inspector")).to_contain_text("the two creatures beside")
    first.screenshot("duel-long-press")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    for card in enemies[6], enemies[5]:
        first.pick(card)
        expect(first.page.locator("#inspector")).to_be_visible()
    assert first.too_small() == []

    first.pick(own[0])
    expect(first.piece(own[0])).to_have_class(re.compile("chosen"))
    first.pick(enemies[3])
    expect(first.ticker).to_contain_text("Tap again to confirm.")
    expect(first.page.locator("#far-row .outcome")).to_have_count(3)
    first.screenshot("duel-crowded")
    assert first.fits()
    first.pick(enemies[3])
    expect(second.page.locator("#near-row .poisoned")).to_have_count(3)
    first.page.set_viewport_size({"width": 844, "height": 390})
    first.screenshot("duel-sideways")
    assert first.too_small() == []
    assert first.fits()


def test_the_hall_and_the_match_outlast_restarts_reloads_and_absence(site, duellist):
    set_rules(site)
    ann = duellist().quick_start("Ann")
    expect(ann.page.locator("#queued")).to_be_visible()
    ann.press(ann.button("Cancel"))
    ann.press(ann.page.get_by_role("link", name="Challenge a friend"))
    expect(ann.page.locator("#challenge-link")).to_have_value(re.compile("/duel/challenge/.+"))
    link = ann.page.locator("#challenge-link").input_value()
    inspect(ann, "duel-challenge")

    site.kill()
    expect(ann.page.locator("#status")).to_have_text("Reconnecting…")
    site.start()
    expect(ann.page.locator("#status")).to_be_hidden()
    ann.errors[:] = [it for it in ann.errors if "net::ERR_" not in it]
    boris = duellist(PHONE)
    boris.page.goto(link)
    inspect(boris, "duel-welcome")
    match = boris.quick_start("Boris", link).seated()
    assert ann.seated() == match

    hand = boris.own["hand"]
    address = boris.page.url
    boris.page.goto("/")
    expect(ann.page.locator("#far-away")).to_contain_text("to come back")
    ann.screenshot("duel-away")
    boris.page.goto(address)
    assert (boris.seated(), boris.own["hand"]) == (match, hand)
    expect(ann.page.locator("#far-away")).to_be_hidden()

    ann.press(ann.button("Ignore or report"))
    ann.press(ann.page.locator("#ignore"))
    expect(ann.page.locator("#said")).to_have_text("You ignore Boris.")
    boris.send("concede")
    expect(boris.page.locator("#result")).to_contain_text("Not rated.")
    boris.press(boris.button("Next opponent"))
    expect(ann.page.locator("#result")).to_contain_text("Boris has left.")
    expect(boris.page.locator("#queued")).to_be_visible()
    expect(boris.page.locator("#recent")).to_contain_text("Defeat")
    inspect(boris, "duel-hall")


def test_the_clock_warns_and_a_player_who_missed_the_end_is_told_of_it(site, duellist):
    set_rules(site, turn_seconds=3, idle_turns=99)
    ann, boris = friends(duellist, DESKTOP)
    expect(ann.ticker).to_have_text(re.compile("left of your turn"))
    expect(boris.log).to_contain_text("Time has run out")

    ann.context.set_offline(True)
    expect(ann.page.locator("#status")).to_have_text("Reconnecting…")
    boris.send("concede")
    ann.context.set_offline(False)

    expect(ann.ticker).to_contain_text("conceded")
    ann.errors[:] = [it for it in ann.errors if "net::ERR_" not in it]


def test_a_creature_takes_a_place_and_then_a_target_by_touch(site, duellist):
    set_rules(site, first_mana=3, opening_hand=4)
    freeze = {"when": "played", "do": "freeze", "on": "chosen_enemy_creature"}
    stack_deck(site, name="Imp", attack=1, health=2, effects=[freeze])
    first, second = friends(duellist)
    [victim] = play(first, 1)
    second.settled("state.legal")
    right, left = (card["id"] for card in second.own["hand"][:2])
    second.send("play_card", card=right, target=victim)
    second.settled()

    second.pick(left)
    expect(second.page.locator("#reading")).to_have_text("When played: freeze an enemy creature.")
    second.pick("gap:0")
    expect(second.ticker).to_have_text("Choose a target for Imp.")
    second.pick(victim)
    second.settled("state.players[1].board.length === 2")
    assert [it["id"] for it in second.own["board"]] == [left, right]
    expect(second.piece(victim)).to_have_attribute("aria-label", re.compile("Frozen"))
    expect(second.page.locator("#log")).to_contain_text("You play Imp, and choose Imp.")
    assert second.fits()
    assert not second.too_small()


def test_a_spell_with_no_target_is_cast_by_keys_and_says_that_chance_decides(site, duellist):
    set_rules(site, first_mana=3)
    effects = [{"when": "played", "do": "summon", "on": "enemy_hero", "amount": 1, "card": "cub"}]
    effects += [{"when": "played", "do": "damage", "on": "random_enemy", "amount": 1}]
    stack_deck(site, name="Gamble", type="spell", attack=0, health=0, effects=effects)
    first, _ = friends(duellist, DESKTOP)
    first.settled("state.legal")
    first.page.keyboard.press("Digit1")
    expect(first.ticker).to_contain_text("Chance decides.")
    first.page.keyboard.press("Enter")
    first.settled("state.players[0].spells === 1")
    expect(first.page.locator("#log")).to_contain_text("Gamble: “Deal 1 to a random enemy.”")
