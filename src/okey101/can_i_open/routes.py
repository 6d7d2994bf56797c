"""The route of the "Can I open?" page."""

from aiohttp import web

from okey101.analysis.opening_types import RackAnswer, RackQuestion
from okey101.can_i_open.answering import answer
from okey101.jobs import needs
from okey101.server.feature import Feature, Page
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES

routes = web.RouteTableDef()


@routes.post("/api/solve")
async def solve_rack(request: web.Request) -> web.Response:
    services, question = request.app[SERVICES], await read_body(request, RackQuestion)
    services.admit_visitor(request)
    return reply(await services.workers.visitors.call(answer, question, needs=needs.solver))


FEATURE = Feature(
    routes=routes,
    pages={
        "/can-i-open": Page(
            "can-i-open/main.js",
            ("lib/tile", "lib/keypad", "lib/page-bar", "lib/docked", "can-i-open/opener"),
            "Açar mıyım?",
            docked=True,
        )
    },
    message_types={"RackQuestion": RackQuestion, "RackAnswer": RackAnswer},
)
