"""The routes of the daily deal. None of them gives a tile."""

from aiohttp import web
from sqlalchemy import Connection

from okey101.daily import days, store
from okey101.daily.messages import Daily, DailyTry, NewDaily
from okey101.daily.serving import DailyDeals
from okey101.live.messages import created
from okey101.live.tokens import is_code
from okey101.players.serving import PLAYERS
from okey101.rules.refusal import Refusal
from okey101.server.feature import Feature
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.seating import PLAIN_NAME
from okey101.tables.serving.tables import TABLES

DAILY = web.AppKey("daily", DailyDeals)

routes = web.RouteTableDef()


@routes.get("/api/daily")
async def today(request: web.Request) -> web.Response:
    services, player = request.app[SERVICES], (await request.app[PLAYERS].caller(request)).player
    day, now = request.app[DAILY].today(), services.clock.now()
    answer = Daily(day, days.ends_at(day, services.config.time_zone))

    def add_own(connection: Connection, player_id: str) -> None:
        answer.own = store.find_try(connection, player_id, now, day=day)
        answer.streak = days.streak(store.days_played(connection, player_id), day)

    if player:
        await services.database.read(add_own, player.id)
    return reply(answer)


@routes.post("/api/daily")
async def deal(request: web.Request) -> web.Response:
    """Asking again on the same day gives the same table. Only a player can be held to one try."""
    services, wanted = request.app[SERVICES], await read_body(request, NewDaily)
    caller, day = await request.app[PLAYERS].caller(request), request.app[DAILY].today()
    player = caller.signed_in().player
    player.refuse_if_banned()
    if code := await services.database.read(store.table_of, player.id, day):
        return reply(created(code, None))
    services.limits.tables.spend(services.limits.address(request))
    wanted.name = wanted.name or player.name or PLAIN_NAME
    in_browser = [device.player.id for device in caller.secrets.values()]
    return reply(created(await request.app[DAILY].seat(day, player, wanted, in_browser), None), 201)


@routes.get("/api/daily/{code}")
async def own_try(request: web.Request) -> web.Response:
    services, player = request.app[SERVICES], await request.app[PLAYERS].player(request)
    code, now = request.match_info["code"].upper(), services.clock.now()
    found = (
        await services.database.read(store.find_try, player.id, now, table=code) if is_code(code) else None
    )
    if found is None:
        raise Refusal("no_such_table")
    return reply(found)


def _set_up(app: web.Application) -> None:
    app[DAILY] = DailyDeals(app[SERVICES], app[TABLES])


FEATURE = Feature(
    routes=routes,
    message_types={each.__name__: each for each in (NewDaily, Daily, DailyTry)},
    set_up=_set_up,
)
