"""Frame times in the map editor, on a 128×128 map with 1,000 minions. Needs Chromium.

The pointer moves once in every frame. A frame's time runs from its start to the next one's, so it
includes rasterising, which is done without a GPU. 16.7 ms is the display's own rate.
"""

import argparse
import sys
from statistics import median, quantiles
from typing import Literal

from playwright.sync_api import CDPSession, Page

from benchmarks.browsers import TARGET_P95_MS, admins_page, cpu_seconds

BUILD = """async () => {
    const { marked, paint } = await import("/static/js/editor/blueprint.js");
    const { generate } = await import("/static/js/editor/generate.js");
    const { editor } = mapEditor;
    const recipe = { style: "caves", width: 128, height: 128, seed: "1", stock: 0 };
    const caves = generate(editor.blueprint, recipe);
    const floor = marked(caves, ".");
    const gap = floor.length / 1000;
    const tiles = Array.from({ length: 1000 }, (_, n) => floor[Math.floor(n * gap)]);
    const fixtures = [null, { minion: "orc", level: 7 }];
    editor.change(paint(caves, tiles, ({ x }) => ({ mark: "M", fixture: fixtures[x % 2] })));
    return marked(editor.blueprint, "M").length;
}"""
FURNISH = """async () => {
    const { marked } = await import("/static/js/editor/blueprint.js");
    const { starter } = await import("/static/js/editor/things.js");
    const { editor } = mapEditor;
    const { blueprint, catalogue } = editor;
    const stamps = catalogue.types.map((type) => starter(type, catalogue, ""));
    const things = marked(blueprint, "M").map(
        (at, n) => ({ ...stamps[n % stamps.length], id: `thing-${n}`, ...at }),
    );
    const rows = blueprint.rows.map((row) => row.replaceAll("M", "."));
    editor.change({ rules: "adventure", rows, spots: [], things });
    return things.length;
}"""
LOOK = """(side) => {
    const { editor, stage } = mapEditor;
    stage.fit();
    editor.flush();
    if (side) stage.zoom((side + 0.5) / (stage.canvas.clientHeight / 129));
    editor.flush();
    return stage.view.tile;
}"""
SWEEP = """async ([frames, wheel]) => {
    const { canvas } = mapEditor.stage;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const times = [];
    for (let n = 0; n <= frames; n++) {
        const clientX = left + width * (0.5 + 0.4 * Math.sin(n / 19));
        const clientY = top + height * (0.5 + 0.4 * Math.sin(n / 27));
        const how = { clientX, clientY, pointerId: 1, deltaY: n % 80 < 40 ? -40 : 40 };
        const event = wheel ? new WheelEvent("wheel", how) : new PointerEvent("pointermove", how);
        canvas.dispatchEvent(event);
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, n) => time - times[n]);
}"""


def measure(page: Page, meter: CDPSession, action: str, side: int, frames: int) -> float:
    tile = page.evaluate(LOOK, side)
    page.wait_for_timeout(2000)  # For the terrain that comes into view.
    view = "[mapEditor.stage.view.left, mapEditor.stage.view.tile]"
    page.locator("#board").hover()
    before = page.evaluate("mapEditor.editor.blueprint"), page.evaluate(view)
    button: Literal["left", "middle"] = "left" if action == "paint" else "middle"
    page.mouse.down(button=button)
    start = cpu_seconds(meter)
    times: list[float] = page.evaluate(SWEEP, [frames, action == "zoom"])
    cpu = (cpu_seconds(meter) - start) * 1000 / frames
    page.mouse.up(button=button)
    painted = page.evaluate("mapEditor.editor.blueprint") != before[0]
    moved = page.evaluate(view) != before[1]
    if (painted, moved) != (action == "paint", action != "paint"):
        sys.exit(f"The editor did not {action}, so this run does not count.")
    if painted:
        page.keyboard.press("Control+z")
    p95 = quantiles(times, n=20)[-1]
    figures = f"median {median(times):5.1f}  p95 {p95:5.1f}  worst {max(times):5.1f} ms"
    print(f"{action:5} at {tile:2} px a tile: {figures}  CPU {cpu:4.1f} ms a frame", flush=True)
    return p95


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--things", action="store_true", help="in place of the minions")
    args = parser.parse_args()
    with admins_page() as (page, meter, _):
        page.goto("/admin/dungeon/map/add/")
        minions = page.evaluate(BUILD)
        print(f"{page.evaluate(FURNISH)} things" if args.things else f"{minions} minions")
        runs = [(action, side) for side in (0, 12, 32) for action in ("paint", "pan")]
        worst = max(measure(page, meter, *run, args.frames) for run in [*runs, ("zoom", 0)])
    if worst > TARGET_P95_MS:
        sys.exit(f"The target of {TARGET_P95_MS} ms at the 95th percentile is missed.")


if __name__ == "__main__":
    main()
