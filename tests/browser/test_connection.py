import json

from playwright.sync_api import expect

from tests.browser.maps import draw


class Line:
    """Stands between the page and the server, and can hold back or lose what the server says."""

    def __init__(self, player):
        self.held = None
        self.lose = None
        self.sent = []
        player.context.route_web_socket("**/ws/{dungeon,duel,forest}/**", self._connect)

    def _connect(self, page_end):
        self._page_end, server_end = page_end, page_end.connect_to_server()
        server_end.on_message(self._from_server)
        page_end.on_message(
            lambda text: (self.sent.append(json.loads(text)), server_end.send(text))
        )

    def _from_server(self, text):
        if self.lose and self.lose in text:
            self.lose = None
        elif self.held is None:
            self._page_end.send(text)
        else:
            self.held.append(text)

    def let_through(self):
        held, self.held = self.held, None
        for text in held:
            self._page_end.send(text)


def test_a_step_shows_before_the_server_answers(site, person):
    draw(site, "@ . . .")
    ann = person()
    line = Line(ann)
    ann.register("Ann").playing()

    line.held = []
    ann.keys("KeyD", "KeyD")
    ann.until("gameClient.play.scene.actor(gameClient.state.heroes[0]).x === 2")
    assert ann.state["heroes"][0]["x"] == 0
    line.let_through()

    ann.sees(1, 2, 0)


def test_a_lost_frame_is_noticed_and_mended(site, person):
    draw(site, "@ T")
    ann = person()
    line = Line(ann)
    ann.register("Ann").playing()

    line.lose = '"picked_up"'
    ann.keys("KeyD", "KeyE")

    expect(ann.page.locator("#backpack").get_by_alt_text("Rusty Sword")).to_be_visible()
    assert {"type": "debug_state"} in line.sent


def test_the_page_comes_back_by_itself_after_a_crash(site, person):
    draw(site, "@ T .")
    ann = person().register("Ann").playing()
    ann.page.route("**/rusty-sword.svg", lambda route: route.abort())
    ann.keys("KeyD", "KeyE")
    ann.until("document.querySelector('#backpack img')?.complete")

    site.kill()
    ann.page.unroute("**/rusty-sword.svg")
    expect(ann.page.locator("#status")).to_have_text("Reconnecting…")
    ann.screenshot("reconnecting")
    site.start()
    expect(ann.page.locator("#status")).to_be_hidden()

    assert [item["name"] for item in ann.you["backpack"]] == ["Rusty Sword"]
    ann.until("document.querySelector('#backpack img').naturalWidth")
    ann.keys("KeyD")
    ann.sees(1, 2, 0)
    # The browser itself reports each attempt that found no server.
    ann.errors[:] = [error for error in ann.errors if "net::ERR_" not in error]


def test_a_second_tab_takes_over_and_logging_out_ends_it(person):
    ann = person().register("Ann").playing()
    first, ann.page = ann.page, ann.new_tab()

    ann.page.goto("/dungeon/")
    assert ann.playing().you["slot"] == 1
    expect(first.get_by_role("dialog")).to_contain_text("You are playing elsewhere")

    first.goto("/")
    first.get_by_role("button", name="Log out").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("You are logged out")
