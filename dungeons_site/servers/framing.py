"""Short cuts for the frames that make up nearly all traffic (RFC 6455, section 5.2)."""

try:
    from websockets.speedups import apply_mask
except ImportError:
    from websockets.utils import apply_mask

_WHOLE_TEXT, _WHOLE_BINARY, _MASKED = 0x81, 0x82, 0x80
_latest = (b"", False, bytes([_WHOLE_TEXT, 0]))


def framed(payload: bytes, binary: bool) -> bytes:
    """A broadcast gives one object to socket after socket, so the latest result is kept."""
    global _latest
    if payload is _latest[0] and binary == _latest[1]:
        return _latest[2]
    kind, length = _WHOLE_BINARY if binary else _WHOLE_TEXT, len(payload)
    if length < 126:
        header = bytes((kind, length))
    elif length < 1 << 16:
        header = bytes((kind, 126, length >> 8, length & 255))
    else:
        header = bytes((kind, 127)) + length.to_bytes(8, "big")
    _latest = payload, binary, header + payload
    return _latest[2]


def lone_text(packet: bytes) -> str | None:
    """The text, if `packet` is exactly one short, whole and valid text frame from a client.

    Ask only between messages, and give everything else to a full parser.
    """
    length = len(packet) - 6
    if 0 <= length < 126 and packet[0] == _WHOLE_TEXT and packet[1] == _MASKED | length:
        try:
            return apply_mask(packet[6:], packet[2:6]).decode()
        except UnicodeDecodeError:
            return None
    return None
