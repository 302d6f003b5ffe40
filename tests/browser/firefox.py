"""The installed Firefox, by WebDriver BiDi. Playwright drives only a build of its own."""

import itertools
import json
import re
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.harness.needs import need
from tests.harness.waiting import PATIENCE, until


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self.errors = []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self._tab = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._tab}
        done = self.call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return done["result"].get("value")

    def until(self, expression):
        return until(lambda: self.evaluate(f"Boolean({expression})"), expression)

    def press(self, key):
        strokes = [{"type": it, "value": key} for it in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self.call("input.performActions", context=self._tab, actions=[keyboard])


@contextmanager
def firefox(profile):
    program = need(shutil.which("firefox-esr") or shutil.which("firefox"), "install Firefox")
    options = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile
    with (log := profile / "log").open("w") as output:
        process = subprocess.Popen([program, *options], stdout=output, stderr=output)
    try:
        address = until(lambda: re.search(r"(ws://\S+)\n", log.read_text()), "Firefox to start")
        with connect(f"{address[1]}/session", proxy=None, ping_interval=None) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait(PATIENCE)
