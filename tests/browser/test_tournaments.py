"""An evening of a tournament in two browsers, with bots at the other seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import PHONE, set_rules
from tests.browser.player import GUARD_MS
from tests.browser.test_pages import inspect
from tests.harness.stage import Stage
from tests.server.duels import connect
from tests.server.tournaments import Tournament

pytestmark = pytest.mark.slow


def arrive(person, name, link):
    person.page.goto(link)
    person.screenshot("tournament-welcome")
    person.page.get_by_label("Your name").fill(name)
    person.press(person.button("Quick start"))
    return person


def look(name, *people):
    for one in people:
        inspect(one, f"tournament-{name}")


def test_from_one_press_through_three_rounds_to_the_winner(site, duellist):
    set_rules(site)
    ann = arrive(duellist(), "Ann", "/duel/tournaments/")
    expect(ann.button("Draft")).to_be_visible()
    look("index", ann)
    ann.press(ann.button("Draft"))
    expect(ann.page.get_by_text("It needs 2 more players.")).to_be_visible()
    people = {"Ann": ann, "Борислава": arrive(duellist(PHONE), "Борислава", ann.link)}
    phone = people["Борислава"]
    expect(phone.page.get_by_text("Pick 1 of 15")).to_be_visible()
    phone.page.wait_for_timeout(GUARD_MS)
    phone.press(phone.page.locator("#picker .primary"))
    expect(phone.page.get_by_text("Pick 2 of 15")).to_be_visible()

    with Stage(site) as stage:
        bots = stage.heroes(6, "bot")
        tournament = Tournament(stage, bots, id=ann.link.split("/")[-2])
        sockets = {it.name: connect(stage, it).joined() for it in bots}
        tournament.draft(bots[0], 9)
        expect(phone.page.get_by_text("Players: 8 of")).to_be_visible()
        expect(ann.page.get_by_text("There will be 3 rounds.")).to_be_visible()
        look("open", ann, phone)
        ann.press(ann.button("Start the tournament"))
        ann.seated()

        for number in 1, 2, 3:
            state = tournament.round(number)
            names = {it["id"]: it["name"] for it in state["entrants"]}
            tables = [it for it in state["tables"] if it["round"] == number]
            if number == 3:
                expect(phone.page.get_by_text("Your tournament table is open.")).to_be_visible()
                look("summons", phone)
                phone.page.wait_for_timeout(GUARD_MS)
                phone.press(phone.page.locator(".party-ask .primary"))
            # Ann wins every match, and hers ends last.
            for table in sorted(
                tables, key=lambda it: "Ann" in (names[it["first"]], names[it["second"]])
            ):
                pair = names[table["first"]], names[table["second"]]
                for name in set(pair) & set(people):
                    people[name].until(
                        f"globalThis.gameClient?.state?.match === '{table['match']}'"
                    )
                if "Ann" in pair and number == 2:
                    phone.page.goto(f"/duel/tournaments/{tournament.id}/")
                    expect(phone.page.get_by_text("Being played")).to_be_visible()
                    look("running", phone)
                loser = next(it for it in pair if it != "Ann")
                if bot := sockets.get(loser):
                    bot.until(lambda bot=bot, table=table: bot.state["match"] == table["match"])
                    bot.do("concede")
                else:
                    phone.page.goto(f"/duel/{table['match']}/")
                    phone.seated()
                    phone.send("concede")
            expect(ann.page.locator("#result")).to_contain_text("Your place: ")
            look(f"result-{number}", ann)
            if number == 1:
                phone.press(phone.page.get_by_role("link", name="Back to the tournament"))
                expect(phone.page.get_by_text("Round 2 begins in")).to_be_visible()
            elif number == 2:
                phone.page.goto("/leaderboards/")

    for one in ann, phone:
        one.press(one.page.get_by_role("link", name="Back to the tournament"))
    expect(ann.page.locator("#headline")).to_have_text("You win the tournament!")
    expect(phone.page.locator("#headline")).to_have_text("Ann wins the tournament!")
    look("winner", ann, phone)


def test_a_deck_is_changed_the_page_outlasts_a_restart_and_a_replay_opens(site, duellist):
    set_rules(site)
    ann = arrive(duellist(PHONE), "Ann", "/duel/tournaments/")
    ann.press(ann.button("Constructed"))
    ann.page.wait_for_selector("#chooser [aria-pressed=true]")
    expect(ann.page.get_by_text("You play this deck in every round.")).to_be_visible()
    before = site.query("Entrant.objects.get().cards")
    with ann.page.expect_response(lambda it: it.request.method == "POST"):
        ann.press(ann.page.locator("#chooser button").last)
    assert site.query("Entrant.objects.get().cards") != before
    expect(ann.page.get_by_text("You play this deck in every round.")).to_be_visible()
    look("deck", ann)

    site.stop()
    expect(ann.page.locator("#lost")).to_have_text("Reconnecting…")
    look("lost", ann)
    site.start()
    expect(ann.page.locator("#lost")).to_be_hidden()
    ann.errors[:] = [it for it in ann.errors if "ERR_CONNECTION" not in it]

    with Stage(site) as stage:
        tournament = Tournament(stage, stage.heroes(3, "bot"), id=ann.link.split("/")[-2])
    expect(ann.page.get_by_text("Players: 4 of")).to_be_visible()
    ann.press(ann.button("Start the tournament"))
    ann.seated()
    ann.send("concede")
    ann.page.goto(f"/duel/tournaments/{tournament.id}/")
    expect(ann.page.get_by_role("link", name="Watch")).to_be_visible()
    look("standings", ann)
    # It lacks the opponent's hand.
    ann.press(ann.page.get_by_role("link", name="Replay"))
    ann.press(ann.page.locator("#forth"))
    expect(ann.page.locator("#step-words")).to_contain_text("Step 1 of")
    ann.screenshot("tournament-replay")
