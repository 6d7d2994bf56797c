"""The routes of the coach. Anyone with a table's code may use them, for hands that have ended."""

from aiohttp import web
from msgspec import Raw

from okey101.coach.computing import walkthrough_json
from okey101.coach.serving import Reviews
from okey101.coach.walkthrough import Coaching, ReviewRequest, Walkthrough, ended_hand
from okey101.jobs import needs
from okey101.server.feature import Feature, Page
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.routes import find_room
from okey101.tables.serving.tables import TABLES
from okey101.tables.views import summary

REVIEWS = web.AppKey("reviews", Reviews)

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/hands/{hand:[0-9]{1,4}}")
async def hand_walkthrough(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    services.admit_visitor(request)
    room = await find_room(request)
    record = ended_hand(room, int(request.match_info["hand"]))
    walk = await services.workers.visitors.call(walkthrough_json, summary(room), record, needs=needs.solver)
    response = reply(Raw(walk))
    # Each position is nearly the one before, so this shrinks to a few hundredths.
    response.enable_compression()
    return response


@routes.post("/api/tables/{code}/reviews")
async def ask_for_review(request: web.Request) -> web.Response:
    """Asking again changes nothing, so this is also how a client learns that the review is there."""
    request.app[SERVICES].admit_visitor(request)
    wanted, room = await read_body(request, ReviewRequest), await find_room(request)
    return reply(await request.app[REVIEWS].ask(room, wanted.hand, wanted.seat))


def _set_up(app: web.Application) -> None:
    app[REVIEWS] = Reviews(app[SERVICES], app[TABLES].hub)


FEATURE = Feature(
    routes=routes,
    pages={"/t/{code}/review": Page("review/main.js", ("lib/tile", "room/room", "review/review"))},
    message_types={"Walkthrough": Walkthrough, "ReviewRequest": ReviewRequest, "Coaching": Coaching},
    set_up=_set_up,
)
