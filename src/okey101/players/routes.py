"""The routes by which a device becomes a player, and stops being one."""

import secrets

from aiohttp import web
from sqlalchemy import Connection

from okey101.players.commands import Block, EditPlayer, NamePlayer, NewCode, SignIn, SignOut
from okey101.players.messages import Me, PlayerView, SignInCode
from okey101.players.player import player_name, read_sign_in_code, system_of
from okey101.players.serving import MOST_PLAYERS_A_BROWSER, PLAYERS, Caller, Players
from okey101.players.store import devices, players
from okey101.rules.refusal import Refusal
from okey101.server.feature import Feature
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES

routes = web.RouteTableDef()


async def reply_as(
    request: web.Request, given: list[str], has_key: bool, key: str | None = None
) -> web.Response:
    """Tell a caller who they now are by these secrets, and keep those that are good in a browser's cookie."""
    caller = await request.app[PLAYERS].with_secrets(given, has_key)
    me = await request.app[SERVICES].database.read(_me, caller)
    me.key = key if has_key else None
    response = reply(me)
    await request.app[PLAYERS].set_cookie(request, response, caller)
    return response


def _me(connection: Connection, caller: Caller) -> Me:
    if caller.device is None:
        return Me(None)
    player, *others = (device.player for device in caller.secrets.values())
    return Me(
        player.view(),
        tuple(other.view() for other in others),
        tuple(other.view() for other in players.blocked_by(connection, player.id)),
        tuple(devices.of_player(connection, player.id, caller.device.secret)),
        devices.has_recovery_code(connection, player.id),
    )


@routes.get("/api/player")
async def read_player(request: web.Request) -> web.Response:
    caller = await request.app[PLAYERS].caller(request)
    if caller.device is None:
        # Deleting the cookie here could undo what another tab's request has just set.
        return reply(Me(None))
    return await reply_as(request, list(caller.secrets), caller.has_key)


@routes.post("/api/player")
async def edit_player(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, EditPlayer)
    caller, now = await request.app[PLAYERS].caller(request), services.clock.now()
    name = None if wanted.name is None else player_name(wanted.name)
    if (player := caller.player) is None:
        services.limits.players.spend(services.limits.address(request))

        def create(connection: Connection) -> str:
            made = players.create(connection, name or "", wanted.avatar, now)
            return devices.add(connection, made.id, _system(request), now)

        secret = await services.database.write(create)
        return await reply_as(request, [secret], wanted.key, secret)
    if player.name_locked and name not in (None, player.name):
        raise Refusal("name_is_locked", name=player.name)
    services.count_request(request)
    avatar = player.avatar if wanted.avatar is None else wanted.avatar
    await services.database.write(players.edit, player.id, name=name or player.name, avatar=avatar)
    return await reply_as(request, list(caller.secrets), caller.has_key)


@routes.post("/api/player/codes")
async def new_code(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, NewCode)
    device = (await request.app[PLAYERS].caller(request)).signed_in()
    services.count_request(request)
    return reply(await services.database.write(devices.new_code, device, wanted.kind, services.clock.now()))


@routes.post("/api/player/sign-in")
async def sign_in(request: web.Request) -> web.Response:
    """Whoever the browser was stays in its cookie."""
    services, wanted = request.app[SERVICES], await read_body(request, SignIn)
    code, attempt = read_sign_in_code(wanted.code), wanted.attempt or secrets.token_hex(16)
    now, guesses, address = services.clock.now(), services.limits.guesses, services.limits.address(request)
    # Counted before the answer is known, so that guesses sent all at once cannot pass together.
    guesses.spend(address)
    owner = await services.database.read(devices.owner_of_code, code, attempt, now)
    guesses.give_back(address)
    if wanted.look:
        return reply(owner.view())
    caller = await request.app[PLAYERS].caller(request)
    others = [secret for secret, device in caller.secrets.items() if device.player.id != owner.id]
    if len(others) >= MOST_PLAYERS_A_BROWSER:
        raise Refusal("too_many_players_here", limit=MOST_PLAYERS_A_BROWSER)
    has_key = wanted.key or caller.has_key
    if not has_key and len(others) < len(caller.secrets):
        return await _switch(request, caller, owner.id)
    secret = await services.database.write(devices.use_code, code, attempt, _system(request), now)
    return await reply_as(request, [secret] if has_key else [secret, *others], has_key, secret)


@routes.post("/api/player/switch")
async def switch(request: web.Request) -> web.Response:
    wanted = await read_body(request, NamePlayer)
    return await _switch(request, await request.app[PLAYERS].caller(request), wanted.player)


async def _switch(request: web.Request, caller: Caller, player: str) -> web.Response:
    ordered = sorted(caller.secrets, key=lambda secret: caller.secrets[secret].player.id != player)
    if not ordered or caller.secrets[ordered[0]].player.id != player:
        raise Refusal("no_player")
    return await reply_as(request, ordered, caller.has_key)


@routes.post("/api/player/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, SignOut)
    caller = await request.app[PLAYERS].caller(request)
    await services.database.write(devices.sign_out, caller.signed_in(), wanted.device, services.clock.now())
    return await reply_as(request, list(caller.secrets), caller.has_key)


@routes.post("/api/player/blocks")
async def block(request: web.Request) -> web.Response:
    services, wanted = request.app[SERVICES], await read_body(request, Block)
    caller = await request.app[PLAYERS].caller(request)
    services.count_request(request)
    await services.database.write(
        players.set_block, caller.signed_in().player.id, wanted.player, wanted.blocked
    )
    return await reply_as(request, list(caller.secrets), caller.has_key)


def _system(request: web.Request) -> str:
    return system_of(request.headers.get("User-Agent", ""))


def _set_up(app: web.Application) -> None:
    app[PLAYERS] = Players(app[SERVICES])


FEATURE = Feature(
    routes=routes,
    message_types={
        each.__name__: each
        for each in (Me, PlayerView, SignInCode, EditPlayer, NewCode, SignIn, SignOut, Block)
    },
    set_up=_set_up,
)
