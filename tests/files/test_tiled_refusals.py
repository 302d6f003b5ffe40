"""Tiled files that are damaged, of another kind, or too much."""

import pytest

from tests.files.map_files import (
    PACKERS,
    chunks,
    json_layer,
    layer,
    objects,
    packed,
    properties,
    refusal,
    tag,
    thing,
    tileset,
    tmj,
    tmx,
)

WALLS = layer("Walls", "1.. ...")
FULL = {"width": 256, "height": 256}
REFUSED = {
    "is isometric": tmx(WALLS, orientation="isometric"),
    "is staggered": tmx(WALLS, orientation="staggered"),
    "is hexagonal": tmj(orientation="hexagonal"),
    "100000 by 100000 tiles": tmx(WALLS, width=100_000, height=100_000),
    "no width": tmx(width=0),
    "1001 by 1 tiles": tmx(chunks("Walls", {(0, 0): "1", (1000, 0): "1"}), infinite=1),
    "Nothing is drawn": tmx(infinite=1),
    "more than 1048576 cells": tmx(layer("Walls", "1", width=10**6, height=10**6)),
    "objects cover more": tmx(objects("a", thing(0, 0, '<polyline points="0,0 9e8,0"/>'))),
    "1048576 cells": tmx(layer("a", [0] * 256 * 256, "zlib") * 65, **FULL),
    "more than 200000 elements": tmx("<a/>" * 200_000),
    "more than 256 layers": tmx(WALLS * 257),
    "more than 20000 objects": tmj({"objects": [{}] * 20_001}),
    "does not hold the 3 by 2 cells": tmx(layer("Walls", "1.. ..")),
    "“Walls” are damaged": tmx(WALLS.replace("1,", "x,")),
    "stored as “lzma”": tmj(json_layer("a", [0] * 6, "zlib", compression="lzma")),
    "$.tilewidth": tmx(WALLS, tilewidth=0),
    "objects[0].x": tmx(objects("a", thing("nan", 0))),
    "unclosed token: line 5": tmx(WALLS)[:-10],
    "truncated": tmj()[:-3],
    "Import the map that uses it": tileset("wall"),
    "neither a text map nor": '{"name": "package"}',
    "nor a Tiled map": '<?xml version="1.0"?><svg/>',
    "newer version": tmx(properties(dungeons_format=3), WALLS),
    "“theme” cannot be “desert”": tmx(properties(dungeons_format=1, theme="desert"), WALLS),
    "below the lowest": tmx(properties(min_level=9, max_level=2), WALLS),
}


@pytest.mark.parametrize("message", REFUSED)
def test_the_refusal_says_why(message):
    assert message in refusal(REFUSED[message])


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_packed_cells_that_go_on_or_stop_short(compression):
    def with_data(text):
        data = tag("data", text, encoding="base64", compression=compression)
        return tmx(tag("layer", data, name="Walls"))

    assert "does not hold" in refusal(with_data(packed([0] * 1_000_000, compression)))
    assert "damaged" in refusal(with_data(packed([0] * 6, compression)[:-4]))
    other = next(name for name in reversed(PACKERS) if (name == "zstd") != (compression == "zstd"))
    assert "damaged" in refusal(with_data(packed([0] * 6, other)))


def test_entities_and_default_attributes_are_refused(tmp_path):
    (secret := tmp_path / "secret").write_text("Walls")
    for declaration in (
        '<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">',
        f'<!ENTITY b SYSTEM "{secret.as_uri()}">',
        '<!ATTLIST tile gid CDATA "1">',
    ):
        assert "entities" in refusal(f"<!DOCTYPE map [{declaration}]><map>&b;</map>")


@pytest.mark.parametrize("depth", [50, 100_000])
def test_deep_nesting_is_refused(depth):
    assert "40 levels deep" in refusal(tmx("<group>" * depth + "</group>" * depth))
    json = '{"width": 1, "height": 1, "layers": [' + '{"layers": [' * depth + "]}" * (depth + 1)
    assert "40 levels deep" in refusal(json)
