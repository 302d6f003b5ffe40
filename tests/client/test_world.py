"""The parts of Adventure's canvas and sound that need no browser."""

import json
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from game.dungeon.rules.adventure.catalog import LOOKS, Shape
from game.dungeon.rules.adventure.grid import Grid, around
from game.dungeon.rules.layout import Layout, Theme
from tests.client import node


def run(job, **given):
    return node.run("world.js", {"job": job, **given})


def darkness(rows, shut, trodden, changes=(), opened=()):
    doors = [*shut, *opened]
    things = [{"type": "door", "x": x, "y": y, "open": (x, y) in opened} for x, y in doors]
    bits = [f"{sum(1 << x for x, at in trodden if at == y):x}" for y in range(len(rows))]
    found = run("darkness", rows=rows, things=things, trodden=bits, changes=changes)
    return {tuple(it) for it in found["seen"]}, found["sight"]


def test_a_shut_door_hides_the_room_behind_it_until_it_opens():
    rows = ["..#..", ".....", "..#.."]
    near = {(x, y) for x in range(3) for y in range(3)}
    assert darkness(rows, [(2, 1)], {(0, 1)})[0] == near
    assert (4, 1) in darkness(rows, [(2, 1)], {(0, 1)}, [("open", 2, 1)])[0]


@pytest.mark.parametrize("seed", range(3))
def test_heroes_have_seen_what_the_rules_let_them_see_and_a_reload_shows_the_same(seed):
    random = Random(seed)
    rows = ["".join(random.choices(".#", (7, 3), k=70)) for _ in range(24)]
    layout = Layout.read("\n".join(rows))
    floor = sorted(layout.floor)
    places = random.sample(floor, 112)
    trodden, opened, shut = set(places[:12]), places[12:72], places[72:]
    changes = [("tread", *it) for it in trodden] + [("open", *it) for it in opened]
    random.shuffle(changes)

    live, sight = darkness(rows, opened + shut, set(), changes)
    reloaded, _ = darkness(rows, shut, trodden, opened=opened)

    grid = Grid(layout, set(), set(shut))
    in_sight = {it for eye in trodden for it in around(eye, sight) if grid.sees(eye, it)}
    walls = {it for tile in in_sight for it in around(tile, 1)} - (grid.clear - set(opened))
    assert live == reloaded == in_sight | {(x, y) for x, y in walls if 0 <= x < 70 and 0 <= y < 24}
    assert 100 < len(in_sight) < len(floor)


def test_every_look_has_its_own_sound_and_shows_in_every_shape_with_reduced_motion():
    looks = run("looks", looks=list(LOOKS), shapes=get_args(Shape))
    assert len({json.dumps(it["sound"]) for it in looks}) == len(LOOKS)
    assert all(it["calm"] for it in looks)


@pytest.mark.parametrize(("side", "friends"), [("red", [1, 2]), ("alone", [1])])
def test_in_an_arena_the_marks_of_ones_own_side_and_its_summons_are_friendly(side, friends):
    sides = {1: side, 2: side, 3: "blue"}
    state = {
        "you": {"slot": 1},
        "minions": [{"id": f"cat-{slot}", "ally": slot} for slot in sides],
        "adventure": {"arena": {"contestants": [{"slot": n, "side": sides[n]} for n in sides]}},
    }
    users = [{"hero": slot} for slot in sides] + [{"minion": f"cat-{slot}"} for slot in sides]
    intents = run("intents", state=state, marks=[{"by": by, "intent": "danger"} for by in users])
    assert intents == 2 * ["friendly" if slot in friends else "danger" for slot in sides]


def test_nine_heroes_make_few_sounds_and_never_drown_ones_own():
    state = {"you": {"slot": 9}, "heroes": [], "minions": []}
    acts = [
        (slot, {"kind": "acted", "by": {"hero": slot}, "look": look, "tiles": []})
        for slot, look in zip(range(1, 10), LOOKS, strict=False)
    ]
    assert run("sounds", state=state, events=acts) == [0.3, 0.3, 0.3, 1]


def test_numbers_add_up_and_those_of_others_yield_to_ones_own():
    others = [(f"other {n}", 1, 3 * n, False) for n in range(20)]
    shown = run("numbers", amounts=[*others, ("own", 20, 0, True), ("own", 22, 0, True)])
    assert shown == [*["1"] * 6, "42"]


def test_each_theme_has_the_pictures_that_it_asks_for_and_none_is_a_copy():
    art = Path(__file__).parents[2] / "static" / "art"
    files = {art / f"{name}.svg" for name in run("terrain")}
    assert {file.parent.name for file in files} == set(get_args(Theme))
    assert files == set(art.glob("terrain/*/*"))
    assert len({file.read_text() for file in files}) == len(files)


def test_each_theme_and_its_boss_have_music_of_their_own_that_can_be_heard():
    pieces = run("music", beats=200)
    assert len(set(map(tuple, pieces))) == len(pieces) > 2
    assert all(50 < pitch < 3000 for piece in pieces for pitch in piece)
