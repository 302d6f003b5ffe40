"""A line carries the traffic between one process's sockets and another's rooms.

Its messages are numbered, and each end speaks once a second. At a gap or a silence it is cut for
good, and its sockets join their rooms anew. So nothing is ever repeated, skipped or out of order.
"""

import logging
from typing import Any, ClassVar
from uuid import uuid4

import msgspec

from game.core.contract import Command, Json
from game.rooms import clock, frames, limits, mail
from game.rooms.database import AWAY
from game.rooms.games import GameType, registry
from game.rooms.host import Host
from game.rooms.links import Route
from game.rooms.outbox import Envelope, Outbox
from game.rooms.post import Post
from game.rooms.room import Services

log = logging.getLogger(__name__)

UP, DOWN = "rooms.up.1", "rooms.down.1"
"""The types of message, to the rooms and from them, each with the version of its shape."""


class _End:
    sends: ClassVar[str]

    def __init__(self, line: str, process: str, peer: str, post: Post) -> None:
        self.line, self.peer = line, peer
        self.heard_at = clock.now()
        self.cut = False
        self._process, self._post = process, post
        self._sent = self._heard = 0
        self._unsent: list[Any] | None = None

    @property
    def silent(self) -> bool:
        return clock.now() - self.heard_at > limits.SILENCE_SECONDS

    def say(self, *items: Any) -> None:
        if self._unsent is None:
            self._unsent = []
            self._post.send(self.peer, self._compose)
        self._unsent += items

    def items_in(self, message: Json) -> list[Any]:
        # Whatever its number: an end that has forgotten the line counts from the start.
        if message["cut"] or message["number"] > self._heard + 1:
            self.cut = True
        if self.cut or message["number"] <= self._heard:  # A client of Redis may send twice.
            return []
        self._heard, self.heard_at = message["number"], clock.now()
        items: list[Any] = message["items"]
        return items

    def _compose(self) -> Json:
        self._sent += 1
        items, self._unsent = self._unsent, None
        stamp = {"type": self.sends, "line": self.line, "from": self._process}
        return stamp | {"number": self._sent, "cut": self.cut, "items": items}


class Outbound(_End, Route):
    """The sockets' end."""

    sends = UP

    def __init__(self, process: str, peer: str, post: Post) -> None:
        _End.__init__(self, uuid4().hex, process, peer, post)
        Route.__init__(self)

    def ask(self, game: GameType, room_id: str, request: mail.Request) -> None:
        self.say(("ask", request.visitor.socket, game.name, room_id, msgspec.to_builtins(request)))

    def order(self, room_id: str, socket: str, command: Command, text: str) -> None:
        self.say(("order", socket, text))

    def drop(self, room_id: str, socket: str) -> None:
        if not self.cut:
            self.say(("drop", socket))

    def hear(self, message: Json) -> None:
        for item in self.items_in(message):
            if isinstance(item, str):
                self.part(item)
            else:
                self.hand_out(item)

    def hang_up(self) -> None:
        self.cut = True
        for room_id in list(self.links):
            self.part(room_id)


class Inbound(_End):
    """The rooms' end. Once cut it lingers until it is silent, for its sockets to come back."""

    sends = DOWN

    def __init__(self, line: str, peer: str, post: Post, host: Host, services: Services) -> None:
        super().__init__(line, services.process, peer, post)
        self._host, self._services = host, services
        self._sockets: dict[str, tuple[GameType, str, int]] = {}
        """Each one's game, room and player."""
        self._rooms: dict[str, set[str]] = {}

    @property
    def players(self) -> set[int]:
        return {player for _, _, player in self._sockets.values()}

    def hear(self, message: Json) -> None:
        try:
            for item in self.items_in(message):
                self._take(*item)
        except Exception:
            # Such as a newer release's command. Only a cut answers it, and those behind it.
            log.exception("the line from process %s is cut: it cannot be read", self.peer)
            self.cut = True
        if self.cut:
            self.say()

    def publish(self, envelope: Envelope) -> None:
        if not self.cut and (sockets := self._rooms.get(envelope["room"])):
            own = {
                "private": {key: it for key, it in envelope["private"].items() if key in sockets},
                "direct": [it for it in envelope["direct"] if it[0] in sockets],
                "streams": [it for it in envelope["streams"] if it[0] in sockets],
            }
            self.say({**envelope, **own})

    def part(self, room_id: str) -> None:
        if sockets := self._rooms.pop(room_id, None):
            for socket in sockets:
                del self._sockets[socket]
            self.say(room_id)

    def hang_up(self) -> None:
        for socket in list(self._sockets):
            self._drop(socket, cut_off=True)

    def _take(self, kind: str, socket: str, *rest: Any) -> None:
        if kind == "ask":
            self._take_request(socket, *rest)
        elif socket not in self._sockets:
            return
        elif kind == "order":
            game, room_id, _ = self._sockets[socket]
            self._host.order(room_id, socket, frames.reader(game.commands).read(*rest))
        else:
            self._drop(socket)

    def _take_request(self, socket: str, game: str, room_id: str, fields: Json) -> None:
        request: mail.Request = msgspec.convert(fields, mail.Request)
        self._sockets[socket] = registry[game], room_id, request.visitor.player
        self._rooms.setdefault(room_id, set()).add(socket)
        self._host.tasks.start(self._ask(registry[game], room_id, request))

    async def _ask(self, game: GameType, room_id: str, request: mail.Request) -> None:
        """The room must know of a mute before the first word. No order comes before its verdict."""
        services, visitor = self._services, request.visitor
        try:
            await services.standings.refresh(services.database, [visitor.player])
        except Exception as error:
            if not isinstance(error, AWAY):
                log.exception("%s could not be let in", visitor.name)
            (outbox := Outbox(room_id)).verdict(visitor.socket, frames.UNAVAILABLE)
            self.publish(outbox.seal(lambda _: None))
        else:
            if visitor.socket in self._sockets:
                self._host.ask(game, room_id, request)

    def _drop(self, socket: str, cut_off: bool = False) -> None:
        _, room_id, _ = self._sockets.pop(socket)
        self._rooms[room_id].remove(socket)
        if not self._rooms[room_id]:
            del self._rooms[room_id]
        self._host.tell(room_id, mail.Dropped(socket, cut_off))
