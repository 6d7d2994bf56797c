"""WebSocket frames, as in RFC 6455, section 5.

aiohttp makes the handshake, but its reader wakes a task for each message and its writer makes a system call
for each frame. The reader alone was about an eighth of what a move cost.
"""

import struct

from aiohttp import WebSocketError, WSCloseCode

from okey101.server.limits import MESSAGE_BYTES

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10

_FINAL = _MASKED = 0x80
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))
_LENGTH_BYTES = {126: 2, 127: 8}


def frame(kind: int, payload: bytes) -> bytes:
    """A server's frames have no mask."""
    size = len(payload)
    if size < 126:
        return _SHORT(_FINAL | kind, size) + payload
    return (_MEDIUM(_FINAL | kind, 126, size) if size < 2**16 else _LONG(_FINAL | kind, 127, size)) + payload


class FrameReader:
    """From a client's bytes to its frames."""

    def __init__(self) -> None:
        self.unread = bytearray()
        self._fragments: bytes | None = None

    def next(self) -> tuple[int, bytes] | None:
        """A kind and a payload; None if no frame is whole yet. Raises `WebSocketError`.

        A message in fragments comes whole with its last one, as TEXT. The earlier ones come as CONTINUATION.
        """
        data = self.unread
        if len(data) < 2:
            return None
        kind, is_final, size = data[0] & ~_FINAL, data[0] >= _FINAL, data[1] & ~_MASKED
        if kind in (CLOSE, PING, PONG):
            allowed = is_final and size < 126
        else:
            allowed = kind in ((TEXT, BINARY) if self._fragments is None else (CONTINUATION,))
        if not allowed or data[1] < _MASKED:
            raise WebSocketError(WSCloseCode.PROTOCOL_ERROR, "")
        start = 6 + _LENGTH_BYTES.get(size, 0)
        if len(data) < start:
            return None
        if size in _LENGTH_BYTES:
            size = int.from_bytes(data[2 : start - 4])
        if size + len(self._fragments or b"") > MESSAGE_BYTES:
            raise WebSocketError(WSCloseCode.MESSAGE_TOO_BIG, "")
        if len(data) < start + size:
            return None
        mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
        payload = (int.from_bytes(data[start : start + size]) ^ int.from_bytes(mask)).to_bytes(size)
        del data[: start + size]
        if kind >= CLOSE:
            return kind, payload
        if self._fragments:
            payload = self._fragments + payload
        self._fragments = None if is_final else payload
        return TEXT if is_final else CONTINUATION, payload
