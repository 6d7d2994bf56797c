"""The routes of the queue."""

from aiohttp import web

from okey101.matchmaking import store
from okey101.matchmaking.commands import Wait
from okey101.matchmaking.messages import QueueView, Ticket
from okey101.players.serving import PLAYERS
from okey101.rules.refusal import Refusal
from okey101.server.config import Config
from okey101.server.feature import Feature, Page
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.serving.tables import TABLES
from okey101.tables.settings import Settings

routes = web.RouteTableDef()


def _settings(config: Config) -> Settings:
    """It is `listed`, so that the queue can offer its bots' seats."""
    return Settings(hands=config.match_hands, rules=config.match_rules, clock=config.match_clock, listed=True)


@routes.get("/api/queue")
async def read_queue(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    return reply(
        QueueView(
            await services.database.read(store.counts, services.clock.now()), _settings(services.config)
        )
    )


@routes.post("/api/queue")
async def wait(request: web.Request) -> web.Response:
    services, wish = request.app[SERVICES], await read_body(request, Wait)
    if wish.party and not wish.teams:
        raise Refusal("bad_message", cause="a `party` needs `teams`")
    player = await request.app[PLAYERS].player(request)
    player.refuse_if_banned()
    tables, settings = request.app[TABLES].hub.stored, _settings(services.config)
    asked = store.Request(tables, settings, player, wish, services.clock.now())
    if wish.accept:
        services.limits.tables.spend(services.limits.address(request))
    return reply(await services.database.read(asked.look) or await services.database.write(asked.answer))


@routes.post("/api/queue/leave")
async def leave(request: web.Request) -> web.Response:
    services, player = request.app[SERVICES], await request.app[PLAYERS].player(request)
    services.count_request(request)
    return reply(await services.database.write(store.leave, player.id, services.clock.now()))


def _set_up(app: web.Application) -> None:
    services = app[SERVICES]
    services.on_tidy.append(lambda: services.database.write(store.tidy, services.clock.now()))


FEATURE = Feature(
    routes=routes,
    pages={"/play": Page("queue/main.js", ("room/room", "queue/queue"))},
    message_types={"Wait": Wait, "QueueView": QueueView, "Ticket": Ticket},
    set_up=_set_up,
)
