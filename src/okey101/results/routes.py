"""Results on the server. They have no route of their own; other features save and follow them."""

from aiohttp import web

from okey101.results.store import ResultStore
from okey101.server.feature import Feature
from okey101.server.services import SERVICES

RESULTS = web.AppKey("results", ResultStore)


def _set_up(app: web.Application) -> None:
    app[RESULTS] = ResultStore(app[SERVICES].clock)


FEATURE = Feature(set_up=_set_up)
