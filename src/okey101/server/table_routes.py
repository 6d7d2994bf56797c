"""The HTTP routes of game tables."""

import time

from aiohttp import web

from okey101.notation.record_lines import record_line
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.server.table_socket import table_socket
from okey101.server.tokens import identify, new_token
from okey101.storage import journal
from okey101.tables import presence, seating, stored, views
from okey101.tables.commands import NewTable
from okey101.tables.messages import Created

LISTED_AT_MOST = 50

routes = web.RouteTableDef()
routes.get("/api/tables/{code}/socket")(table_socket)


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    services, token = request.app[SERVICES], new_token()
    wanted = await read_body(request, NewTable)
    services.limits.tables.spend(services.limits.address(request))
    code = await services.games.create(
        lambda code: seating.new_table(code, identify(token), wanted, time.time())
    )
    return reply(Created(code, token), 201)


@routes.get("/api/tables")
async def listed_tables(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    rooms = [stored.load(body).room for body in await services.database.read(journal.listed, LISTED_AT_MOST)]
    # A lobby whose people were all on a node that died still has them on record.
    named = {node for room in rooms for node in presence.nodes_named(room)}
    dead = await services.nodes.dead_among(named) if named else set()
    return reply([views.summary(room) for room in rooms if presence.nodes_named(room) - dead])


@routes.get("/api/tables/{code}")
async def table_summary(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    return reply(views.summary((await services.find(request, services.games)).state.room))


@routes.get("/api/tables/{code}/records")
async def table_records(request: web.Request) -> web.Response:
    """Only hands that have ended have a record, so nothing hidden is here."""
    services = request.app[SERVICES]
    room = (await services.find(request, services.games)).state.room
    return web.Response(
        body=b"".join(map(record_line, room.records)),
        content_type="application/jsonl",
        headers={
            "Content-Disposition": f'attachment; filename="okey101-{room.code}.jsonl"',
            "Cache-Control": "no-store",
        },
    )
