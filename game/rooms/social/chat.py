"""What has been said in a room, and who may hear it."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from game.core.contract import Json
from game.rooms import limits


class ChatLine(NamedTuple):
    frame: Json
    speaker: int
    gallery_only: bool
    unheard_by: list[str]
    """Of the sessions that were there when it was said."""


class Listener(NamedTuple):
    ignores: Mapping[int, str] = {}
    """Names by id."""
    plays: bool = False

    def hears(self, line: ChatLine) -> bool:
        return line.speaker not in self.ignores and not (line.gallery_only and self.plays)


class Chat:
    def __init__(self) -> None:
        self.unsent: list[ChatLine] = []
        self.kept: deque[ChatLine] = deque(maxlen=limits.CHAT_KEPT)

    def send(self) -> list[ChatLine]:
        lines, self.unsent = self.unsent, []
        self.kept.extend(lines)
        return lines

    def heard_by(self, listener: Listener) -> list[Json]:
        return [line.frame for line in self.kept if listener.hears(line)]
