"""Files that Tiled itself wrote. They are kept beside the repository, not in it."""

from pathlib import Path

import pytest

from tests.files.map_files import grid, question

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "tiled"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public Tiled files are absent")


@pytest.mark.parametrize(
    ("name", "size", "layer", "cells"),
    [
        ("rs-tiled/tiled_flipped.tmx", (2, 2), "Tile Layer 1", 4),
        ("rs-tiled/tiled_group_layers.tmx", (8, 8), "group-2/group-3/tile-3", 9),
        ("rs-tiled/tiled_base64_zstandard.tmx", (100, 100), "Tile Layer 1", 161),
        ("rs-tiled/tiled_base64_zlib_infinite.tmx", (48, 48), "Ground", 273),
        ("pytiled_parser/b64/map.json", (8, 6), "Tile Layer 1", 48),
        ("pytiled_parser/b64_gzip/map.json", (8, 6), "Tile Layer 1", 48),
        ("pytiled_parser/infinite_map/map.json", (8, 6), "Tile Layer 1", 48),
    ],
)
def test_sizes_and_layers(name, size, layer, cells):
    asked = question((SAMPLES / name).read_bytes())
    assert (len(asked.rows[0]), len(asked.rows)) == size
    assert len(asked.options["layers"][layer]) == cells


def test_flipped_tiles_are_one_tile():
    tiles = question((SAMPLES / "rs-tiled/tiled_flipped.tmx").read_bytes()).options["tiles"]
    assert {key: len(cells) for key, cells in tiles.items()} == {"tilesheet:2": 4}


def test_layers_in_groups_are_chosen_by_their_own_names():
    file = (SAMPLES / "rs-tiled/tiled_group_layers.tmx").read_bytes()
    rows = ["...###.."] * 6 + ["........"] * 2
    assert grid(file, layers=["tile-2", "tile-3"]).split() == rows


@pytest.mark.parametrize("folder", ["b64", "b64_gzip", "infinite_map"])
def test_one_map_stored_in_three_ways(folder):
    file = (SAMPLES / "pytiled_parser" / folder / "map.json").read_bytes()
    rows = ["#.......", "....#...", *["........"] * 3, ".......#"]
    assert grid(file, tiles=["tileset:0", "tileset:12", "tileset:47"]).split() == rows
