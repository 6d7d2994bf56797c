"""The route by which a player reports someone."""

from aiohttp import web

from okey101.moderation import store
from okey101.moderation.commands import NewReport
from okey101.moderation.evidence import evidence
from okey101.players.serving import PLAYERS
from okey101.server.feature import Feature
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.routes import find_room

routes = web.RouteTableDef()


@routes.post("/api/tables/{code}/reports")
async def report(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, NewReport)
    reporter = await request.app[PLAYERS].player(request)
    reporter.refuse_if_banned()
    services.count_request(request)
    room = await find_room(request)
    found = evidence(room, wanted.name)
    await services.database.write(
        store.add_report, room.code, reporter.id, wanted.reason, found, services.clock.now()
    )
    return reply({}, 201)


FEATURE = Feature(routes=routes, message_types={"NewReport": NewReport})
