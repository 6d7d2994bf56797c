"""The routes of second tries. Whoever may read an ended hand may try any decision in it."""

from aiohttp import web

from okey101.live.messages import created
from okey101.live.tokens import identify
from okey101.players.serving import PLAYERS
from okey101.players.store.participants import people_of
from okey101.retries.messages import DueMistakes, NewTry, Try, TryQuestion
from okey101.retries.position import UNPLAYABLE, as_source, position_in, retry_table
from okey101.retries.serving import Retries
from okey101.rules.refusal import Refusal
from okey101.server.feature import Feature
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES
from okey101.tables.routes import find_room
from okey101.tables.serving.tables import TABLES
from okey101.tables.state import Seat

RETRIES = web.AppKey("retries", Retries)

routes = web.RouteTableDef()


@routes.get("/api/retries")
async def due_mistakes(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    player = (await request.app[PLAYERS].caller(request)).player
    if player is None:
        return reply(DueMistakes(()))
    services.count_request(request)
    return reply(DueMistakes((await request.app[RETRIES].schedule(player.id)).due(services.clock.now())))


@routes.post("/api/retries")
async def create_try(request: web.Request) -> web.Response:
    services, retries, wanted = request.app[SERVICES], request.app[RETRIES], await read_body(request, NewTry)
    person, token, name, avatar = await request.app[PLAYERS].first_sitter(request, wanted.name)
    sitter, is_player = Seat(person=person, name=name, avatar=avatar), token is None
    services.count_request(request)
    try:
        position = position_in(await find_room(request, wanted.code), as_source(wanted))
    except Refusal as refusal:
        if is_player and refusal.code in UNPLAYABLE:
            await retries.drop(person, as_source(wanted))
        raise
    retries.allowance.spend(services.limits.address(request))
    code = await request.app[TABLES].hub.create(
        lambda code: retry_table(code, wanted, position, sitter, services.clock.now())
    )
    retries.warm_up()
    return reply(created(code, token), 201)


@routes.post("/api/retries/{code}")
async def report_try(request: web.Request) -> web.Response:
    """Asking again changes nothing, so this is also how a client learns that the verdict is there."""
    services, question = request.app[SERVICES], await read_body(request, TryQuestion)
    services.count_request(request)
    player = (await request.app[PLAYERS].caller(request)).player
    people = await services.database.read(people_of, player.id) if player else []
    askers = [*people, identify(question.token)] if question.token else people
    table = (await services.find(request, request.app[TABLES].hub, askers)).state
    if all(table.room.seat_of(person) is None for person in askers):
        raise Refusal("no_such_table")
    return reply(await request.app[RETRIES].report(table, player.id if player else None, people))


def _set_up(app: web.Application) -> None:
    app[RETRIES] = Retries(app[SERVICES], app[TABLES].hub)


FEATURE = Feature(
    routes=routes,
    message_types={each.__name__: each for each in (NewTry, DueMistakes, TryQuestion, Try)},
    set_up=_set_up,
)
