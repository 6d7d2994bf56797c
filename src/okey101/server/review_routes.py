"""The routes of the coach. Anyone with a table's code may use them, for hands that have ended."""

from aiohttp import web

from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.views import summary
from okey101.tables.walkthrough import ReviewRequest, coaching, ended_hand, walkthrough

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/hands/{hand:[0-9]{1,4}}")
async def hand_walkthrough(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    services.limits.solves.spend(services.limits.address(request))
    room = (await services.find(request, services.games)).state.room
    record = ended_hand(room, int(request.match_info["hand"]))
    response = reply(await services.workers.quick.call(walkthrough, summary(room), record))
    # Each position is nearly the one before, so this shrinks to a few hundredths.
    response.enable_compression()
    return response


@routes.post("/api/tables/{code}/reviews")
async def ask_for_review(request: web.Request) -> web.Response:
    """Asking again changes nothing, so this is also how a client learns that the review is there."""
    services = request.app[SERVICES]
    services.limits.solves.spend(services.limits.address(request))
    wanted = await read_body(request, ReviewRequest)
    room = (await services.find(request, services.games)).state.room
    return reply(coaching(room, wanted.hand, await services.reviews.ask(room, wanted.hand, wanted.seat)))
