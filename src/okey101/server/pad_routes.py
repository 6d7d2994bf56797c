"""The routes and the socket of score pads."""

from collections.abc import Collection

import msgspec
from aiohttp import web

from okey101.locales import LANGUAGES, Language
from okey101.rules.refusal import Refusal
from okey101.server.hub import Hub, Live
from okey101.server.replies import read_body, refused, reply
from okey101.server.services import SERVICES
from okey101.server.sockets import Socket
from okey101.server.tokens import identify, new_token
from okey101.storage.engine import StorageError
from okey101.tables.commands import Hello, Ping
from okey101.tables.messages import Created, Done, Pong, Refused
from okey101.tables.pad import Pad, apply, new_pad
from okey101.tables.pad_commands import PadClientMessage, PadCommand, PadSettings
from okey101.tables.pad_csv import SEPARATORS, csv_of
from okey101.tables.pad_view import PadState, PadWelcome, view_of

routes = web.RouteTableDef()

_decoder: msgspec.json.Decoder[PadClientMessage] = msgspec.json.Decoder(PadClientMessage)
_LANGUAGES: dict[str, Language] = {language: language for language in LANGUAGES}


@routes.post("/api/pads")
async def create_pad(request: web.Request) -> web.Response:
    services, token = request.app[SERVICES], new_token()
    pad = new_pad(await read_body(request, PadSettings), identify(token))
    services.limits.tables.spend(services.limits.address(request))
    return reply(Created(await services.pads.create(lambda _: pad), token), 201)


@routes.get("/api/pads/{code}")
async def read_pad(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    return reply(view_of((await services.find(request, services.pads)).state))


@routes.get("/api/pads/{code}/csv")
async def pad_csv(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    live = await services.find(request, services.pads)
    language = _LANGUAGES[_option(request, "lang", _LANGUAGES, default="tr")]
    separator = _option(request, "separator", SEPARATORS, "semicolon" if language == "tr" else "comma")
    return web.Response(
        body=csv_of(view_of(live.state), language, SEPARATORS[separator]),
        content_type="text/csv",
        charset="utf-8",
        headers={
            "Content-Disposition": f'attachment; filename="yazboz-{live.code}.csv"',
            "Cache-Control": "no-store",
        },
    )


@routes.get("/api/pads/{code}/socket")
async def pad_socket(request: web.Request) -> web.StreamResponse:
    services = request.app[SERVICES]

    async def talk(socket: Socket) -> None:
        hello = await socket.hello(_decoder)
        sender = identify(hello.token) if hello.token else None
        live = await services.find(request, services.pads, lambda pad: pad.keeper == sender)

        def send_state() -> None:
            socket.send(PadState(live.version, view_of(live.state)))

        socket.send(PadWelcome(keeper=sender == live.state.keeper))
        live.watchers.append(send_state)
        try:
            send_state()
            while message := await socket.receive(_decoder):
                if isinstance(message, Ping | Hello):
                    socket.send(Pong())
                else:
                    socket.send(await _obey(services.pads, live, sender, message))
        finally:
            live.watchers.remove(send_state)

    return await services.sockets.serve(request, talk)


def _option(request: web.Request, name: str, values: Collection[str], default: str) -> str:
    value = request.query.get(name, default)
    if value not in values:
        raise Refusal("bad_message", cause=f"`{name}` is one of {', '.join(values)}")
    return value


async def _obey(hub: Hub[Pad], live: Live[Pad], sender: str | None, command: PadCommand) -> Done | Refused:
    try:
        if sender != live.state.keeper:
            raise Refusal("not_the_keeper")
        return Done(command.id, await hub.change(live, lambda pad: apply(pad, command), command.id))
    except (Refusal, StorageError) as error:
        return refused(error, command.id)
