"""The routes of clubs. Whatever adds up a season runs in the database's threads."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta, timezone
from functools import partial

from aiohttp import web
from msgspec import Raw, json
from sqlalchemy import Connection

from okey101.clubs.club import Club, active_member
from okey101.clubs.commands import AddMatch, ClubCommand, FoundClub, StartMatch
from okey101.clubs.messages import ClubDone, ClubMatch, ClubView, MatchInClub, MatchInClubs, OwnClubs
from okey101.clubs.spreadsheet import rows_of
from okey101.clubs.store import changes, clubs, keeping, matches, playing
from okey101.clubs.view import match_view, view_of
from okey101.live.spreadsheet import csv_file, csv_options
from okey101.live.tokens import is_code
from okey101.pads.routes import PADS
from okey101.players.serving import PLAYERS
from okey101.rules.refusal import Refusal
from okey101.server.feature import Feature, Page
from okey101.server.live import Live
from okey101.server.replies import download, read_body, reply
from okey101.server.services import SERVICES, Services
from okey101.tables.serving.tables import TABLES
from okey101.tables.state import Table

MATCHES_LISTED = 10
_LONG_SEASON = 200
_MOST_MINUTES_FROM_UTC = 15 * 60
_STYLES = "room/room", "me/me", "clubs/clubs"
_PREVIEW = "101 kulübüne davetlisin", "Sezonun puan durumu ve bütün oyunlar burada. Dokun, katıl."

routes = web.RouteTableDef()


@routes.get("/api/clubs")
async def own_clubs(request: web.Request) -> web.Response:
    player = await request.app[PLAYERS].player(request)
    return reply(OwnClubs(await request.app[SERVICES].database.read(clubs.own_clubs, player.id)))


@routes.get("/api/club-matches/{source}")
async def match_in_own_clubs(request: web.Request) -> web.Response:
    """The only way from a pad to its club, and it tells a member no link that they do not have."""
    player, source = await request.app[PLAYERS].player(request), request.match_info["source"].upper()

    def find(connection: Connection) -> list[MatchInClub]:
        return [
            MatchInClub(club.link, match_view(club, matches.as_played(connection, club, match)))
            for club in clubs.naming(connection, player.id)
            if (member := club.member_of(player.id)) and member.is_active
            for match in matches.stored(connection, club, source=source)
        ]

    return reply(MatchInClubs(await request.app[SERVICES].database.read(find) if is_code(source) else []))


@routes.post("/api/clubs")
async def found_club(request: web.Request) -> web.Response:
    services, wish = request.app[SERVICES], await read_body(request, FoundClub)
    asked = await _asked(request)
    services.limits.tables.spend(services.limits.address(request))
    return reply(await services.database.write(asked.found, wish), 201)


@routes.get("/api/clubs/{code}")
async def read_club(request: web.Request) -> web.Response:
    club, player = await _find(request), (await request.app[PLAYERS].caller(request)).player
    season = _number(request, "season", club.season, 1, club.season)
    listed = _number(request, "matches", MATCHES_LISTED, 0, changes.MOST_MATCHES)
    services = request.app[SERVICES]
    # A room of friends on one Wi-Fi keeps asking, so only a long season counts against their address.
    if await services.database.read(matches.count, club, club.span(season)) > _LONG_SEASON:
        services.count_request(request)

    def view(connection: Connection) -> Raw:
        played = matches.played(connection, club, club.span(season))
        going_on = playing.being_played(connection, request.app[TABLES].hub.stored, club, season, played)
        players, viewer = clubs.players_of(connection, club), player.id if player else None
        return Raw(json.encode(view_of(club, season, played, going_on, players, viewer, listed)))

    return reply(await services.database.read(view))


@routes.post("/api/clubs/{code}")
async def change_club(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    command: ClubCommand = await read_body(request, ClubCommand)  # type: ignore[arg-type]
    asked = await _asked(request)
    if isinstance(command, StartMatch):
        services.limits.tables.spend(services.limits.address(request))
    with _guessing(request, is_short=isinstance(command, AddMatch)):
        return reply(await services.database.write(asked.change, request.match_info["code"], command))


@routes.get("/api/clubs/{code}/proposals/{source}")
async def propose_match(request: web.Request) -> web.Response:
    services, club = request.app[SERVICES], await _find(request)
    active_member(club, (await request.app[PLAYERS].player(request)).id)
    with _guessing(request, is_short=True):
        source, now = request.match_info["source"], services.clock.now()
        tables = request.app[TABLES].hub.stored
        proposed = await services.database.read(changes.proposal, tables, club, source, now)
        return reply(match_view(club, proposed))


@routes.get("/api/clubs/{code}/csv")
async def season_csv(request: web.Request) -> web.Response:
    services, club = request.app[SERVICES], await _find(request)
    season, (language, separator) = (
        _number(request, "season", club.season, 1, club.season),
        csv_options(request.query),
    )
    minutes = _number(request, "utc_offset", 0, -_MOST_MINUTES_FROM_UTC, _MOST_MINUTES_FROM_UTC)
    services.count_request(request)

    def file(connection: Connection) -> bytes:
        played = matches.played(connection, club, club.span(season))
        return csv_file(
            rows_of(club, season, played, language, timezone(timedelta(minutes=minutes))), separator
        )

    return download(f"kulup-sezon-{season}.csv", await services.database.read(file), "text/csv", "utf-8")


async def _asked(request: web.Request) -> changes.Request:
    app, player = request.app, await request.app[PLAYERS].player(request)
    player.refuse_if_banned()
    app[SERVICES].count_request(request)
    return changes.Request(app[TABLES].hub.stored, app[PADS].stored, player.id, app[SERVICES].clock.now())


async def _find(request: web.Request) -> Club:
    with _guessing(request):
        return await request.app[SERVICES].database.read(clubs.by_link, request.match_info["code"])


@contextmanager
def _guessing(request: web.Request, is_short: bool = False) -> Iterator[None]:
    """A miss counts as a guess. Nobody can hit on a club's link, so a right one works whoever else guessed.

    The code of a pad or a table `is_short`, so its guess is paid first, and given back if it was right.
    """
    limits = request.app[SERVICES].limits
    address, missed = limits.address(request), False
    if is_short:
        limits.guesses.spend(address)
    try:
        yield
    except Refusal as refusal:
        missed = refusal.code == "no_such_club" or (is_short and refusal.code == "club_match_not_found")
        raise
    finally:
        if is_short and not missed:
            limits.guesses.give_back(address)
        elif missed and not is_short:
            limits.guesses.spend(address)


def _number(request: web.Request, name: str, default: int, least: int, most: int) -> int:
    with suppress(ValueError):
        if least <= (number := int(request.query.get(name, default))) <= most:
            return number
    raise Refusal("bad_message", cause=f"`{name}` is a whole number from {least} to {most}")


def _note_rematch(services: Services, live: Live[Table], old: Table) -> None:
    """If the server dies just then, a member can still add the rematch by its link."""
    if (rematch := live.state.room.rematch) and rematch != old.room.rematch:
        now = services.clock.now()
        services.background.start(services.database.write(changes.follow_rematch, live.code, rematch, now))


def _set_up(app: web.Application) -> None:
    services = app[SERVICES]
    app[TABLES].hub.on_commit.append(partial(_note_rematch, services))
    services.on_tidy.append(partial(keeping.forget_deleted_sources, services.database))


FEATURE = Feature(
    routes=routes,
    pages={
        "/clubs": Page("clubs/front.js", _STYLES),
        # A link that was cut short gets the page too, which says so.
        "/clubs/{code}": Page("clubs/main.js", _STYLES, preview=_PREVIEW, code="[A-Za-z0-9]+"),
    },
    message_types={
        "FoundClub": FoundClub,
        "ClubCommand": ClubCommand,
        "ClubDone": ClubDone,
        "ClubView": ClubView,
        "ClubMatch": ClubMatch,
        "OwnClubs": OwnClubs,
        "MatchInClubs": MatchInClubs,
    },
    set_up=_set_up,
)
