"""Routes about the installation as a whole."""

from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct, json
from msgspec.structs import asdict

from okey101.rules.options import DEFAULT, PRESETS
from okey101.server import addresses
from okey101.server.replies import read_body, reply
from okey101.server.schema import MESSAGE_TYPES
from okey101.server.services import SERVICES
from okey101.server.site import Site

routes = web.RouteTableDef()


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
    asked_locally = addresses.is_loopback(request.url.host or "")
    origin = addresses.share_origin(config) if asked_locally or config.public_url else None
    return reply(Site(origin, asked_locally and origin is None, asdict(DEFAULT), PRESETS))


@routes.post("/api/qr")
async def qr_code(request: web.Request) -> web.Response:
    """A POST, because the text may be a private link, and proxies log URLs."""
    limits = request.app[SERVICES].limits
    limits.solves.spend(limits.address(request))
    # Choosing the best of the eight masks would hold up the event loop for tens of milliseconds.
    code = segno.make_qr((await read_body(request, _QrText)).text, mask=2)
    return reply({"image": code.svg_data_uri(scale=6, light="white")})


@routes.get("/api/schema.json")
async def schema(_: web.Request) -> web.Response:
    schemas, definitions = json.schema_components(MESSAGE_TYPES.values())
    return reply({"$defs": dict(zip(MESSAGE_TYPES, schemas, strict=True)) | definitions})
