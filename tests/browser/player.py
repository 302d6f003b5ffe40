"""A person at a browser."""

import os
import time
from pathlib import Path

from playwright.sync_api import Error, expect

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
# Without a GPU, each page that draws 60 frames a second takes a core. Those left alone draw least.
# Most frames are clipped away: their code runs, but the canvas gets a new picture once a second.
FEWER_FRAMES = """{
    let [touchedAt, paintedAt, pen] = [0, -Infinity, null];
    const {getContext} = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...options) {
        const context = getContext.apply(this, options);
        if (["map", "world"].includes(this.id)) pen = context;
        return context;
    };
    const frame = (draw) => {
        const [now, clipped] = [performance.now(), pen];
        if (!clipped || now > paintedAt + 1000) return draw((paintedAt = now));
        clipped.save();
        clipped.clip(new Path2D());
        draw(now);
        clipped.restore();
    };
    for (const input of ["keydown", "keyup", "pointerdown", "pointermove"]) {
        addEventListener(input, () => (touchedAt = performance.now()), true);
    }
    const busy = () =>
        performance.now() < touchedAt + 700 || globalThis.gameClient?.play?.walker?.path?.length;
    globalThis.requestAnimationFrame = (draw) => setTimeout(frame, busy() ? 70 : 250, draw);
    globalThis.cancelAnimationFrame = (timer) => clearTimeout(timer);
}"""
# Animations also take a core while they last, and would move what a test is about to press.
NO_ANIMATIONS = """{
    const cut = (it) => it[it.effect.getComputedTiming().endTime < Infinity ? "finish" : "pause"]();
    const {animate} = Element.prototype;
    Element.prototype.animate = function (...options) {
        const animation = animate.apply(this, options);
        queueMicrotask(() => cut(animation));
        return animation;
    };
    globalThis.endAnimations = () => document.getAnimations().forEach(cut);
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, endAnimations);
}"""
# Tests press faster than people, and no two of their presses are meant as a double press.
SINGLE_PRESSES = """for (const input of ["keydown", "pointerdown"]) {
    addEventListener(input, () => localStorage.removeItem("dungeons.1.press"), true);
}"""
# Buttons in these ignore a press just after they have appeared or changed.
GUARDED = ":is(#actions, #wager, #result, #curtain) *"
GUARD_MS = 400
# The panels decide the canvas's size, and the camera only follows it when a frame is drawn.
POINT_OF = """(tile) => {
    gameClient.play.updatePanels();
    gameClient.play.frame(performance.now());
    return gameClient.play.camera.pointOf(tile);
}"""
PASSWORD = "torch and tallow"
PATIENCE = 30

expect.set_options(timeout=PATIENCE * 1000)


class Player:
    def __init__(self, browser, site, screen=DESKTOP, *, double_presses=False, **options):
        self.touch = screen.get("has_touch", False)
        self.context = browser.new_context(base_url=site.url, **screen, **options)
        self.context.add_init_script(FEWER_FRAMES)
        self.context.add_init_script(NO_ANIMATIONS)
        if not double_presses:
            self.context.add_init_script(SINGLE_PRESSES)
        self.errors = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        return page

    def register(self, name, look="Knight", link=None):
        self.page.goto(link or "/dungeon/")
        self.fill_in(name, look)
        self.press(self.button("Enter the dungeon"))
        return self

    def fill_in(self, name, look="Knight"):
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.get_by_label(look).check()

    def playing(self):
        expect(self.page.locator("#link")).not_to_have_value("")
        self.until("globalThis.gameClient?.play.connection.live && gameClient.play.camera.tile")
        return self

    def until(self, expression):
        """Playwright's own wait evaluates a string in the page, which the CSP forbids."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self._poll(expression)):
            assert time.monotonic() < deadline, f"Still false: {expression}\n{self.errors}"
            self.page.wait_for_timeout(30)
        return value

    def _poll(self, expression):
        try:
            return self.page.evaluate(expression)
        except Error as error:
            if "context was destroyed" not in error.message:  # The next page is loading.
                raise
            return None

    @property
    def state(self):
        return self.page.evaluate("gameClient.state")

    @property
    def you(self):
        return self.state["you"]

    @property
    def link(self):
        return self.page.locator("#link").input_value()

    @property
    def log(self):
        return self.page.locator("#log")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, control):
        self.await_guard(control)
        control.tap() if self.touch else control.click()

    def await_guard(self, control):
        control.wait_for()
        if control.and_(control.page.locator(GUARDED)).count():
            control.page.wait_for_timeout(GUARD_MS)

    def end_animations(self):
        """Call it before measuring. By itself, a CSS animation ends only in the next frame."""
        self.page.evaluate("endAnimations()")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def point_on_map(self, x, y):
        return self.page.evaluate(POINT_OF, {"x": x, "y": y})

    def point_at(self, x, y):
        point = self.point_on_map(x, y)
        canvas = self.page.locator("#map")
        canvas.tap(position=point) if self.touch else canvas.click(position=point)

    def walk_to(self, x, y):
        self.point_at(x, y)
        self.sees(self.you["slot"], x, y)

    def sees(self, slot, x, y):
        """Wait until that hero is on the tile, both in the state and as it is drawn."""
        self.until(f"""(() => {{
            const hero = gameClient.state.heroes.find((it) => it.slot === {slot});
            const both = hero && [hero, gameClient.play.scene.actor(hero)];
            return both?.every((at) => at.x === {x} && at.y === {y});
        }})()""")

    def screenshot(self, name):
        """Only for looking at: set SCREENSHOTS to a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.evaluate("globalThis.gameClient?.play.frame?.(performance.now())")
            self.page.screenshot(
                path=Path(folder) / f"{name}-{'phone' if self.touch else 'desk'}.png"
            )
