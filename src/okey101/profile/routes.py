"""The routes of a player's own page, and the deleting of what is no longer to be kept."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import TypeVar

from aiohttp import web
from msgspec import Raw, json
from sqlalchemy import Connection

from okey101.clubs.store import keeping as clubs
from okey101.daily import store as daily
from okey101.jobs import queue
from okey101.jobs.runner import JobKind, Save
from okey101.live.tokens import identify
from okey101.moderation import store as moderation
from okey101.pads.routes import PADS
from okey101.players.commands import NamePlayer
from okey101.players.participants import PAST, UNFINISHED, Stage
from okey101.players.routes import reply_as
from okey101.players.serving import PLAYERS
from okey101.players.store import participants, players
from okey101.players.store.participants import Part
from okey101.profile.commands import HandIn
from okey101.profile.messages import Figures, OwnMatches, OwnPads
from okey101.profile.store.figures import figures
from okey101.profile.store.personal import ERASE_AFTER_SECONDS, ERASE_JOB, Personal
from okey101.profile.views import own_match, own_pad
from okey101.rules.refusal import Refusal
from okey101.server.feature import Feature, Page
from okey101.server.hub import Hub
from okey101.server.replies import download, read_body, reply
from okey101.server.services import SERVICES
from okey101.storage import journal
from okey101.tables.serving.tables import TABLES
from okey101.tournaments.routes import TOURNAMENTS

S = TypeVar("S")

PERSONAL = web.AppKey("personal", Personal)
PAGE_SIZE = 8

routes = web.RouteTableDef()


@routes.post("/api/player/tokens")
async def hand_in(request: web.Request) -> web.Response:
    """The answer does not tell which codes exist, so none counts as a guess."""
    services, wanted = request.app[SERVICES], await read_body(request, HandIn)
    player = await request.app[PLAYERS].player(request)
    services.count_request(request)
    for held in wanted.tokens:
        hold = player.id, held.code.upper(), identify(held.token), services.clock.now()
        await services.database.write(request.app[PERSONAL].hand_in, *hold)
    return reply({})


@routes.get("/api/player/matches/{which:unfinished|past}")
async def own_matches(request: web.Request) -> web.Response:
    stages = UNFINISHED if request.match_info["which"] == "unfinished" else PAST
    found, more = await _page(request, request.app[TABLES].hub, stages)
    return reply(OwnMatches(tuple(own_match(table.room, part.person) for part, table in found), more))


@routes.get("/api/player/pads")
async def own_pads(request: web.Request) -> web.Response:
    found, more = await _page(request, request.app[PADS], UNFINISHED + PAST)
    return reply(OwnPads(tuple(own_pad(part.code, pad, part.changed_at) for part, pad in found), more))


async def _page(
    request: web.Request, hub: Hub[S], stages: Collection[Stage]
) -> tuple[list[tuple[Part, S]], bool]:
    """The page that the query asks for, and whether there is another."""
    page = request.query.get("page", "1")
    if not (page.isascii() and page.isdigit() and len(page) < 6 and int(page)):
        raise Refusal("bad_message", cause="`page` counts from 1")
    player = await request.app[PLAYERS].player(request)

    def parts_of(connection: Connection) -> list[Part]:
        people, skip = participants.people_of(connection, player.id), (int(page) - 1) * PAGE_SIZE
        return participants.parts_of(
            connection, people, stages, limit=PAGE_SIZE + 1, skip=skip, kind=hub.kind.name
        )

    parts, found = await request.app[SERVICES].database.read(parts_of), []
    for part in parts[:PAGE_SIZE]:
        with suppress(Refusal):
            found.append((part, (await hub.open(part.code)).state))
    return found, len(parts) > PAGE_SIZE


@routes.get("/api/player/figures")
async def own_figures(request: web.Request) -> web.Response:
    services, player = request.app[SERVICES], await request.app[PLAYERS].player(request)
    return reply(
        await services.database.read(lambda each: figures(each, participants.people_of(each, player.id)))
    )


@routes.get("/api/player/export")
async def export(request: web.Request) -> web.Response:
    services, personal = request.app[SERVICES], request.app[PERSONAL]
    player = await request.app[PLAYERS].player(request)
    services.count_request(request)
    head, parts = await services.database.read(personal.export_head, player)
    played = [Raw(json.encode(await services.database.read(personal.export_part, part))) for part in parts]
    return download(f"okey101-{player.id}.json", json.encode(head | {"played": played}), "application/json")


@routes.post("/api/player/erase")
async def erase(request: web.Request) -> web.Response:
    """It names the player, since another tab may have made the browser someone else."""
    services, wanted = request.app[SERVICES], await read_body(request, NamePlayer)
    caller = await request.app[PLAYERS].caller(request)
    if caller.signed_in().player.id != wanted.player:
        raise Refusal("no_player")
    await services.database.write(request.app[PERSONAL].begin_erasing, wanted.player, services.clock.now())
    return await reply_as(request, list(caller.secrets), caller.has_key)


async def _finish_erasing(app: web.Application, player: str) -> Save:
    services = app[SERVICES]
    for due in (await services.database.read(queue.asked_at, ERASE_JOB, [player])).values():
        await asyncio.sleep(min(due - services.clock.now(), ERASE_AFTER_SECONDS))
    while await services.database.write(app[PERSONAL].erase_more, player, services.clock.now()):
        pass
    return lambda _: None


async def _delete_unused(app: web.Application) -> None:
    services = app[SERVICES]
    now, database = services.clock.now(), services.database
    before = now - services.config.keep_days * 24 * 3600
    await clubs.keep_totals(database, before)
    await database.write(daily.keep_scores)
    while await database.write(journal.delete_unused, before):
        pass
    await clubs.forget_deleted_sources(database)
    await database.write(moderation.delete_reports, before)
    while unseen := await database.read(players.unseen_since, before):
        for player in unseen:
            await database.write(app[PERSONAL].begin_erasing, player, now)


def _set_up(app: web.Application) -> None:
    services = app[SERVICES]
    app[PERSONAL] = Personal(app[TABLES].hub.stored, app[PADS].stored, app[TOURNAMENTS].stored)
    services.add_jobs(JobKind(ERASE_JOB, partial(_finish_erasing, app)))
    if services.config.keep_days:
        services.on_tidy.append(partial(_delete_unused, app))


FEATURE = Feature(
    routes=routes,
    pages={
        "/me": Page("me/main.js", ("room/room", "me/me")),
        "/privacy": Page("privacy/main.js", ("room/room", "me/me")),
    },
    message_types={each.__name__: each for each in (HandIn, OwnMatches, OwnPads, Figures)},
    set_up=_set_up,
)
