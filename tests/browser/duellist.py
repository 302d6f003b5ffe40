"""A person at the duel's table."""

from tests.browser import player

# With a quarter of the pixels, since the tests animate without a graphics card.
PHONE = player.PHONE | {"device_scale_factor": 1}


def set_rules(site, **numbers):
    """Nobody forfeits because the machine is slow."""
    patient = {"turn_seconds": 600, "return_seconds": 600}
    site.shell("DuelSettings.objects.update(**numbers)", numbers=patient | numbers)


def stack_deck(site, **card):
    """Every card in the deck is this one."""
    code = """
        Card.objects.create(slug="stacked", **card)
        Deck.objects.update(copies={"stacked": 30})
    """
    site.shell(code, card={"picture": "warrior", "cost": 1} | card)


def in_order(*duellists):
    """Once their match has started, with whoever goes first in front."""
    for one in duellists:
        one.seated()
    return sorted(duellists, key=lambda one: one.state["you"])


class Duellist(player.Player):
    def quick_start(self, name, link="/duel/"):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.press(self.button("Quick start"))
        self.page.wait_for_selector("#game", state="attached")
        self.until("globalThis.gameClient?.state")
        return self

    def seated(self, but=None):
        """Wait until a match is on the table, and return its id."""
        shown = "globalThis.gameClient?.play.animator.shown?.match"
        return self.until(f"{shown} !== {but!r} && {shown}" if but else shown)

    def settled(self, condition="true"):
        """Wait until the table shows the server's newest state, and that meets the condition."""
        return self.until(f"""(({{play, state}}) =>
            play.animator.settled && !play.moves.sending && ({condition}) && state)(gameClient)""")

    def send(self, type, **fields):
        reply = self.page.evaluate("it => gameClient.sendToServer(it)", {"type": type, **fields})
        assert reply["type"] == "ok", reply

    @property
    def own(self):
        state = self.state
        return state["players"][state["you"]]

    @property
    def enemy(self):
        state = self.state
        return state["players"][1 - state["you"]]

    @property
    def ticker(self):
        return self.page.locator("#ticker")

    def piece(self, id):
        return self.page.locator(f'button[data-piece="{id}"]')

    def centre(self, id):
        self.piece(id).wait_for(state="attached")
        self.end_animations()
        box = self.piece(id).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pick(self, id):
        """Press a piece. A gap has no width, so this goes by place."""
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.centre(id))

    def too_small(self):
        """Text on the table under 11 px, and buttons in the top bar under 44 px."""
        self.end_animations()
        return self.page.evaluate("""() => {
            const shown = (selector) =>
                [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
            const texts = shown("#table *").filter((it) =>
                [...it.childNodes].some((node) => node.data?.trim())
                && parseFloat(getComputedStyle(it).fontSize) < 11);
            const buttons = shown("#game > header :is(a, button)").filter((it) =>
                Math.min(it.offsetWidth, it.offsetHeight) < 44);
            return [...texts, ...buttons].map((it) => it.outerHTML);
        }""")

    def fits(self):
        """The page does not scroll, and nothing on the table is off the screen."""
        self.end_animations()
        return not self.page.evaluate("""() => {
            const { scrollWidth, scrollHeight } = document.documentElement;
            const strays = [...document.querySelectorAll("#table button")].filter((it) => {
                const { left, top, right, bottom } = it.getBoundingClientRect();
                return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
            });
            return scrollWidth > innerWidth || scrollHeight > innerHeight || strays.length > 0;
        }""")
