"""Frames on their way out. Sending never waits, and costs one system call a socket and turn of the loop.

aiohttp writes each frame at once, so a move's state and its answer would be two writes, each in the midst of
the game's own work. Writing is most of what a move costs, and is cheaper all together, after a batch.
"""

import asyncio
import struct

from aiohttp import WSMsgType, web

UNSENT_BYTES = 256 * 1024
"""A reader that is this far behind is dropped. It gets a whole view when it reconnects."""

_FINAL = 0x80
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))

Line = tuple[web.WebSocketResponse, asyncio.Transport]


class Outbox:
    def __init__(self) -> None:
        self._frames: dict[Line, bytes] = {}

    def put(self, line: Line, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if not self._frames:
            asyncio.get_running_loop().call_soon(self.flush)
        self._frames[line] = self._frames.get(line, b"") + _header(_FINAL | kind, len(payload)) + payload

    def flush(self) -> None:
        waiting, self._frames = self._frames, {}
        for (websocket, transport), frames in waiting.items():
            if websocket.closed or transport.is_closing():
                continue
            if transport.get_write_buffer_size() > UNSENT_BYTES:
                transport.abort()
            else:
                transport.write(frames)


def _header(first: int, size: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames have no mask."""
    if size < 126:
        return _SHORT(first, size)
    return _MEDIUM(first, 126, size) if size < 2**16 else _LONG(first, 127, size)
