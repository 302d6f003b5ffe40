"""The stored format. A change that old rows would not fit needs a new version."""

from typing import Literal

import msgspec

from game.core.contract import Json
from game.nim.rules import Position


class _Snapshot(msgspec.Struct):
    position: Position
    version: Literal[1] = 1


def snapshot(position: Position) -> Json:
    data: Json = msgspec.to_builtins(_Snapshot(position))
    return data


def position(data: Json) -> Position:
    return msgspec.convert(data, _Snapshot).position
