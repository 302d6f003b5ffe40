"""Turns what a WebSocket's client sends into whole messages (RFC 6455, section 5)."""

from collections.abc import Iterator

from websockets.exceptions import PayloadTooBig, ProtocolError
from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.streams import StreamReader

from dungeons_site.servers import common


class Violation(Exception):
    def __init__(self, code: CloseCode) -> None:
        self.code = code


class Reader:
    """The websockets library parses each frame, and this puts fragments together."""

    def __init__(self) -> None:
        self._stream = StreamReader()
        self._frame: Iterator[None] | None = None
        self._kind: Opcode | None = None
        self._parts = bytearray()

    @property
    def between_messages(self) -> bool:
        return self._frame is None and self._kind is None

    def read(self, packet: bytes) -> Iterator[str | Frame | Close | None]:
        """A message's text, None for a binary one, a ping or a pong, or the close."""
        self._stream.feed_data(packet)
        try:
            while frame := self._next_frame():
                if frame.opcode is Opcode.CLOSE:
                    yield Close.parse(frame.data)
                elif frame.opcode in (Opcode.PING, Opcode.PONG):
                    yield frame
                else:
                    yield from self._add(frame)
        except ProtocolError:
            raise Violation(CloseCode.PROTOCOL_ERROR) from None
        except PayloadTooBig:
            raise Violation(CloseCode.MESSAGE_TOO_BIG) from None
        except UnicodeDecodeError:
            raise Violation(CloseCode.INVALID_DATA) from None

    def _next_frame(self) -> Frame | None:
        if not self._stream.buffer:
            return None
        self._frame = self._frame or Frame.parse(
            self._stream.read_exact, mask=True, max_size=common.MESSAGE_BYTES
        )
        try:
            next(self._frame)
        except StopIteration as parsed:
            self._frame = None
            frame: Frame = parsed.value
            return frame
        return None

    def _add(self, frame: Frame) -> Iterator[str | None]:
        if (frame.opcode is Opcode.CONT) == (self._kind is None):
            raise Violation(CloseCode.PROTOCOL_ERROR)
        self._kind = self._kind or frame.opcode
        self._parts += frame.data
        if len(self._parts) > common.MESSAGE_BYTES:
            raise Violation(CloseCode.MESSAGE_TOO_BIG)
        if frame.fin:
            text = self._parts.decode() if self._kind is Opcode.TEXT else None
            self._kind, self._parts = None, bytearray()
            yield text
