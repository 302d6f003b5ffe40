"""A person who presses everything twice."""

import itertools
import time

from tests.browser.duellist import Duellist

SCREEN = {"viewport": {"width": 1100, "height": 700}, "has_touch": True}
# What the page would send or load is noted and held back, so that it stays as it is.
HOLD_BACK = """() => {
    const seen = (globalThis.seen = {clicks: 0, sent: []});
    document.addEventListener("click", (it) => (seen.clicks += it.isTrusted), true);
    navigation.onnavigate = (event) => {
        if (event.destination.sameDocument) return;
        event.preventDefault();
        seen.sent.push(event.destination.url);
    };
    onsubmit = (event) => {
        if (event.defaultPrevented || !event.target.matches("[method=post]")) return;
        event.preventDefault();
        seen.sent.push("POST");
    };
    if (!globalThis.gameClient) return;
    gameClient.play.connection.send = async ({type}) => {
        if (type !== "steer") seen.sent.push(type);
        return {type: "ok"};
    };
}"""
# Uncovers the first control in the scope that has not been pressed, wherever it is hidden.
NEXT_CONTROL = """([scope, done]) => {
    for (const it of document.querySelectorAll("dialog[open]")) it.close();
    const covers = "#sheets, .sheet, .drawer.chat, .party-panel";
    for (const it of document.querySelectorAll(covers)) it.hidden = true;
    const nameOf = (it) => it.id || `${it.parentNode.id} ${it.className} ${it.ariaLabel ?? ""} `
        + (it.textContent.trim() || it.querySelector("img")?.alt);
    const control = [...document.querySelectorAll(`:is(${scope}) :is(button, a[href], summary)`)]
        .find((it) => !it.closest("[data-repeats]") && !done.includes(nameOf(it)));
    for (let it = control; it; it = it.parentElement) {
        it.hidden = it.inert = false;
        if (it.matches("dialog")) it.showModal();
        if (it.matches("details")) it.open = true;
    }
    return control && Object.assign([control], {label: nameOf(control)});
}"""
AIM = """(control) => {
    control.scrollIntoView({block: "nearest"});
    control.focus();
    const {x, y, width, height} = control.getBoundingClientRect();
    const at = {x: x + width / 2, y: y + height / 2};
    if (globalThis.seen) Object.assign(seen, {clicks: 0, sent: []});
    return control.contains(document.elementFromPoint(at.x, at.y)) && at;
}"""


class Presser(Duellist):
    def __init__(self, browser, site, screen=SCREEN):
        super().__init__(browser, site, screen, double_presses=True, reduced_motion="reduce")
        self.site = site
        self.devtools = self.context.new_cdp_session(self.page)
        self.inputs = itertools.cycle(["mouse", "touch", "Enter"])
        self.pressed = []

    def log_in(self, session):
        value = session.removeprefix("sessionid=")
        self.context.add_cookies([{"name": "sessionid", "value": value, "url": self.site.url}])

    def twice(self, input, control=None, *, gap=0.1, between=None):
        """By "mouse", "touch" or a key. `between` waits for the first press to take effect.

        The presses carry their times, so they are `gap` apart however slow the machine is.
        """
        at = control and control.evaluate(AIM)
        assert at is not False, f"Something covers {control.evaluate('it => it.outerHTML')}"
        self.page.evaluate("localStorage.removeItem('dungeons.1.press')")
        start = time.time()
        self._press(input, at, start)
        if between:
            between()
        time.sleep(max(0, start + gap - time.time()))
        self._press(input, at, start + gap)

    def _press(self, input, at, timestamp):
        if input == "mouse":
            click = at | {"button": "left", "clickCount": 1}
            kind, events = "Mouse", {"mousePressed": click, "mouseReleased": click}
        elif input == "touch":
            events = {"touchStart": {"touchPoints": [at]}, "touchEnd": {"touchPoints": []}}
            kind = "Touch"
        else:
            text = {"Enter": "\r", "Space": " "}.get(input, "")
            key = {"code": input, "key": " " if input == "Space" else input}
            key["windowsVirtualKeyCode"] = ord(text or "\0")
            kind, events = "Key", {"keyDown": key | {"text": text}, "keyUp": key}
        for type, fields in events.items():
            event = fields | {"type": type, "timestamp": timestamp}
            self.devtools.send(f"Input.dispatch{kind}Event", event)

    def hold_back(self):
        self.page.evaluate(HOLD_BACK)

    def release(self):
        self.page.evaluate("delete gameClient.play.connection.send; navigation.onnavigate = null")

    def seen(self):
        """The clicks and what was sent since the last call. A link is followed in a later task."""
        return self.page.evaluate("""async () => {
            await new Promise((resolve) => setTimeout(resolve, 20));
            const copy = {...seen};
            Object.assign(seen, {clicks: 0, sent: []});
            return copy;
        }""")

    def sweep(self, scope):
        """Double-press each control in the scope. Returns what they sent."""
        self.hold_back()
        sent = set()
        while True:
            found = self.page.evaluate_handle(NEXT_CONTROL, [scope, self.pressed])
            if not (name := found.evaluate("it => it?.label")):
                self.release()
                return sent
            self.pressed.append(name)
            self.twice(input := next(self.inputs), found.get_property("0"))
            seen = self.seen()
            assert seen["clicks"] == 1, (name, input, seen)
            assert len(seen["sent"]) <= 1, (name, input, seen)
            sent.update(seen["sent"])

    def shortcuts(self, *keys):
        """Double-press each key. Returns all that was sent."""
        self.hold_back()
        for key in keys:
            self.page.evaluate("document.activeElement.blur()")
            self.twice(key)
        sent = self.seen()["sent"]
        self.release()
        return sent
