"""Short cuts round Channels' dispatch loop, which makes a task for every message.

The same handlers run either way. With another server or channel layer, the loop calls them.
"""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from game.rooms.sockets.transport import EXTENSION, AsgiTransport, Transport


class FastPath(AsyncWebsocketConsumer):
    def dispatch(self, message: Any) -> Any:
        """Channels' own first waits for the thread that closes old database connections."""
        return getattr(self, message["type"].replace(".", "_"))(message)

    def open_transport(self, read_at_once: bool) -> Transport:
        """Call it before `accept`."""
        layer: Any = self.channel_layer
        if "handlers" in layer.extensions:
            layer.set_handler(self.channel_name, self.dispatch)
        scope: Any = self.scope
        if not (tuned := scope.get("extensions", {}).get(EXTENSION)):
            return AsgiTransport(self.base_send)
        tuned.divert(self._receive_now, read_at_once)
        transport: Transport = tuned
        return transport

    def _receive_now(self, text: str | None) -> None:
        try:
            self.receive(text).send(None)
        except StopIteration:
            return
        raise RuntimeError("`receive` must not wait")
