"""The load benchmark's baseline: a bare aiohttp relay in memory, one message in and four out.

`python -m benchmarks.crowd.relay PORT` serves it, on the same event loop as the game and without compression.
"""

import sys
from collections import defaultdict

import uvloop
from aiohttp import web

_tables: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def _relay(request: web.Request) -> web.WebSocketResponse:
    socket, seats = web.WebSocketResponse(compress=False), _tables[request.match_info["code"]]
    await socket.prepare(request)
    seats.append(socket)
    async for message in socket:
        for seat in seats:
            await seat.send_str(message.data)
    seats.remove(socket)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.get("/{code}", _relay)])
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, loop=uvloop.new_event_loop())
