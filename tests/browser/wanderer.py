"""A person in the Forest."""

from math import hypot

from tests.browser.player import GUARD_MS, Player

WHERE = "gameClient.play.playback.newest?.heroines[gameClient.state.you.index]"


def shape_levels(site, **numbers):
    """She also runs fast, so that they are soon crossed, and a party's totem is patient."""
    code = """
        from game.forest.models import ForestSettings, Level
        tuned = ForestSettings.objects.get().numbers | {"speed": 320, "choice_seconds": 600}
        ForestSettings.objects.update(numbers=tuned)
        for level in Level.objects.all():
            level.numbers |= numbers
            level.save()
    """
    site.shell(code, numbers=numbers)


def save_run(site, name, saved_run=None, **build):
    """The path of a new solo run of theirs, with these changes to its state and her build."""
    code = """
        from game.forest import models, runs
        run = runs.open_run(Player.named(name).pk)
        saved = models.Run.objects.get(pk=run).saved | saved_run
        saved["builds"][0] |= build
        runs.save(run, saved)
        print(run)
    """
    return f"/forest/{site.shell(code, name=name, saved_run=saved_run or {}, build=build).strip()}/"


class Wanderer(Player):
    def quick_start(self, name, link="/forest/"):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.press(self.button("Quick start"))
        return self.arrived()

    def arrived(self):
        self.page.wait_for_selector("#world")
        self.until("globalThis.gameClient?.play.playback.shown?.heroines.length")
        return self

    def phase(self, phase):
        self.until(f"gameClient.state.phase === {phase!r}")

    def sheet(self, name):
        """Wait until that menu is open and takes input."""
        self.page.wait_for_selector(f"#{name}:not([aria-busy])")
        return self.page.locator(f"#{name}")

    def answer(self, choice):
        """Press a button of the dialog, which ignores input just after it has opened."""
        (dialog := self.page.get_by_role("dialog")).wait_for()
        self.page.wait_for_timeout(GUARD_MS)
        self.press(dialog.get_by_role("button", name=choice))

    def small_controls(self):
        """Those on the screen that are too small for a finger."""
        self.end_animations()
        return self.page.evaluate("""
            [...document.querySelectorAll("button, .button, summary")]
                .filter((it) => it.checkVisibility())
                .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
                .map((it) => it.outerHTML)
        """)

    @property
    def place(self):
        """As the server last said."""
        her = self.until(WHERE)
        return her["x"], her["y"]

    def walk_to_the_totem(self):
        """Straight at it, by the keys or by a thumb."""
        goal, held = self.state["goal"], set()
        thumb = self.context.new_cdp_session(self.page)

        def touch(kind, *points):
            thumb.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

        if self.touch:
            touch("touchStart", {"x": 190, "y": 500})
        for _ in range(600):
            if self.page.evaluate("gameClient.state.phase") != "running":
                break
            x, y = self.place
            dx, dy = goal["x"] - x, goal["y"] - y
            dx, dy = dx / hypot(dx, dy), dy / hypot(dx, dy)
            if self.touch:
                touch("touchMove", {"x": 190 + 40 * dx, "y": 500 + 40 * dy})
            else:
                ways = {"KeyD": dx, "KeyA": -dx, "KeyS": dy, "KeyW": -dy}
                held = self.hold(held, {key for key, part in ways.items() if part > 0.38})
            self.page.wait_for_timeout(80)
        touch("touchEnd") if self.touch else self.hold(held, set())
        self.phase("totem")

    def hold(self, held, wanted):
        for key in held - wanted:
            self.page.keyboard.up(key)
        for key in wanted - held:
            self.page.keyboard.down(key)
        return wanted
