"""The Forest's browser code, in node, against the server's own rules on a made-up clock."""

import json
import subprocess
from base64 import b64encode
from cmath import exp
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import msgspec
import numpy as np
import pytest

from game.forest import saved
from game.forest.rules import commands, names, views, walking, waves
from game.forest.rules.game import Forest
from game.forest.rules.stream import Stream
from tests.client import node
from tests.forest.glade import PLAIN, new_run
from tests.rooms import seats

FRAME = 1 / 60
STRIDE = PLAIN.tuning.speed * FRAME


@pytest.fixture
def page():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(node.command("forest.js"), **pipes) as process:

        def ask(name, given=None):
            print(json.dumps([name, given]), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def point(at):
    return {"x": at.real, "y": at.imag}


def place(point):
    return complex(point["x"], point["y"])


def test_the_page_names_things_as_the_server_does(page):
    known = page("names")
    for name in "ENEMIES", "ABILITIES", "THINGS", "MOMENTS", "COMBINATIONS":
        assert known[name] == list(getattr(names, name))


def test_the_page_reads_the_stream(page):
    run = new_run(players=2)
    world, her = run.world, run.world.heroines[1]
    her.build.actives += ["dark_totem"]
    waves.place(world, "infected-alpha", np.array([her.at + 150]))
    run.tick()

    tick = page("read", b64encode(Stream(run, 1.5).frame(her, 777)).decode())

    assert (tick["tick"], tick["steer"], tick["slowdown"]) == (1, 777, 1.5)
    assert tick["speed"] == pytest.approx(her.speed(0))
    assert place(tick["heroines"][1]) == pytest.approx(her.at)
    assert tick["cooldowns"] == [1, 1]
    assert names.ENEMIES[tick["enemies"][0]["kind"]] == "infected-alpha"
    assert place(tick["enemies"][0]) == pytest.approx(world.pack.at[0], abs=1)
    assert {it["kind"] for it in tick["things"]} == {"stone", "dark_totem"}
    assert {it["kind"] for it in tick["moments"]} == {"cast"}


@pytest.mark.parametrize("level", [1, 5])
def test_the_page_walks_past_trees_and_enemies_as_the_server_does(page, level):
    run, chance = new_run(level=level), Random(level)
    world, her = run.world, run.world.heroines[0]
    page("enter", views.state(run, her))
    waves.place(world, "grey-wolf", np.zeros(3, complex))
    steps, reached = [], []
    for _ in range(60):
        way = exp(7j * chance.random())
        for _ in range(50):
            world.pack.at[:] = [
                her.at + chance.uniform(30, 90) * exp(7j * chance.random()) for _ in range(3)
            ]
            solid = [point(at) | {"radius": world.pack.radius[0]} for at in world.pack.at]
            step = way * chance.choice([8, 34])
            steps.append({"at": point(her.at), "step": point(step), "solid": solid})
            her.at = world.terrain.walk(her.at, walking._past_enemies(world, her, step))
            reached.append(her.at)

    assert [place(it) for it in page("walk", steps)] == pytest.approx(reached, abs=1e-6)
    free = [place(it["at"]) + place(it["step"]) for it in steps]
    assert sum(abs(a - b) > 1 for a, b in zip(free, reached, strict=True)) > 300


def play(page, way_at, seconds, dash_at=None, stretch=1, halt=(0, 0)):
    """With 75 ms each way, and up to 15 more. Returns the page's frames, and where she is.

    Between the times of `halt`, the run is on its way to another server.
    """
    saved_run = new_run(content=PLAIN).saved
    saved_run.builds[0].actives.append("dash")
    pace = SimpleNamespace(stretch=stretch)
    forest, chance = Forest("run", saved_run, pace, 0), Random(1)
    seats.join(forest, 1, (1, "hood1"))
    seats.set_away(forest, 1, False)
    page("enter", forest.view(1))
    up, down, frames = [], [], []

    def arrived(line, now):
        while line and line[0][0] <= now:
            yield line.pop(0)[1]

    for number in range(round(seconds / FRAME)):
        now = number * FRAME
        if now - FRAME < halt[1] <= now and number:
            packed, forest = saved.snapshot(forest), Forest("run", saved_run, pace, now)
            saved.restore(forest, packed)
            seats.join(forest, 1, (1, "hood1"))
            seats.set_away(forest, 1, False)
            down.append((now + 0.075, b64encode(forest.news.streams.pop(1)).decode()))
        if not halt[0] <= now < halt[1]:
            for sent in arrived(up, now):
                forest.apply(1, msgspec.convert(sent, commands.Steer | commands.Cast))
            forest.advance(now)
        if stream := forest.news.streams.pop(1, None):
            down.append((now + chance.uniform(0.075, 0.09), b64encode(stream).decode()))
        given = {"now": now, "passed": FRAME, "way": point(way_at(now)), "dash": number == dash_at}
        frames.append(page("frame", given | {"heard": list(arrived(down, now))}))
        late = now + chance.uniform(0.075, 0.09)
        up += [(late, sent) for sent in frames[-1]["sent"]]
    return frames, forest.run.world.heroines[0].at


def strides(frames, first, last):
    return [place(b["at"]) - place(a["at"]) for a, b in pairwise(frames[first:last])]


@pytest.mark.parametrize("stretch", [1, 2])
def test_a_key_shows_at_once_and_she_runs_evenly_despite_delay(page, stretch):
    def way_at(now):
        return 0j if now < 14 or now > 15.5 else 1 + 0j if now < 14.7 else 1j

    frames, true = play(page, way_at, 17, stretch=stretch)

    assert strides(frames, 60, 840) == [0] * 779
    assert strides(frames, 840, 842) == [pytest.approx(STRIDE / stretch)]
    assert all(0.75 < abs(it) * stretch / STRIDE < 1.25 for it in strides(frames, 840, 930))
    assert max(map(abs, strides(frames, 932, None))) < 1
    assert abs(place(frames[-1]["at"]) - true) <= 10
    glides = [b["played"] - a["played"] for a, b in pairwise(frames[120:])]
    assert all(0.7 < it * stretch * names.TICK / FRAME < 1.3 for it in glides)


def test_a_dash_starts_at_once_and_is_never_taken_back(page):
    frames, true = play(page, lambda now: complex(0.5 < now < 1.6), 3, dash_at=60)

    assert strides(frames, 60, 62)[0].real > 2.5 * STRIDE
    assert min(it.real for it in strides(frames, 40, 95)) > STRIDE / 2
    assert abs(place(frames[-1]["at"]) - true) <= 10


@pytest.mark.parametrize("seconds", [0.2, 0.9])
def test_she_is_not_pulled_back_when_the_run_changes_server(page, seconds):
    frames, true = play(page, lambda now: complex(0.5 < now < 4), 5, halt=(1.3, 1.3 + seconds))

    steps = [it.real / STRIDE for it in strides(frames, 40, 235)]
    assert sum(it for it in steps if it < 0) > -2  # Two frames' worth, in all.
    assert max(steps) < 1.5
    assert abs(place(frames[-1]["at"]) - true) <= 10


def test_a_restless_stick_stays_under_the_limit_and_its_last_word_is_sent(page):
    frames, _ = play(page, lambda now: exp(9j * now) if now < 5 else 0j, 5.2)

    sent = [steer for frame in frames for steer in frame["sent"]]
    assert 60 < len(sent) <= 14 * 5.2 + 5
    assert place(sent[-1]) == 0
