"""The routes of a player's progress."""

from aiohttp import web
from sqlalchemy import Connection

from okey101.players.serving import PLAYERS
from okey101.players.store.participants import people_of
from okey101.progress import store
from okey101.progress.figures import progress_of
from okey101.progress.messages import Progress
from okey101.progress.quick_review import PlayedHand
from okey101.progress.serving import QuickReviews
from okey101.results.routes import RESULTS
from okey101.server.feature import Feature
from okey101.server.replies import reply
from okey101.server.services import SERVICES

QUICK_REVIEWS = web.AppKey("quick_reviews", QuickReviews)

routes = web.RouteTableDef()


@routes.get("/api/progress")
async def own_progress(request: web.Request) -> web.Response:
    _, progress = await _read(request)
    return reply(progress)


@routes.post("/api/progress/reviews")
async def ask_for_reviews(request: web.Request) -> web.Response:
    """The same, and the player's hands that wait go first. Repeat it until none does."""
    hands, progress = await _read(request)
    await request.app[QUICK_REVIEWS].hurry(hands)
    return reply(progress)


async def _read(request: web.Request) -> tuple[list[PlayedHand], Progress]:
    services, player = request.app[SERVICES], await request.app[PLAYERS].player(request)
    services.count_request(request)

    def read(connection: Connection) -> tuple[list[PlayedHand], Progress]:
        hands = store.hands_of(connection, people_of(connection, player.id))
        return hands, progress_of(hands, services.config.time_zone)

    return await services.database.read(read)


def _set_up(app: web.Application) -> None:
    app[QUICK_REVIEWS] = QuickReviews(app[SERVICES], app[RESULTS])


FEATURE = Feature(routes=routes, message_types={"Progress": Progress}, set_up=_set_up)
