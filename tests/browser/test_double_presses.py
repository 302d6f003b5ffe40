"""Two presses, 100 to 300 ms apart, act once."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import set_rules, stack_deck
from tests.browser.keeper import admin_session
from tests.browser.presser import SCREEN, Presser
from tests.browser.test_every_route import EVERY_PAGE
from tests.browser.test_wagers import enter
from tests.browser.wanderer import save_run, shape_levels
from tests.harness.site import QUICK_HASHES, ROOT, Site
from tests.harness.stage import Stage, carried
from tests.harness.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One for all of these tests, which is quicker."""
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site.start(QUICK_HASHES)


@pytest.fixture
def presser(person):
    return lambda: person(SCREEN, Presser)


@pytest.fixture
def stage(site):
    with Stage(site) as stage:
        stage.draw(". @ .")
        yield stage


def send_twice(one, input, button):
    """The second press comes when the server has acted, and before its answer has arrived."""
    answers = []
    one.devtools.on("Fetch.requestPaused", lambda it: answers.append(it))
    one.devtools.send(
        "Fetch.enable", {"patterns": [{"resourceType": "Document", "requestStage": "Response"}]}
    )

    def answered():
        until(lambda: one.devtools.send("Browser.getVersion") and answers, "the form's answer")

    with one.page.expect_event("domcontentloaded"):
        one.twice(input, button, gap=0.3, between=answered)
        time.sleep(0.2)  # For a second request to start.
        one.devtools.send("Fetch.disable")


def settle(one):
    """Wait until the panels show the outcome of all that has been sent."""
    one.page.evaluate("gameClient.sendToServer({type: 'take_stairs'})")  # There are none.
    one.page.evaluate("gameClient.play.frame(performance.now())")


def test_register_logs_in(presser):
    ann = presser()
    ann.page.goto("/accounts/signup/?next=/profile/")
    ann.fill_in("ann")
    send_twice(ann, "mouse", ann.button("Enter the dungeon"))
    assert "/signup/" not in ann.page.url, ann.page.inner_text("main")
    assert ann.context.request.get("/api/v1/me").json()["name"] == "ann"


def test_save_makes_one_ban(site, presser):
    site.shell("Player.objects.create_user('pest')")
    keeper = presser()
    keeper.log_in(admin_session(site, "judge"))
    keeper.page.goto("/admin/accounts/sanction/add/?name=pest&kind=ban")
    send_twice(keeper, "touch", keeper.page.locator("[name=_save]"))
    assert site.query("Sanction.objects.filter(player__username='pest', kind='ban').count()") == 1


def test_equip_leaves_the_weapon_in_hand(stage, presser):
    ann = enter(stage, presser(), "ann", ["oak-club"])
    ann.keys("1")
    away = ann.button("Put away")
    for input in "mouse", "touch", "KeyR", "Space":
        ann.twice(input, ann.button("Equip"), gap=0.3, between=away.wait_for)
        settle(ann)
        assert ann.you["weapon"], input
        ann.send("unequip")


@pytest.mark.parametrize("button", ["Challenge", "Accept"])
def test_a_challenge_stays_open(stage, presser, button):
    ann = enter(stage, presser(), "ann", [])
    bot = stage.join(stage.hero("bot", ["spark"]))
    sheet = ann.page.locator("#wager")
    if button == "Accept":
        bot.do("offer_duel", to=1, stake=carried(bot.state)[0])
    else:
        ann.button("Challenge bot").click()
    expect(yes := sheet.locator(".primary")).to_contain_text(button)
    ann.page.wait_for_timeout(400)  # A sheet that has just changed ignores input.
    ann.twice("touch", yes, gap=0.3, between=ann.button("Withdraw").wait_for)
    settle(ann)
    assert ann.state["offer"]["answered"] == (button == "Accept")


def forms_to_try(pages):
    """Each page with the indexes of its forms, without those that are like an earlier one."""
    tried = set()
    for page in pages:
        ours = tuple(it for it in page["templates"] if (ROOT / "templates" / it).exists())
        own = page["path"] if EVERY_PAGE else (ours, page["path"].endswith("/delete/"))
        kinds = {re.sub(r"\d+", "", action) or own: index for index, action in page["forms"]}
        new = {kind: index for kind, index in kinds.items() if kind not in tried}
        tried.update(new)
        if new:
            yield page, new.values()


def test_each_form_is_sent_once(site, presser):
    site.shell("import tests.browser.routes")
    tour = site.query("__import__('tests').browser.routes.tour()")
    one, count = presser(), 0
    for page, indexes in forms_to_try(tour["pages"]):
        one.log_in(tour["logins"].get(page["who"], ""))
        one.page.goto(page["path"])
        one.hold_back()
        for index in indexes:
            form = one.page.locator("form[method=post]").nth(index)
            form.evaluate("""it => {
                it.noValidate = true;
                for (; it; it = it.parentElement) Object.assign(it, {hidden: false, open: true});
            }""")
            button = form.locator(":is(button:not([type=button]), [type=submit]):visible").last
            one.twice(input := next(one.inputs), button)
            assert one.seen()["sent"] == ["POST"], (page["path"], index, input)
            count += 1
    assert count > 25

    one.twice("mouse", button, gap=0.5)
    assert one.seen()["sent"] == [], "a form was sent again before its answer came"


def test_each_control_of_the_dungeon_acts_once(stage, presser):
    stage.link_floors("@ > .")
    ann = enter(stage, presser(), "ann", ["oak-club", "health-potion"], health=1)
    bot = stage.join(stage.hero("bot"))
    ann.keys("1")
    ann.button("Equip").wait_for()
    assert ann.shortcuts("KeyH", "KeyR", "KeyG", "KeyQ") == ["use", "use", "give", "drop"]
    sent = ann.sweep("#detail, #actions")
    sent |= ann.sweep("body > :not(#game), #game > :not(#tabs, .stage)")
    assert sent >= {"use", "give", "drop", "ignore", "leave"}

    bot.do("offer_duel", to=1)
    ann.button("Decline").wait_for()
    ann.page.wait_for_timeout(400)
    assert ann.sweep("#wager") == {"accept_duel", "decline_duel"}
    ann.page.set_viewport_size({"width": 390, "height": 844})
    ann.sweep("#tabs")

    ann.send("decline_duel", offer=ann.state["offer"]["id"])
    ann.send("move", direction="east")
    ann.button("Go down").wait_for()
    ann.hold_back()
    ann.page.locator("#map").dblclick(position=ann.point_on_map(1, 0))
    ann.page.evaluate("gameClient.play.frame(performance.now())")
    assert ann.seen() == {"clicks": 1, "sent": ["take_stairs"]}


def test_each_control_of_the_duel_acts_once(site, stage, presser):
    set_rules(site, first_mana=10, opening_hand=2)
    stack_deck(site, name="Ogre", attack=1, health=6)
    ann = presser()
    ann.log_in(stage.log_in(stage.hero("ann")))
    ann.page.goto("/duel/")
    expect(ann.page.locator("#rating")).to_have_text("1000")
    assert ann.sweep("#hall") >= {"join_queue", "leave_queue", "play_computer"}

    ann.page.reload()
    ann.until("globalThis.gameClient?.state")
    ann.send("play_computer", level="easy")
    ann.settled("state.legal")
    card = ann.piece(ann.own["hand"][0]["id"])
    for input in "mouse", "touch", "Enter":
        ann.twice(input, card)
        expect(card).to_have_class(re.compile("chosen"))
        ann.page.evaluate("gameClient.play.moves.cancel()")
    assert ann.shortcuts("KeyD", "KeyE") == ["draw_card", "end_turn"]
    ann.page.set_viewport_size({"width": 390, "height": 844})
    sent = ann.sweep("#controls") | ann.sweep("#game > header, dialog")
    assert sent >= {"draw_card", "end_turn", "concede"}

    ann.send("concede")
    ann.settled("state.result")
    ann.page.wait_for_timeout(400)
    assert ann.sweep("#result") >= {"rematch", "join_queue"}


def test_each_control_of_the_forest_acts_once_but_abilities_repeat(site, stage, presser):
    shape_levels(site, waves=[])
    ann, account = presser(), stage.hero("ann")
    ann.log_in(stage.log_in(account))
    at_totem = {"level": 2, "phase": "totem", "choosing": [0]}
    ann.page.goto(save_run(site, account.name, at_totem, actives=["dash", "dark_totem"]))
    ann.page.wait_for_selector("#totem:not([aria-busy], [hidden])")
    assert ann.sweep("#totem") == {"choose"}

    offer = ann.state["offer"]
    ann.send("choose", active=offer["actives"][0], passive=offer["passives"][0])
    ann.page.wait_for_selector("#hud:not([inert]) #hand button")
    ann.page.evaluate("gameClient.play.cast = (slug) => seen.sent.push(slug)")
    for input in "mouse", "touch":
        ann.twice(input, ann.page.locator("#hand button"))
        assert ann.seen()["sent"] == ["dash", "dash"]
    assert ann.shortcuts("Space", "Escape") == ["dash", "dash", "pause"]
    assert ann.sweep("body") >= {"set_casting", "resume", "start", "read_note", "POST"}


def test_the_editor_takes_fast_presses_of_undo_but_not_of_a_toggle(site, presser):
    keeper = presser()
    keeper.log_in(admin_session(site, "judge"))
    keeper.page.goto("/admin/dungeon/map/default/change/")
    keeper.until("globalThis.mapEditor?.stage.view.width")
    keeper.page.evaluate("""for (const name of "abc") {
        mapEditor.editor.change({...mapEditor.editor.blueprint, name});
    }""")
    keeper.twice("mouse", keeper.page.locator("#undo"))
    assert keeper.page.evaluate("mapEditor.editor.blueprint.name") == "a"

    grid = keeper.page.evaluate("mapEditor.editor.grid")
    keeper.twice("KeyG")
    assert keeper.page.evaluate("mapEditor.editor.grid") != grid
