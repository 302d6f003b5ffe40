"""Whatever says that a cell of a Tiled map is a wall prevails, and what is in doubt is asked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.files.map_files import (
    gids,
    grid,
    json_layer,
    layer,
    look,
    objects,
    properties,
    question,
    reading,
    seeded,
    tag,
    thing,
    tileset,
    tmj,
    tmx,
)

WALLS = layer("Walls", "... ..9")
STANDS = "Obstacles stand in place of other marks of “{}”."


def one_tile(inside="", before="", **attributes):
    return tag("tileset", before + tag("tile", inside, id=0), firstgid=1, name="set", **attributes)


def typed(name, kind, inside):
    return tag("properties", tag("property", inside, name=name, type=kind))


def test_one_word_of_a_layers_name_makes_no_mark():
    parts = layer("Below Player", "222 222"), layer("World", ".1. ...")
    assert grid(tmx(one_tile(properties(collides="true")), *parts)) == ".#. ..."


def test_art_over_a_chosen_layer_is_neither_a_chest_nor_a_gap():
    file = tmx(layer("Rocks", "11. ..."), layer("items", "222 ..."))
    assert grid(file, layers=["Rocks"]) == "##. ..."


def test_an_area_is_one_arrival_and_not_on_the_wall():
    spawn = objects("a", thing(0, 0, class_="spawn", width=30, height=20))
    assert grid(tmx(layer("Collision", ".1. .1."), spawn)) == ".#. @#."
    walled = reading(tmx(layer("Collision", "111 111 ..."), spawn, height=3))
    assert (walled.blueprint.rows, walled.notes) == (("###", "###", "..."), [STANDS.format("a")])


@pytest.mark.parametrize(
    "wall",
    [
        one_tile(tag("objectgroup", thing(2, 2, width=6, height=6))),
        one_tile(class_="wall"),
        one_tile(before=properties(collides="true")),
        one_tile(typed("physics", "class", properties(solid="true"))),
        one_tile(properties(Collidable="True")),
        one_tile(properties(isSolid="1")),
        one_tile(properties(blocked="")),
        one_tile(properties(walkable="false")),
        one_tile(properties(type="wall")),
    ],
    ids=range(9),
)
@pytest.mark.parametrize("visible", [0, 1])
def test_ways_for_a_tile_to_be_a_wall(wall, visible):
    assert grid(tmx(wall, layer("a", "1.. ...", visible=visible), WALLS)) == "#.. ..#"


def test_the_same_in_json():
    tiles = [
        {"id": 0, "objectgroup": {"type": "objectgroup", "objects": [{"width": 6, "height": 6}]}},
        {"id": 1, "properties": [{"name": "body", "type": "class", "value": {"solid": True}}]},
        {"id": 2, "properties": [{"name": "collides", "type": "bool", "value": False}]},
    ]
    solid = {"firstgid": 4, "properties": [{"name": "collides", "value": True}], "tiles": tiles[2:]}
    file = tmj(json_layer("a", gids("123 4.6")), tilesets=[{"tiles": tiles}, solid])
    assert grid(file) == "##. #.."


@seeded
@given(st.data())
def test_nothing_covers_a_wall(data):
    classes = "wall", "floor", "chest", "spawn", "minion", "stairs"
    names = st.sampled_from(["Walls", "Ground", "Enemies", "Chests", "Spawn", "a"])
    cells = st.lists(st.integers(0, len(classes)), min_size=6, max_size=6)
    drawn = data.draw(st.lists(st.tuples(names, cells, st.integers(0, 1)), max_size=4))
    area = thing(0, 0, type=data.draw(st.sampled_from(classes[1:])), width=30, height=20)
    layers = [layer(name, its, visible=visible) for name, its, visible in drawn]
    rows = look(tmx(tileset(*classes), *layers, objects("b", area))).sketch.rows
    walls = {
        at
        for name, its, _visible in drawn
        for at, gid in enumerate(its)
        if gid == 1 or (gid and name == "Walls")
    }
    assert {at for at, mark in enumerate("".join(rows)) if mark == "#"} == walls


def test_a_solid_chest_is_a_wall_until_the_admin_says_otherwise():
    chest = tag("tile", properties(collides="true"), id=0, type="chest")
    file = tmx(tag("tileset", chest, name="set"), layer("a", "1.. ..1"), WALLS)
    assert (grid(file), reading(file).notes) == ("#.. ..#", [STANDS.format("a")])
    chosen = reading(file, tiles={"set:0": "T"})
    assert chosen.blueprint.rows == ("T..", "..#")
    assert chosen.notes == ["Your choice takes obstacles out of “a”.", STANDS.format("a")]


def test_a_name_that_may_mean_walls_is_asked_about_unless_it_lies_on_walls():
    file = tmx(WALLS, layer("Walls and doors", "1.. ..."))
    assert "not clear whether these are obstacles: “Walls and doors”" in question(file).question
    assert grid(file, layers=["Walls and doors"]) == "#.. ..#"
    assert grid(file, layers={"Walls and doors": "."}) == "... ..#"
    assert grid(tmx(WALLS, layer("Wall shadows", "... ..1"))) == "... ..#"


def test_objects_are_chosen_by_their_class():
    file = tmx(WALLS, objects("a", thing(0, 0, type="Tree"), thing(10, 0, type="Orc")))
    assert grid(file, tiles={"object:Tree": "#", "object:Orc": "M"}) == "#M. ..#"


@pytest.mark.parametrize(
    ("tiles", "gid", "cells"),
    [
        (one_tile(tilewidth=20, tileheight=20), 1, "##. ##."),
        (one_tile(tag("image", width=10, height=20)), 1, "#.. #.."),
        (one_tile(tag("image", width=10, height=20)), 0x2000_0001, "... ##."),
        (one_tile(before=tag("tileoffset", x=10, y=-10)), 1, ".#. ..."),
    ],
    ids=range(4),
)
def test_a_large_or_shifted_tile_blocks_where_it_is_drawn(tiles, gid, cells):
    file = tmx(tiles, layer("Walls", [0, 0, 0, gid, 0, 0]))
    assert grid(file) == cells
    assert reading(file).notes == ["Large or shifted tiles count where they are drawn: “Walls”."]


def test_a_large_tile_is_one_mark_and_may_be_scaled_to_the_grid():
    large = {"tilewidth": 20, "tileheight": 20}
    assert (
        grid(tmx(one_tile(**large), layer("Chests", "... 1.."), layer("Walls", "... ...")))
        == "... T.."
    )
    scaled = one_tile(tilerendersize="grid", **large)
    assert grid(tmx(scaled, layer("Walls", "... 1.."))) == "... #.."


def test_a_capsule_has_round_ends():
    capsule = objects("Walls", thing(0, 0, "<capsule/>", width=80, height=40))
    assert grid(tmx(capsule, width=8, height=4)) == ".######. ######## ######## .######."


def test_an_instance_may_undo_its_templates_rotation():
    files = {"a.tx": tag("template", tag("object", width=20, height=10, rotation=90)).encode()}
    for own, cells in ({}, "#.. #.."), ({"rotation": 0}, ".## ..."):
        file = tmx(objects("Walls", thing(10, 0, template="a.tx", **own)))
        assert grid(file, beside=files.get) == cells


def test_settings_in_lists_and_in_classes():
    items = tag("item", value="orc") + tag("item", value="bat")
    xml = tmx(
        typed("minions", "list", items), typed("game", "class", properties(theme="frost")), WALLS
    )
    settings = [
        {"name": "minions", "type": "list", "value": [{"value": "orc"}, {"value": "bat"}]},
        {"name": "game", "type": "class", "value": {"theme": "frost"}},
    ]
    for file in xml, tmj(json_layer("Walls", gids("1.. ...")), properties=settings):
        read = reading(file).blueprint
        assert (read.minions, read.theme) == (("bat", "orc"), "frost")


def test_a_picture_layer_is_noted():
    file = tmx(WALLS, tag("imagelayer", name="Collision"))
    assert reading(file).notes == ["Picture layers cannot be read: “Collision”."]


def test_the_report_says_where_each_mark_came_from():
    parts = layer("a", "11. 2.."), WALLS, objects("Enemies", thing(25, 5))
    assert look(tmx(tileset("wall", "chest"), *parts)).report[:4] == [
        "Floor: 1",
        "Obstacle: 3 — “a”, class “wall”: 2; “Walls”, name “Walls”: 1",
        "Minion: 1 — “Enemies”, name “Enemies”: 1",
        "Treasure: 1 — “a”, class “chest”: 1",
    ]


def test_the_largest_map():
    file = tmx(layer("Walls", [1, 0] * 128 * 256, "zlib"), width=256, height=256)
    assert grid(file).split() == ["#." * 128] * 256
