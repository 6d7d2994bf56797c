"""The routes of game tables."""

from contextlib import suppress

from aiohttp import web
from msgspec.structs import replace

from okey101.live.messages import Created, created
from okey101.players.serving import PLAYERS
from okey101.players.store.participants import FactStore, people_of
from okey101.results.routes import RESULTS
from okey101.results.store import ResultStore
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.server.clock import Clock
from okey101.server.feature import Feature, Page
from okey101.server.replies import download, read_body, reply
from okey101.server.services import SERVICES
from okey101.server.stored import Stored
from okey101.storage import journal
from okey101.tables import presence, seating, views
from okey101.tables.commands import ClientMessage, NewTable
from okey101.tables.kind import TABLE
from okey101.tables.messages import ServerMessage, Summary
from okey101.tables.serving.session import TableSession
from okey101.tables.serving.tables import TABLES, Tables
from okey101.tables.state import Room, Table

LISTED_AT_MOST = 50
_TABLE_STYLES = [
    f"table/{name}"
    for name in ("layout", "players", "tools", "felt", "piles", "rack", "finale", "results", "dialogs")
]

routes = web.RouteTableDef()


def stored_tables(results: ResultStore, clock: Clock) -> Stored[Table]:
    return Stored(TABLE, FactStore(TABLE.name, results, clock))


async def find_room(request: web.Request, code: str | None = None) -> Room:
    """Of the table of this code, or else of the one in the URL. One for practice is its owner's alone."""
    services, tables = request.app[SERVICES], request.app[TABLES]
    room = (await services.find(request, tables.hub, code=code)).state.room
    if practice := room.policy.practice:
        player = (await request.app[PLAYERS].caller(request)).player
        people = await services.database.read(people_of, player.id) if player else []
        if all(room.seat_of(person) is None for person in people):
            if practice.kind not in tables.admit_others:
                raise Refusal("no_such_table")
            await tables.admit_others[practice.kind](practice, player)
    return room


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, NewTable)
    person, token, name, avatar = await request.app[PLAYERS].first_sitter(request, wanted.name)
    wanted = replace(wanted, name=name)
    services.limits.tables.spend(services.limits.address(request))
    code = await request.app[TABLES].hub.create(
        lambda code: seating.new_table(code, person, wanted, services.clock.now(), avatar=avatar)
    )
    return reply(created(code, token), 201)


@routes.get("/api/tables")
async def listed_tables(request: web.Request) -> web.Response:
    services, hub, rooms = request.app[SERVICES], request.app[TABLES].hub, []
    for code, body in (await services.database.read(journal.listed, hub.kind.name, LISTED_AT_MOST)).items():
        with suppress(Refusal), hub.reading(code):
            rooms.append(hub.kind.load(body).room)
    # A lobby whose people were all on a node that died still has them on record.
    named = {node for room in rooms for node in presence.nodes_named(room)}
    dead = await services.nodes.dead_among(named) if named else set()
    return reply([views.summary(room) for room in rooms if presence.nodes_named(room) - dead])


@routes.get("/api/tables/{code}")
async def table_summary(request: web.Request) -> web.Response:
    return reply(views.summary(await find_room(request)))


@routes.get("/api/tables/{code}/records")
async def table_records(request: web.Request) -> web.Response:
    return download(*views.records_file(await find_room(request)), "application/jsonl")


@routes.get("/api/tables/{code}/socket")
async def table_socket(request: web.Request) -> web.StreamResponse:
    return await TableSession.serve(request, request.app[TABLES].hub)


def _set_up(app: web.Application) -> None:
    app[TABLES] = Tables(app[SERVICES], stored_tables(app[RESULTS], app[SERVICES].clock))


FEATURE = Feature(
    routes=routes,
    pages={
        "/t/{code}": Page(
            "table/main.js",
            ("lib/tile", "room/room", *_TABLE_STYLES),
            preview=("Gel, 101 oynayalım", "Masaya davetlisin. Dokun, otur; üyelik de uygulama da gerekmez."),
        )
    },
    message_types={
        "ClientMessage": ClientMessage,
        "ServerMessage": ServerMessage,
        "Move": Move,
        "NewTable": NewTable,
        "Created": Created,
        "Summary": Summary,
    },
    set_up=_set_up,
)
