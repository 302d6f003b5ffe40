"""The Dungeon page's frames while 9 heroes fight 60 monsters that are awake. Needs Chromium.

It is a real fight on a real server: one hero is the page's, and eight are on sockets of their own.
The monsters have much health and little attack, so that the fight keeps its size. "CPU" is the time
of the page's main thread for a frame. As there is no GPU here, that includes painting the canvas.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle, pairwise
from random import Random
from statistics import mean, quantiles

from playwright.sync_api import Page
from websockets.sync.client import ClientConnection, connect

from benchmarks.browsers import admins_page, cpu_seconds
from dungeons_site.loadtest.site import Scene, Site
from game.core.contract import Json
from game.dungeon.content import monsters
from game.dungeon.looks import LOOKS

MONSTERS = 60
SECONDS = 10
FRAME_MS = 1000 / 60
TARGET_FPS = 57
"""60, less one frame in twenty."""
NUMBERS: dict[str, float] = {"monster_health": 10_000, "monster_attack": 1}
NUMBERS |= {"monster_attack_per_level": 0}
SURVEY = """() => {
    const { heroes, minions, adventure } = gameClient.state;
    const foes = minions.filter((it) => !it.ally);
    return {
        heroes: heroes.map(({ name, x, y, target, health }) => ({ name, x, y, target, health })),
        foes: foes.map(({ id, x, y }) => ({ id, x, y })),
        warnings: adventure.warnings.length,
        drawn: gameClient.play.scene.fighters.filter(({ it }) => it.awake && !it.ally).length,
    };
}"""
NOTE_FRAMES = """() => {
    globalThis.frameTimes = [];
    requestAnimationFrame(function note(time) {
        frameTimes.push(time);
        requestAnimationFrame(note);
    });
}"""

Send = Callable[[Json], object]


def hall(things: list[Json], side: int = 13) -> Json:
    """An Adventure map whose heroes arrive in the middle."""
    middle = range(side // 2 - 1, side // 2 + 2)
    rows = [
        "".join("@" if x in middle and y in middle else "." for x in range(side))
        for y in range(side)
    ]
    fields = {"name": "Hall", "rules": "adventure", "min_level": 1, "max_level": 3}
    return fields | {"rows": rows, "things": things}


def horde() -> list[Json]:
    """Every kind that neither summons nor hides, near enough to notice the heroes."""
    kinds = [
        it.slug for it in monsters.MONSTERS if it.loot and it.role not in ("summoner", "ambusher")
    ]
    ring = [
        (x, y) for y in range(13) for x in range(13) if max(abs(x - 6), abs(y - 6)) in (2, 3, 4)
    ]
    ring.sort(key=lambda tile: (tile[0] - 6) ** 2 + (tile[1] - 6) ** 2)
    return [
        {"type": "monster", "id": f"m{x}-{y}", "x": x, "y": y, "kind": kind, "level": 1}
        for (x, y), kind in zip(ring[:MONSTERS], cycle(kinds))
    ]


@contextmanager
def party(page: Page, site: Site, scene: Scene) -> Iterator[dict[str, Send]]:
    """One hero of each class, by name, on the scene's first map. That has no monsters."""
    accounts = site.stage(scene)
    page.goto(f"/dungeon/?map={next(iter(scene.maps))}")
    _until(page, "globalThis.gameClient?.state?.adventure")
    url = f"ws://{page.evaluate('location.host')}/ws/dungeon/"
    with ExitStack() as sockets:
        name = page.evaluate("gameClient.state.you.name")
        heroes: dict[str, Send] = {
            name: partial(page.evaluate, "(it) => void gameClient.sendToServer(it)")
        }
        for account in accounts:
            headers = {"Authorization": f"Bearer {account.token}"}
            socket = sockets.enter_context(connect(url, additional_headers=headers, max_queue=None))
            socket.recv()
            heroes[account.name] = partial(_send, socket)
        for send, look in zip(heroes.values(), LOOKS, strict=False):
            send({"type": "choose_class", "class": look})
        yield heroes


def enter(page: Page, heroes: dict[str, Send], slug: str) -> None:
    for send in heroes.values():
        send({"type": "enter", "map": slug})
        page.wait_for_timeout(100)
    state = "gameClient.state"
    _until(page, f"{state}.map.slug === '{slug}' && {state}.heroes.length === {len(heroes)}")


def play_a_turn(page: Page, heroes: dict[str, Send], random: Random) -> Json:
    """Each attacks the nearest monster, and may use a power or step. Returns what the page saw."""
    seen: Json = page.evaluate(SURVEY)
    for hero in seen["heroes"]:
        send = heroes[hero["name"]]
        if random.random() < 0.3:
            send({"type": "move", "direction": random.choice(["north", "south", "east", "west"])})
        if seen["foes"] and not hero["target"]:
            away = [
                (abs(it["x"] - hero["x"]) + abs(it["y"] - hero["y"]), it["id"])
                for it in seen["foes"]
            ]
            send({"type": "attack", "minion": min(away)[1]})
        if random.random() < 0.3:
            send({"type": "power", "power": random.randrange(2)})
    page.wait_for_timeout(400)
    return seen


def _send(socket: ClientConnection, command: Json) -> None:
    socket.send(json.dumps(command))


def _until(page: Page, expression: str) -> None:
    for _ in range(300):
        if page.evaluate(f"Boolean({expression})"):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(expression)


def main() -> None:
    scene = Scene(8, 3, NUMBERS, {"porch": hall([]), "hall": hall(horde())})
    random = Random(0)
    with admins_page() as (page, meter, site), party(page, site, scene) as heroes:
        enter(page, heroes, "hall")
        for _ in range(5):
            play_a_turn(page, heroes, random)
        page.evaluate(NOTE_FRAMES)
        start, turns = cpu_seconds(meter), []
        while page.evaluate("frameTimes.at(-1) - frameTimes[0] || 0") < SECONDS * 1000:
            turns.append(play_a_turn(page, heroes, random))
        cpu, times = cpu_seconds(meter) - start, page.evaluate("frameTimes")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    fps, cpu_ms = 1000 / mean(gaps), 1000 * cpu / len(times)
    drawn, warnings = (mean(it[name] for it in turns) for name in ("drawn", "warnings"))
    standing = min(sum(hero["health"] > 0 for hero in it["heroes"]) for it in turns)
    print(
        f"{standing} heroes, {drawn:.0f} monsters awake in view, {warnings:.0f} warnings at a time"
    )
    print(f"{fps:.1f} frames a second, p95 {quantiles(gaps, n=20)[-1]:.1f} ms, CPU {cpu_ms:.1f} ms")
    if standing < len(heroes) or drawn < 0.95 * MONSTERS:
        sys.exit("The fight was too small, so this run does not count.")
    if fps < TARGET_FPS or cpu_ms > FRAME_MS:
        sys.exit("The target of 60 frames a second is missed.")


if __name__ == "__main__":
    main()
