"""The web application: its routes, and what holds for every request."""

from functools import cache

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Raw, json

from okey101.app.features import FEATURES, MESSAGE_TYPES, PAGES
from okey101.rules.refusal import Refusal
from okey101.server import static_site
from okey101.server.limits import MESSAGE_BYTES
from okey101.server.page_html import CONTENT_POLICY
from okey101.server.pages import Pages
from okey101.server.replies import refusal_reply, reply
from okey101.server.services import SERVICES, Services
from okey101.storage.engine import StorageError

_PAGES = web.AppKey("pages", Pages)
_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def create_app(services: Services) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=MESSAGE_BYTES)
    app[SERVICES], app[_PAGES] = services, Pages(PAGES)
    app.add_routes([*app[_PAGES].routes(), web.get("/api/schema.json", _schema)])
    for feature in FEATURES:
        feature.set_up(app)
        app.add_routes(feature.routes)
    if services.config.site:
        app.add_routes(static_site.routes(services.config.site))
    if services.config.metrics:
        from okey101.app import metrics

        app.add_routes([metrics.route(app)])
    app.on_response_prepare.append(_add_headers)
    return app


async def _schema(_: web.Request) -> web.Response:
    return reply(_encoded_schema())


@cache
def _encoded_schema() -> Raw:
    schemas, definitions = json.schema_components(MESSAGE_TYPES.values())
    return Raw(json.encode({"$defs": dict(zip(MESSAGE_TYPES, schemas, strict=True)) | definitions}))


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _check_origin(request)
        if isinstance(request.match_info.http_exception, web.HTTPNotFound):
            return await request.app[_PAGES].not_found(request)
        return await handler(request)
    except (Refusal, StorageError) as error:
        response = refusal_reply(error)
        # After a body that could not be read, aiohttp closes the connection. The client must know.
        if request.content.exception():
            response.force_close()
        return response


def _check_origin(request: web.Request) -> None:
    """Browsers name the page that is asking. Other programs send no Origin, and act for nobody else."""
    origin, reach = request.headers.get("Origin"), request.app[SERVICES].reach
    own = [reach.public_origin_of(request)]
    if reach.entrances.of(request) != "tunnel":
        own += [f"http://{request.host}", f"https://{request.host}"]
    if origin is not None and origin.lower() not in (each.lower() for each in own if each):
        raise Refusal("bad_origin")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
