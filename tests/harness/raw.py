"""A WebSocket client that sends exactly the bytes it is given."""

import json
import socket

from tests.harness.waiting import PATIENCE

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
_MASK = b"\x11\x22\x33\x44"


def frame(opcode, payload=b"", *, last=True, masked=True, reserved=0):
    size, flag = len(payload), 0x80 * masked
    head = bytes([0x80 * last | reserved << 4 | opcode])
    if size < 126:
        head += bytes([flag | size])
    elif size < 1 << 16:
        head += bytes([flag | 126]) + size.to_bytes(2, "big")
    else:
        head += bytes([flag | 127]) + size.to_bytes(8, "big")
    if not masked:
        return head + payload
    return head + _MASK + bytes(byte ^ _MASK[at % 4] for at, byte in enumerate(payload))


class RawSocket:
    def __init__(self, port, token, path="/ws/dungeon/"):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.pings = 0
        self._file = self.socket.makefile("rb")
        self.send(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAuthorization: Bearer {token}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Extensions: permessage-deflate\r\n"
            "Sec-WebSocket-Key: AAECAwQFBgcICQoLDA0ODw==\r\n\r\n".encode()
        )
        self.head = b""
        while line := self._file.readline().strip():
            self.head += line + b"\n"
        assert self.head.startswith(b"HTTP/1.1 101"), self.head
        self.message(type="game_state")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()
        self.socket.close()

    def send(self, *frames):
        self.socket.sendall(b"".join(frames))

    def read(self):
        """The next frame's opcode and payload, or None at the end."""
        try:
            head = self._file.read(2)
        except ConnectionResetError:
            return None
        if not head:
            return None
        self.pings += head[0] & 15 == PING
        if (size := head[1]) > 125:
            size = int.from_bytes(self._file.read(2 if size == 126 else 8), "big")
        return head[0] & 15, self._file.read(size)

    def next(self, opcode):
        while received := self.read():
            if received[0] == opcode:
                return received[1]
        raise AssertionError(f"The socket ended before a frame of opcode {opcode}.")

    def message(self, **fields):
        while not fields.items() <= (message := json.loads(self.next(TEXT))).items():
            pass
        return message

    def close_code(self):
        return int.from_bytes(self.next(CLOSE)[:2], "big")
