"""What every socket of the site does: it needs a login, and turns frames into commands."""

import logging
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from game.core.contract import Command, Refusal
from game.rooms import clock, frames, limits, metrics
from game.rooms.engine.runtime import Runtime
from game.rooms.sockets.transport import EXTENSION, AsgiTransport, Transport

log = logging.getLogger(__name__)


class CommandConsumer(AsyncWebsocketConsumer):
    """A subclass calls `let_in` from its `connect`, and has `take` and `hang_up`."""

    scope: Any
    _open = False

    async def let_in(self, commands: tuple[type[Command], ...], at_once: bool) -> bool:
        """Refuses a handshake that has no login. For `at_once`, see `TunedTransport.divert`."""
        if not self.scope["user"].is_authenticated:
            log.info("socket refused at %r from %s", self.scope["path"], self._address)
            await self.close()
            return False
        self._runtime: Runtime = self.scope["runtime"]
        tuned = self.scope.get("extensions", {}).get(EXTENSION)
        self._transport: Transport = tuned or AsgiTransport(self.base_send)
        self._decode = frames.reader(commands).read
        self._commands = limits.TokenBucket(limits.COMMANDS_PER_SECOND, limits.COMMAND_BURST)
        self._refusals = limits.TokenBucket(1, limits.REFUSALS_BEFORE_DROP)
        self._open = True
        # Channels' loop makes a task for every message. Our own server skips it.
        if tuned:
            tuned.divert(self._take_frame, at_once)
        return True

    def take(self, command: Command, text: str) -> None:
        """A command that is well formed and within the rate, and the frame that it came in."""
        raise NotImplementedError

    def hang_up(self, code: int, why: Refusal | None = None) -> None:
        raise NotImplementedError

    def dispatch(self, message: Any) -> Any:
        """Channels' own first waits for the thread that closes old database connections."""
        return getattr(self, message["type"].replace(".", "_"))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self._take_frame(text_data)

    @property
    def _address(self) -> str:
        return str((self.scope.get("client") or ["?"])[0])

    def _take_frame(self, text: str | None) -> None:
        if not self._open:
            return
        if not self._commands.take(now := clock.now()):
            self._rate_limit(text, now)
            return
        try:
            command = self._decode(text)
        except frames.BadFrame as bad:
            self._transport.send(frames.error(bad, bad.command_id))
            return
        assert text is not None
        self.take(command, text)

    def _rate_limit(self, text: str | None, now: float) -> None:
        if self._refusals.take(now):
            metrics.RATE_LIMITED.inc()
            self._transport.send(frames.error(frames.RATE_LIMITED, frames.id_in(text)))
        else:
            log.warning("%s is dropped for flooding", self.scope["login"].name)
            metrics.FLOODERS.inc()
            self.hang_up(frames.FLOODED)
