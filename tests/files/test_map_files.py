"""What holds for maps in every format."""

import json
import random
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dungeon.files.map_slugs import slug_for
from game.dungeon.files.maps import write_map
from game.dungeon.maps.blueprint import MOST_IN_ALL, MOST_MARKS, Blueprint, Spot, Theme
from game.dungeon.maps.checks import problems
from game.workshop.files import BadFile
from tests.files import map_files as tiled
from tests.files.map_files import grids, reading, seeded

slugs = st.text("abZ019_-", min_size=1, max_size=8) | st.sampled_from(["null", "true", "7"])
maybe_slug, levels, places = st.none() | slugs, st.integers(1, 100), st.integers(0, 3)
spots = st.builds(
    Spot, places, places, maybe_slug, st.none() | levels, maybe_slug, st.integers(0, 99), maybe_slug
)
blueprints = st.builds(
    Blueprint,
    name=st.text(st.characters(categories="LNPS"), min_size=1, max_size=60),
    rows=grids(),
    spots=st.lists(spots, max_size=12),
    theme=st.sampled_from(get_args(Theme)),
    min_level=st.integers(1, 50),
    max_level=st.integers(50, 100),
    easy_minions=st.integers(0, 10_000),
    easy_level=levels,
    entry_level=levels,
    hero_fights=st.booleans(),
    down_to=maybe_slug,
    up_to=maybe_slug,
    descend=st.booleans(),
    minions=st.lists(slugs, max_size=3),
    loot=st.dictionaries(slugs, st.integers(1, 10_000), max_size=3),
    rules=st.sampled_from(["classic", "adventure"]),
    shared=st.booleans(),
    arena=st.booleans(),
    packs_return_seconds=st.none() | st.integers(5, 604_800),
    keys=st.dictionaries(slugs, st.text(st.characters(categories="LNPS"), max_size=9), max_size=3),
).map(Blueprint.but)

BASE = Blueprint(
    "Old",
    ("MMT>",),
    (Spot(0, 0, "orc"), Spot(1, 0, "bat"), Spot(2, 0, item="spark"), Spot(3, 0, to="crypt")),
    theme="frost",
    down_to="forge",
    loot={"spark": 3},
)
RICH_TMX = tiled.tmx(
    tiled.properties(theme="crypt", loot="a=1"),
    tiled.tileset("wall", "minion"),
    tiled.tag("group", tiled.layer("a", "12. ...", "zstd", offsetx=3), name="g"),
    tiled.chunks("Walls", {(-1, -1): "1. .."}),
    tiled.objects(
        "Enemies",
        tiled.thing(5, 5, '<polygon points="0,0 9,0 0,9"/>' + tiled.properties(level=3)),
        tiled.thing(20, 20, gid=2, width=10, height=10, rotation=45, template="a.tx"),
    ),
    infinite=1,
)


@seeded
@given(blueprints)
def test_an_export_reads_back_the_same(blueprint):
    tmj, text = write_map(blueprint, "tmj"), write_map(blueprint, "text")
    assert reading(tmj).blueprint == reading(tmj, base=BASE).blueprint == blueprint
    assert reading(tmj).notes == []
    assert reading(text, base=blueprint).blueprint == blueprint
    assert text == "".join(" ".join(row) + "\n" for row in blueprint.rows)


def test_the_fullest_map_that_can_be_published_reads_back():
    marks = ("M" * MOST_MARKS + "T" * MOST_MARKS).ljust(MOST_IN_ALL, ">").ljust(256 * 256, "#")
    long = "a" * 50
    full = Blueprint(
        "Full",
        tuple(marks[at : at + 256] for at in range(0, len(marks), 256)),
        tuple(Spot(x, y, long, 100, long, 604_800, long) for x in range(256) for y in range(64)),
    ).but()
    assert reading(write_map(full, "tmj")).blueprint == full


def test_a_replaced_map_keeps_its_settings_and_the_spots_of_unchanged_tiles():
    kept = (BASE.spots[0], BASE.spots[2])
    assert reading("New\nM T T", base=BASE).blueprint == BASE.but(rows=["MTT"], spots=kept)


def test_an_export_says_that_a_tile_has_no_spot():
    bare = BASE.but(spots=[])
    assert reading(write_map(bare, "tmj"), base=BASE).blueprint == bare


def read_or_refuse(data):
    """Any other exception fails the test."""
    with suppress(BadFile):
        blueprint = reading(data).blueprint
        assert blueprint == Blueprint.read(blueprint.json)
        return True
    return False


@seeded
@given(st.binary() | st.text(".#MT<>1 \n\t,|x=-").map(str.encode) | st.text().map(str.encode))
def test_arbitrary_bytes_give_a_map_or_a_refusal(data):
    read_or_refuse(data)


@pytest.mark.parametrize(
    "file",
    ["Crypt\n  0 1 2\n0 # М .\n1 . T #  a note\nM = minion", RICH_TMX, write_map(BASE, "tmj")],
    ids=["text", "tmx", "tmj"],
)
def test_mutated_files_give_a_map_or_a_refusal(file):
    dice, outcomes = random.Random(3), set()
    scraps = [b"", b"-", b"0", b"9" * 12, b"1e999", b"\0", b"\xff", b'"', b"\n", b"<", b"."]
    for _ in range(1000):
        data = bytearray(file.encode())
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(data))
            data[at : at + dice.randint(0, 3)] = dice.choice(scraps)
        outcomes.add(read_or_refuse(bytes(data)))
    assert outcomes == {True, False}


def test_any_value_of_the_wrong_type_gives_a_map_or_a_refusal():
    document, outcomes = json.loads(write_map(BASE, "tmj")), set()
    holders = [document]
    for holder in holders:
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            right = holder[key]
            for holder[key] in None, -1, 10**30, 0.5, "", "x", [], [[]], {}, True:
                outcomes.add(read_or_refuse(json.dumps(document)))
            holder[key] = right
            holders += [right] * isinstance(right, dict | list)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("rows", "settings", "expected"),
    [
        ("@.> ..<", {"down_to": "crypt", "up_to": "crypt"}, []),
        (".#.. ##..", {}, [("cut_off", [(0, 0)])]),
        ("@.#. ###.", {}, [("cut_off", [(3, 0), (3, 1)])]),
        (".><", {"down_to": "crypt", "up_to": "gone"}, [("leads_nowhere", [(2, 0)])]),
        (".>>", {"spots": (Spot(1, 0, to="crypt"),)}, [("leads_nowhere", [(2, 0)])]),
        ("..", {"descend": True}, [("no_descent", [])]),
        ("MT", {}, [("no_room", [])]),
        ("#@#", {}, [("no_room", [(1, 0)])]),
    ],
)
def test_problems(rows, settings, expected):
    found = problems(Blueprint("Map", tuple(rows.split()), **settings), {"crypt"})
    assert [(problem.code, problem.tiles) for problem in found] == expected


def test_a_slug_comes_from_any_name():
    assert slug_for("My Map (v1.2)") == "my-map-v1-2"
    assert slug_for("Тъмна пещера") == "tamna-peshtera"
    assert slug_for("Épée_2") == "epee_2"
    odd = [slug_for(name) for name in ("地図 1", "洞窟 1", "!", "a" * 60, "a" * 61, "\udcff")]
    assert len(set(odd)) == len(odd)
    assert all(slug.isascii() and 0 < len(slug) <= 50 for slug in odd)
