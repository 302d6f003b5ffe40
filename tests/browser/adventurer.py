"""A person who plays Adventure over a slow connection."""

from tests.browser.player import Player

# 75 ms each way. `sentFrames` keeps what the page has sent.
DELAY = """globalThis.sentFrames = [];
globalThis.WebSocket = class extends WebSocket {
    send(text) {
        sentFrames.push(JSON.parse(text));
        setTimeout(() => this.readyState === WebSocket.OPEN && super.send(text), 75);
    }
    set onmessage(hear) {
        super.onmessage = hear && ((event) => setTimeout(hear, 75, event));
    }
    set onclose(hear) {
        super.onclose = hear && ((event) => setTimeout(hear, 75, event));
    }
};"""
# From the test's own process, a key could not be timed so closely.
DODGE_LATE = """([seconds, codes]) => {
    const timed = new Set();
    const press = (code) => {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    };
    return setInterval(() => {
        for (const { id, ends_at } of gameClient.state.adventure.warnings) {
            const wait = ends_at - gameClient.play.clock.read() - seconds;
            if (!timed.has(id)) setTimeout(press, wait * 1000, codes[timed.size % codes.length]);
            timed.add(id);
        }
    }, 50);
}"""

# Nor let go in time, and a hero who walked on would attack the monster.
LET_GO_AT = """([x, code]) => {
    const watch = setInterval(() => {
        if (gameClient.play.tile.x < x) return;
        dispatchEvent(new KeyboardEvent("keyup", { code }));
        clearInterval(watch);
    }, 10);
}"""


class Adventurer(Player):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.context.add_init_script(DELAY)

    @property
    def fight_log(self):
        return self.page.locator("#fight-log")

    @property
    def hero(self):
        state = self.state
        return next(it for it in state["heroes"] if it["slot"] == state["you"]["slot"])

    def sent(self, kind):
        return [it for it in self.page.evaluate("sentFrames") if it["type"] == kind]

    def reaches(self, slug):
        self.until(f"globalThis.gameClient?.state?.map.slug === '{slug}'")
        return self.playing()

    def sheet(self, name):
        """Wait until that dialog is open, and takes presses."""
        dialog = self.page.get_by_role("dialog", name=name)
        dialog.wait_for()
        self.page.wait_for_timeout(400)
        return dialog

    def middle_of(self, selector):
        box = self.page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def fingers(self, *points):
        """Put down one more finger, the last of these. With none, lift them all."""
        if not hasattr(self, "_screen"):
            self._screen = self.context.new_cdp_session(self.page)
        touches = [point | {"id": number} for number, point in enumerate(points)]
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": touches}
        self._screen.send("Input.dispatchTouchEvent", event)
