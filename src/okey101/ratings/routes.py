"""The routes of ratings, and the job that rates a match when it ends."""

from functools import partial

from aiohttp import web

from okey101.jobs.runner import JobKind, Save
from okey101.players.serving import PLAYERS
from okey101.ratings import store
from okey101.ratings.messages import Leader, OwnRating
from okey101.results.routes import RESULTS
from okey101.server.feature import Feature, Page
from okey101.server.replies import reply
from okey101.server.services import SERVICES

JOB = "rating"

routes = web.RouteTableDef()


@routes.get("/api/leaderboard")
async def leaderboard(request: web.Request) -> web.Response:
    return reply(await request.app[SERVICES].database.read(store.leaders))


@routes.get("/api/player/rating")
async def own_rating(request: web.Request) -> web.Response:
    player = await request.app[PLAYERS].player(request)
    return reply(await request.app[SERVICES].database.read(store.own_rating, player.id))


async def _rate(code: str) -> Save:
    """All of it is done in the job's last transaction, since other matches may change the same ratings."""
    return partial(store.rate_match, code=code)


def _set_up(app: web.Application) -> None:
    app[RESULTS].followers[JOB] = lambda results: bool(results.match and results.match.rated)
    app[SERVICES].add_jobs(JobKind(JOB, _rate))


FEATURE = Feature(
    routes=routes,
    pages={"/leaderboard": Page("leaderboard/main.js", ("room/room", "me/me"))},
    message_types={"Leader": Leader, "OwnRating": OwnRating},
    set_up=_set_up,
)
