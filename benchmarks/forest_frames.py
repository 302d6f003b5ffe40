"""The Forest page's work for a frame, with 500 enemies in view and five abilities. Needs Chromium.

The real rules make a stream, in which she runs down level 4 and the pack is kept at its size. The
page is fed it on a made-up clock of 60 frames and 20 ticks a second. Times are the CPU time of the
page's main thread, so other work on the machine hardly changes them. "Script" is the page's own
code, with the reading of the stream. "Thread" adds the browser's style, layout and, as there is no
GPU here, the painting of the canvas's pixels.
"""

import argparse
import sys
from base64 import b64encode
from statistics import mean

import numpy as np
from playwright.sync_api import CDPSession, sync_playwright

from benchmarks.browsers import launch
from benchmarks.servers import serving
from game.core.contract import Json
from game.forest.content.starting import CONTENT
from game.forest.rules import views, walking, waves
from game.forest.rules.heroine import Build
from game.forest.rules.names import BOSS, ENEMIES
from game.forest.rules.run import Run, SavedRun
from game.forest.rules.stream import Stream

TARGET_MS = 8
ACTIVES = ["lightning", "ice_wind", "blight", "pyrokinesis", "charm"]
LOAD = """([state, stream]) => {
    const ticks = stream.map((it) => Uint8Array.from(atob(it), (c) => c.charCodeAt(0)).buffer);
    globalThis.recording = { state, ticks };
}"""
PLAY = """async () => {
    const [{ play }, { state, ticks }] = [gameClient, recording];
    play.connection.send = async () => ({ type: "ok" });
    const frame = play.frame.bind(play);
    const seen = [];
    play.adopt({ state, chat: [], ignoring: [] });
    const start = performance.now();
    performance.now = () => start + (seen.length * 1000) / 60;
    await new Promise((done) => {
        play.frame = () => {
            if (seen.length % 3 === 0) play.hear(ticks[seen.length / 3]);
            frame();
            const { left, top, right, bottom } = play.scene.painter.bounds;
            const inView = ({ x, y }) => x > left && x < right && y > top && y < bottom;
            seen.push(play.playback.shown.enemies.filter(inView).length);
            if (seen.length === 3 * ticks.length) done((play.frame = () => {}));
        };
    });
    return seen;
}"""


def record(enemies: int, ticks: int) -> tuple[Json, list[str]]:
    build = Build(1, "Ann", 100, ACTIVES, {"death_aura": 2})
    run = Run(SavedRun("frames", CONTENT, [build], "running", 4))
    world, her = run.world, run.world.heroines[0]
    kinds = [kind for kind in ENEMIES if kind != BOSS]
    state = views.state(run, her) | {"run": "frames", "paused": False}
    stream = []
    for _ in range(ticks):
        # She runs through them, so that new ground keeps coming into view.
        her.dash_until, her.dash_way, build.health = world.now + 1, 0j, 100
        ahead = world.terrain.goal - her.at
        walking.steer(her, ahead.real, ahead.imag)
        her.at = world.terrain.walk(her.at, her.steer * 8)
        offset = world.pack.at - her.at
        world.pack.keep((abs(offset.real) < 620) & (abs(offset.imag) < 380))
        for _ in range(enemies - len(world.pack)):
            spot = complex(world.chance.uniform(-600, 600), world.chance.uniform(-360, 360))
            waves.place(world, str(world.chance.choice(kinds)), np.array([her.at + spot]))
        run.tick()
        her.dash_until = 0
        stream.append(b64encode(Stream(run, 1).frame(her)).decode())
        world.moments.clear()
    return state, stream


def spent(meter: CDPSession) -> np.ndarray:
    """Milliseconds so far: in script, and on the whole thread."""
    metrics = {it["name"]: it["value"] for it in meter.send("Performance.getMetrics")["metrics"]}
    return np.array([1000 * metrics[name] for name in ("ScriptDuration", "ThreadTime")])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--enemies", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=8)
    args = parser.parse_args()
    recording = record(args.enemies, 20 * args.seconds)
    with serving(0) as (_, server, _tokens), sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(f"http://127.0.0.1:{server.port}/forest/")
        page.get_by_label("Your name").fill("Ann")
        page.get_by_role("button", name="Quick start").click()
        page.wait_for_selector("#hud")
        page.evaluate("gameClient.sendToServer({type: 'pause'})")
        page.wait_for_selector("#pause")
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.evaluate(LOAD, list(recording))
        start = spent(meter)
        seen = page.evaluate(PLAY)
        script, thread = (spent(meter) - start) / len(seen)
        print(f"Chromium {browser.version}, 1440×900, {mean(seen):.0f} enemies in view")
    print(f"Script {script:.1f} ms a frame, thread {thread:.1f}, over {len(seen)} frames")
    if mean(seen) < 0.95 * args.enemies:
        sys.exit("Too few enemies were in view, so this run does not count.")
    if script > TARGET_MS:
        sys.exit(f"The target of {TARGET_MS} ms of script is missed.")


if __name__ == "__main__":
    main()
