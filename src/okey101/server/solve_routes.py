"""The route of the "Can I open?" page."""

from aiohttp import web

from okey101.analysis.opening_types import RackAnswer, RackQuestion
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES

routes = web.RouteTableDef()


@routes.post("/api/solve")
async def solve_rack(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    services.limits.solves.spend(services.limits.address(request))
    return reply(await services.workers.quick.call(_answer, await read_body(request, RackQuestion)))


def _answer(question: RackQuestion) -> RackAnswer:
    from okey101.analysis.opening import answer

    return answer(question)
