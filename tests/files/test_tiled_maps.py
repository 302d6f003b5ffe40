"""What the layers, tiles and objects of a Tiled map mean."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dungeon.files.words import mark_for
from game.dungeon.maps.blueprint import Spot
from tests.files.map_files import (
    STORAGES,
    chunks,
    gids,
    grid,
    grids,
    json_layer,
    layer,
    objects,
    properties,
    question,
    reading,
    refusal,
    seeded,
    tag,
    thing,
    tileset,
    tmj,
    tmx,
)

CLASSES = {".": "floor", "#": "wall", "M": "minion", "T": "treasure", "@": "spawn"}
CLASSES |= {">": "stairs_down", "<": "stairs_up"}
NO_WALLS = layer("Walls", "... ...")


@pytest.mark.parametrize("storage", STORAGES)
@seeded
@given(grids(), st.integers(0, 15), st.integers(1, 5000), st.sampled_from(["type", "class"]))
def test_any_map_in_any_storage_with_any_flips(storage, rows, flips, first, word):
    cells = [first + list(CLASSES).index(mark) | flips << 28 for mark in "".join(rows)]
    size = {"width": len(rows[0]), "height": len(rows)}
    xml = tmx(
        tileset(*CLASSES.values(), word=word, firstgid=first), layer("1", cells, storage), **size
    )
    tiles = [{"id": at, word: name} for at, name in enumerate(CLASSES.values())]
    json = tmj(
        json_layer("1", cells, storage), tilesets=[{"firstgid": first, "tiles": tiles}], **size
    )
    assert reading(xml).blueprint.rows == reading(json).blueprint.rows == rows


@pytest.mark.parametrize(
    ("mark", "names"),
    [
        ("#", "Walls,COLLISION,collisionLayer,Castle walls 2,wall_top,Стени,Препятствия"),
        ("M", "Enemies,monster,Enemy spawns,Враги"),
        ("T", "Treasure chests,loot,Съкровища"),
        ("@", "Spawn points,PlayerStart,Arrivals"),
        (">", "Stairs,StairsDown"),
        ("<", "Stairs up,upstairs,Стълби нагоре"),
        ("?", "Wall shadows,Above walls,Walls and doors"),
        (None, "Tile Layer 1,no collision,Wallpaper,,Below Player,Ground items,Boss room start"),
    ],
)
def test_names(mark, names):
    assert {mark_for(name) for name in names.split(",")} == {mark}


def test_a_layer_means_what_its_name_class_property_or_group_says():
    assert grid(tmx(layer("Ground", "111 111"), layer("Walls", "1.. ..2"))) == "#.. ..#"
    assert grid(tmx(layer("a", "1.. ...", class_="obstacle"))) == "#.. ..."
    solid = layer("a", "1.. ...").replace("<data", properties(collides="true") + "<data")
    assert grid(tmx(solid)) == "#.. ..."
    inner = tag("group", layer("a", ".1. ..."), name="b")
    assert grid(tmx(tag("group", inner, name="Walls"))) == ".#. ..."


def test_a_cell_belongs_to_the_tileset_with_the_largest_first_id_not_above_it():
    sets = tileset("minion", "wall", firstgid=3), tileset("wall", "chest", "spawn")
    assert grid(tmx(*sets, layer("a", "123 4.."))) == "#TM #.."


def test_json_from_before_tiled_1_2():
    old = {"tiles": {"0": {"type": "chest"}}, "tileproperties": {"1": {"collides": True}}}
    file = tmj(json_layer("a", gids("12. ...")), tilesets=[old], properties={"theme": "frost"})
    assert grid(file) == "T#. ..."
    assert reading(file).blueprint.theme == "frost"


def test_an_old_doctype_and_another_encoding():
    file = tmx(layer("Стены", "1.. ...")).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map')
    assert grid(file.encode("utf-16")) == grid(file.encode("cp1251")) == "#.. ..."


def test_a_markdown_fence_is_taken_off():
    assert grid(f"```json\n{tmj(json_layer('Walls', gids('1.. ...')))}\n```\n") == "#.. ..."


def test_hidden_marks_count_only_on_a_layer_that_is_named_or_chosen():
    hidden = layer("Enemies", "2.. ...", visible=0), layer("Old", ".1. ...", visible=0)
    file = tmx(tileset("chest"), NO_WALLS, *hidden)
    assert grid(file) == "M.. ..."
    assert "Hidden, and ignored: “Old”." in reading(file).notes
    assert grid(file, layers=["Old"]) == "M#. ..."


def test_offsets_add_up_and_what_they_push_off_the_map_is_noted():
    file = tmx(tag("group", layer("Walls", "1.1 ...", offsetx=4, offsety=-5), offsetx=5))
    assert grid(file) == ".#. ..."
    assert any("outside" in note for note in reading(file).notes)


def test_an_infinite_map_is_cut_to_what_is_drawn():
    walls = chunks("Walls", {(-2, -2): ".. .1", (0, 0): "1. .."})
    things = objects("Things", thing(15, -5, type="minion"), thing(9000, 0, name="note"))
    assert grid(tmx(walls, chunks("Empty", {}), things, infinite=1, width=5000)) == "#.M .#."


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        (thing(10, 10, "<point/>"), ".... .#.. ...."),
        (thing(1, -1, width=19, height=22), "##.. ##.. ...."),
        (thing(11, 11, width=2, height=2), ".... .#.. ...."),
        (thing(0, 10, width=40, height=2), ".... #### ...."),
        (thing(20, 0, width=30, height=10, rotation=90), ".#.. .#.. .#.."),
        (thing(0, 0, "<ellipse/>", width=40, height=30), ".##. #### .##."),
        (thing(0, 0, '<polygon points="0,0 32,0 0,32"/>'), "###. ##.. #..."),
        (thing(5, 5, '<polyline points="0,0 20,0 20,20"/>'), "###. ..#. ..#."),
        (thing(10, 20, gid=1, width=20, height=10), ".... .##. ...."),
        (thing(10, 10, gid=0x8000_0001), ".#.. .... ...."),
        (thing(-1e8, 0, width=2e8, height=10), "#### .... ...."),
        (thing(0, 0, "<text>Hi</text>", width=20, height=20), ".... .... ...."),
    ],
)
def test_the_cells_of_an_object(shape, cells):
    assert grid(tmx(objects("Walls", shape), width=4, height=3)) == cells


def test_an_object_means_what_its_class_tile_or_name_says():
    things = thing(0, 0, class_="Minion"), thing(10, 10, gid=1), thing(20, 0, name="Player start")
    assert grid(tmx(tileset("chest"), NO_WALLS, objects("a", *things))) == "MT@ ..."


def test_a_large_picture_is_one_minion_and_its_tileset_may_anchor_it():
    big = objects("Enemies", thing(0, 20, gid=1, width=30, height=20))
    assert grid(tmx(tileset(), NO_WALLS, big)) == "... .M."
    small = objects("Enemies", thing(0, 0, gid=1))
    assert grid(tmx(tileset(objectalignment="topleft"), NO_WALLS, small)) == "M.. ..."


def test_properties_fix_what_is_on_a_tile_and_another_games_are_noted():
    minion = thing(0, 0, properties(minion="orc", level=4), type="minion")
    chest = thing(10, 0, properties(item="a fine sword"), type="chest")
    read = reading(
        tmx(properties(theme="desert", max_level=9), NO_WALLS, objects("a", minion, chest))
    )
    assert read.blueprint.spots == (Spot(0, 0, "orc", 4),)
    assert (read.blueprint.theme, read.blueprint.max_level) == ("cellars", 9)
    assert "“theme=desert”, “item=a fine sword”" in read.notes[-1]


def test_other_files_are_read_only_through_the_given_reader(tmp_path, monkeypatch):
    (tmp_path / "a.tsx").write_text(tileset("wall"))
    monkeypatch.chdir(tmp_path)
    for source in "a.tsx", tmp_path / "a.tsx":
        file = tmx(tag("tileset", firstgid=1, source=source), layer("a", "1.. ..."))
        assert "embed them" in question(file).question
        assert grid(file, layers=["a"]) == "#.. ..."
        assert grid(file, beside=lambda name: (tmp_path / name).read_bytes()) == "#.. ..."


def test_a_template_gives_its_class_size_and_tile_or_is_noted_as_missing():
    orc = tag("tileset", firstgid=1, source="a.tsx") + tag("object", gid=1, width=10, height=10)
    files = {
        "t/orc.tx": tag("template", orc).encode(),
        "t/a.tsx": tileset("minion").encode(),
        "wall.tj": b'{"type": "template", "object": {"type": "wall", "width": 20, "height": 10}}',
    }
    things = objects("a", thing(0, 10, template="t/orc.tx"), thing(10, 10, template="wall.tj"))
    assert grid(tmx(NO_WALLS, things), beside=files.get) == "M.. .##"
    assert grid(tmx(NO_WALLS, things)) == "... ..."
    assert "“t/orc.tx”, “wall.tj”" in reading(tmx(NO_WALLS, things)).notes[-1]


def test_when_nothing_tells_each_option_makes_obstacles_of_just_its_cells():
    group = tag("group", layer("a", "... 2..") + objects("b", thing(25, 15)), name="g")
    file = tmx(tileset(), layer("a", "12. ..."), layer("a", "..1 ..."), group)
    asked = question(file)
    assert asked.rows == ("...", "...")
    assert list(asked.options["layers"]) == ["a", "a (2)", "g/a", "g/b"]
    assert list(asked.options["tiles"]) == ["set:0", "set:1", "object:?"]
    for kind, options in asked.options.items():
        for key, cells in options.items():
            layout = reading(file, **{kind: [key]}).blueprint.layout
            assert set(layout.marked("#")) == set(cells) != set()
    assert grid(file, layers=["G"]) == "... #.#"
    assert grid(file, layers=["b"], tiles=["set:0"]) == "#.# ..#"
    assert "Its layers are “a”, “a (2)”, “g/a”, “g/b”" in refusal(file, layers=["c"])
    assert "It uses “set:0”, “set:1”" in refusal(file, tiles=["set:7"])


def test_a_ground_layer_or_an_unused_class_does_not_say_what_obstacles_are():
    assert "layers: “Ground”" in question(tmx(tileset("wall"), layer("Ground", "232 323"))).question
