"""Routes about the installation as a whole."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import asdict

from okey101.app.qr import qr_image
from okey101.rules.options import DEFAULT, PRESETS, Rules
from okey101.rules.refusal import Refusal
from okey101.server import addresses
from okey101.server.feature import Feature, Page
from okey101.server.replies import read_body, reply
from okey101.server.services import SERVICES

_RULES_PREVIEW = "101 Okey nasıl oynanır?", "Kurallar, çizimli örneklerle."

routes = web.RouteTableDef()


class Site(Struct):
    """The answer to `GET /api/site`."""

    share_origin: str | None
    """Where friends reach this server, if the page's own origin would not do (it is loopback)."""
    local_only: bool
    """No other device can reach this server."""
    options: dict[str, bool | str]
    """Every house rule, with its default."""
    presets: dict[str, Rules]
    keep_days: int
    """How long what nobody uses is kept. 0 is for ever."""


class _QrText(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=300)]


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    if not request.app[SERVICES].database.reachable:
        return web.Response(status=503, text="the database cannot be reached\n")
    return web.Response(text="ok\n")


@routes.get("/api/site")
async def site(request: web.Request) -> web.Response:
    config = request.app[SERVICES].config
    try:
        asked_locally = addresses.is_loopback(request.url.host or "")
    except ValueError:
        raise Refusal("bad_message", cause="`Host` names no host") from None
    origin = addresses.share_origin(config) if asked_locally or config.public_url else None
    return reply(Site(origin, asked_locally and origin is None, asdict(DEFAULT), PRESETS, config.keep_days))


@routes.post("/api/qr")
async def qr_code(request: web.Request) -> web.Response:
    """A POST, because the text may be a private link, and proxies log URLs."""
    services, wanted = request.app[SERVICES], await read_body(request, _QrText)
    services.admit_visitor(request)
    return reply({"image": await services.workers.visitors.call(qr_image, wanted.text)})


FEATURE = Feature(
    routes=routes,
    pages={
        "/": Page("start/main.js", ("lib/tile", "room/room", "start/start"), leads_to="/t/{code}"),
        "/rules": Page("rules/main.js", ("lib/tile", "room/room", "rules/rules"), preview=_RULES_PREVIEW),
    },
    message_types={"Site": Site},
)
