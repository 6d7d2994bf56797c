"""The route of a player's progress."""

from aiohttp import web

from okey101.progress.serving import QuickReviews
from okey101.results.routes import RESULTS
from okey101.server.feature import Feature
from okey101.server.services import SERVICES

QUICK_REVIEWS = web.AppKey("quick_reviews", QuickReviews)


def _set_up(app: web.Application) -> None:
    app[QUICK_REVIEWS] = QuickReviews(app[SERVICES], app[RESULTS])


FEATURE = Feature(set_up=_set_up)
