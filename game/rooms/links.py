"""A socket's end of its stay in a room, and the handing out of what rooms say."""

import logging
from abc import ABC, abstractmethod
from typing import Protocol

import msgspec

from game.core.contract import Command, Refusal
from game.rooms import frames, mail
from game.rooms.games import GameType
from game.rooms.outbox import Envelope, Payload
from game.rooms.wire import Wire

log = logging.getLogger(__name__)


class Holder(Protocol):
    """Whoever made a link. After `lost`, `passed_on` or `dismissed` it has ended."""

    def judged(self, refusal: Refusal | None) -> None: ...

    def lost(self) -> None: ...

    def passed_on(self, room_id: str) -> None: ...

    def dismissed(self, code: int) -> None: ...


class Link:
    """It never outlasts the room's load, so all that it hears follows from one state."""

    __slots__ = ("_holder", "_route", "following", "room_id", "socket", "unanswered", "wire")

    def __init__(
        self, route: "Route", room_id: str, socket: str, wire: Wire, holder: Holder
    ) -> None:
        self.room_id, self.socket, self.wire = room_id, socket, wire
        self._route, self._holder = route, holder
        self.following = False
        """Whether it has had a state, and so can make sense of events."""
        self.unanswered: list[bytes] = []
        """Ids as JSON. Each command gets one answer, whatever becomes of the room."""
        route.links.setdefault(room_id, {})[socket] = self

    def order(self, command: Command, text: str) -> None:
        if command.id is not None:
            self.unanswered.append(frames.encode(command.id))
        self._route.order(self.room_id, self.socket, command, text)

    def end(self, answer: Refusal = frames.UNKNOWN) -> None:
        in_room = self._route.links.get(self.room_id, {})
        if in_room.pop(self.socket, None):
            if not in_room:
                del self._route.links[self.room_id]
            self._route.drop(self.room_id, self.socket)
            for command_id in self.unanswered:
                self.wire.send(frames.error(answer, msgspec.Raw(command_id)))

    def lose(self) -> None:
        self.end()
        self._holder.lost()

    def judge(self, refusal: Refusal | None) -> None:
        self._holder.judged(refusal)

    def hear(self, payload: Payload) -> None:
        if isinstance(payload, bytes):
            self.wire.send(payload)
            return
        # The room has answered all that it took before this.
        self.end(frames.NOT_HERE)
        if isinstance(payload, int):
            self._holder.dismissed(payload)
        else:
            self._holder.passed_on(payload)


class Route(ABC):
    """The way to the rooms of one process."""

    def __init__(self) -> None:
        self.links: dict[str, dict[str, Link]] = {}
        """By room, and then by socket."""

    @abstractmethod
    def ask(self, game: GameType, room_id: str, request: mail.Request) -> None: ...

    @abstractmethod
    def order(self, room_id: str, socket: str, command: Command, text: str) -> None: ...

    @abstractmethod
    def drop(self, room_id: str, socket: str) -> None: ...

    def part(self, room_id: str) -> None:
        for link in list(self.links.get(room_id, {}).values()):
            link.lose()

    def hand_out(self, envelope: Envelope) -> None:
        if links := self.links.get(envelope["room"]):
            try:
                _hand_out(envelope, links)
            except Exception:
                log.exception("an envelope of room %s could not be delivered", envelope["room"])
                self.part(envelope["room"])


def _hand_out(envelope: Envelope, links: dict[str, Link]) -> None:
    if public := envelope["public"]:
        private = envelope["private"]
        for socket, listener in links.items():
            if listener.following:
                listener.wire.send(private.get(socket, public))
    for frame, unheard_by in envelope["chat"]:
        for socket, listener in links.items():
            if listener.following and socket not in unheard_by:
                listener.wire.send(frame)
    for socket, command_id in envelope["answered"]:
        if link := links.get(socket):
            link.unanswered.remove(command_id)
    for socket, verdict in envelope["verdicts"]:
        if link := links.get(socket):
            link.judge(Refusal(verdict[0], verdict[1], **verdict[2]) if verdict else None)
    for socket, payload, is_state in envelope["direct"]:
        if link := links.get(socket):
            link.following |= is_state
            link.hear(payload)
    for socket, frame in envelope["streams"]:
        if (link := links.get(socket)) and link.following:
            link.wire.send(frame, binary=True)
