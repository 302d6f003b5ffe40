"""What has been said in a room, and who may hear it."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from game.core.contract import Json
from game.rooms import limits


class Line(NamedTuple):
    frame: Json
    speaker: int
    gallery_only: bool
    unheard_by: list[str]
    """Of the sockets that were there when it was said."""


class Ear(NamedTuple):
    ignores: Mapping[int, str] = {}
    """Names by id."""
    plays: bool = False

    def hears(self, line: Line) -> bool:
        return line.speaker not in self.ignores and not (line.gallery_only and self.plays)


class Chat:
    def __init__(self) -> None:
        self.unsent: list[Line] = []
        self.kept: deque[Line] = deque(maxlen=limits.CHAT_KEPT)

    def send(self) -> list[Line]:
        lines, self.unsent = self.unsent, []
        self.kept.extend(lines)
        return lines

    def heard_by(self, ear: Ear) -> list[Json]:
        return [line.frame for line in self.kept if ear.hears(line)]
