"""The cells of a tile layer, in any of Tiled's encodings."""

import base64
import struct
import sys
import zlib
from collections import defaultdict

import msgspec
from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.tiled.document import Chunk, Gid, Layer
from game.dungeon.rules.layout import Tile
from game.workshop.files import BadFile

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

WITHOUT_FLIPS, TURNED = 0x0FFF_FFFF, 0x2000_0000
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Budget:
    """Charged before the work is done, so that a small file cannot ask for much of it."""

    def __init__(self, most: int, message: str) -> None:
        self._left, self._message = most, message % {"most": most}

    def spend(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise BadFile(self._message)


def filled(layer: Layer, map_size: tuple[int, int], budget: Budget) -> dict[int, list[Tile]]:
    """The cells of each tile id, flips included."""
    chunks, found = layer.chunks, defaultdict(list)
    if not chunks and layer.data is not None:
        width, height = layer.width or map_size[0], layer.height or map_size[1]
        chunks = [Chunk(0, 0, width, height, layer.data)]
    # An empty cell costs less than one that is drawn on, so a map may have many sparse layers.
    budget.spend(sum(chunk.width * chunk.height for chunk in chunks) // 4)
    for chunk in chunks:
        gids = _gids(layer, chunk)
        budget.spend((len(gids) - gids.count(0)) * 3 // 4)
        for index, gid in enumerate(gids):
            if gid & WITHOUT_FLIPS:
                found[gid].append((chunk.x + index % chunk.width, chunk.y + index // chunk.width))
    return found


def _gids(layer: Layer, chunk: Chunk) -> list[int]:
    count, data = chunk.width * chunk.height, chunk.data
    about = {"layer": excerpt(layer.name), "width": chunk.width, "height": chunk.height}
    unknown = {layer.encoding} - {"", "csv", "base64"}
    unknown |= {layer.compression or ""} - {"", "zlib", "gzip", "zstd"}
    if unknown:
        raise BadFile(
            _("The layer “%(layer)s” is stored as “%(format)s”, which is not a format of Tiled's.")
            % {**about, "format": excerpt(min(unknown))}
        )
    try:
        if isinstance(data, list):
            gids = data
        elif layer.encoding == "base64":
            packed = base64.b64decode("".join(data.split()), validate=True)
            raw = _unpack(packed, layer.compression, 4 * count)
            gids = list(struct.unpack(f"<{len(raw) // 4}I", raw))
        else:
            gids = msgspec.convert(data.replace(",", " ").split(), list[Gid], strict=False)
    except (ValueError, struct.error, zlib.error, zstd.ZstdError):
        raise BadFile(_("The cells of the layer “%(layer)s” are damaged.") % about) from None
    if len(gids) != count:
        raise BadFile(
            _("The layer “%(layer)s” does not hold the %(width)s by %(height)s cells it declares.")
            % about
        )
    return gids


def _unpack(packed: bytes, compression: str | None, size: int) -> bytes:
    """Stops one cell past `size`, which is enough to tell that there are too many."""
    if not compression:
        return packed
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    raw = stream.decompress(packed, size + 4)
    if len(raw) <= size and not stream.eof:
        raise ValueError("cut short")
    return raw
