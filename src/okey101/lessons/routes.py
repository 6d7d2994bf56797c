"""The route that begins a lesson."""

from aiohttp import web
from msgspec.structs import replace

from okey101.lessons.table import NewLesson, lesson_table
from okey101.live.messages import created
from okey101.players.serving import PLAYERS
from okey101.server.feature import Feature
from okey101.server.limits import PerAddress
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.serving.tables import TABLES

LEAST_PER_HOUR = 60
"""However few tables the operator allows, a household can take the seven lessons, with restarts."""
_LIMIT = web.AppKey("lessons_limit", PerAddress)

routes = web.RouteTableDef()


@routes.post("/api/lessons")
async def begin_lesson(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, NewLesson)
    person, token, name, avatar = await request.app[PLAYERS].first_sitter(request, wanted.name)
    wanted = replace(wanted, name=name)
    request.app[_LIMIT].forget_idle()
    request.app[_LIMIT].spend(services.limits.address(request))
    code = await request.app[TABLES].hub.create(
        lambda code: lesson_table(code, person, wanted, services.clock.now(), avatar)
    )
    return reply(created(code, token), 201)


def _set_up(app: web.Application) -> None:
    """Lessons have an allowance of their own, so they never use up that of real tables."""
    per_hour = max(LEAST_PER_HOUR, app[SERVICES].config.tables_per_hour)
    app[_LIMIT] = PerAddress("too_many_lessons", per_hour, 3600)


FEATURE = Feature(routes=routes, message_types={"NewLesson": NewLesson}, set_up=_set_up)
