"""Writes Tiled files by Tiled's documentation, with none of the product's code."""

import base64
import gzip
import json
import struct
import zlib
from types import SimpleNamespace
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from game.dungeon.files.maps import read_map
from game.dungeon.files.sketch import Choice
from game.dungeon.files.tiled.cells import zstd
from game.workshop.files import BadFile

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
STORAGES = ["csv", "elements", *PACKERS]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def grids(marks=".#MT@><", side=6):
    def of_width(width):
        return st.lists(st.text(marks, min_size=width, max_size=width), min_size=1, max_size=side)

    rows = st.integers(1, side).flatmap(of_width)
    return rows.filter(lambda rows: set("".join(rows)) != {"#"}).map(tuple)


def look(file, layers=(), tiles=(), **options):
    """`layers` and `tiles` are obstacles, unless they are dictionaries of marks."""
    data = file if isinstance(file, bytes) else file.encode()
    marks = (it if isinstance(it, dict) else dict.fromkeys(it, "#") for it in (layers, tiles))
    return read_map(data, Choice(*marks), **options)


def reading(file, base=None, name="", **options):
    seen = look(file, **options)
    return SimpleNamespace(blueprint=seen.blueprint(base, name), notes=seen.sketch.notes)


def question(file):
    sketch = look(file).sketch
    assert refusal(file) == sketch.question
    return sketch


def grid(file, **options):
    return " ".join(reading(file, **options).blueprint.rows)


def refusal(file, **options):
    with pytest.raises(BadFile) as caught:
        reading(file, **options)
    assert str(caught.value).isprintable()
    return str(caught.value)


def gids(picture):
    """A digit for each cell's tile and a dot for none, with a space between rows."""
    return [int(cell) for cell in picture.replace(".", "0").replace(" ", "")]


def packed(cells, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def tag(tag_name, inside="", /, **attributes):
    given = "".join(f" {name.rstrip('_')}={quoteattr(str(it))}" for name, it in attributes.items())
    return f"<{tag_name}{given}>{inside}</{tag_name}>\n"


def tmx(*parts, **attributes):
    header = {"orientation": "orthogonal", "width": 3, "height": 2}
    header |= {"tilewidth": 10, "tileheight": 10, **attributes}
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tag("map", "".join(parts), **header)


def layer(name, cells, storage="csv", **attributes):
    cells = gids(cells) if isinstance(cells, str) else cells
    if storage == "csv":
        data = tag("data", "\n" + ",".join(map(str, cells)) + "\n", encoding="csv")
    elif storage == "elements":
        data = tag("data", "".join(tag("tile", gid=gid) if gid else "<tile/>" for gid in cells))
    else:
        data = tag("data", f"\n {packed(cells, storage)}\n", encoding="base64", compression=storage)
    return tag("layer", data, name=name, **attributes)


def chunks(name, pictures):
    def chunk(x, y, picture):
        rows, cells = picture.split(), ",".join(map(str, gids(picture)))
        return tag("chunk", cells, x=x, y=y, width=len(rows[0]), height=len(rows))

    inside = "".join(chunk(x, y, picture) for (x, y), picture in pictures.items())
    return tag("layer", tag("data", inside or "\n", encoding="csv"), name=name)


def objects(name, *things, **attributes):
    return tag("objectgroup", "".join(things), name=name, **attributes)


def thing(x, y, inside="", **attributes):
    return tag("object", inside, x=x, y=y, **attributes)


def properties(**values):
    return tag("properties", "".join(tag("property", name=n, value=v) for n, v in values.items()))


def tileset(*classes, word="type", **attributes):
    tiles = "".join(tag("tile", id=at, **{word: it}) for at, it in enumerate(classes) if it)
    return tag("tileset", tiles, **{"firstgid": 1, "name": "set", **attributes})


def tmj(*layers, **fields):
    header = {"type": "map", "width": 3, "height": 2, "tilewidth": 10, "tileheight": 10}
    return json.dumps({**header, "layers": layers, **fields}, indent=1)


def json_layer(name, cells, storage="csv", **fields):
    data = {"data": cells}
    if storage in PACKERS:
        data = {"data": packed(cells, storage), "encoding": "base64", "compression": storage}
    return {"type": "tilelayer", "name": name, **data, **fields}
