"""The pages, their files and their messages."""

import asyncio
import gzip
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from string import Template

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from okey101.locales import LANGUAGES, messages
from okey101.rules.refusal import Refusal
from okey101.server.feature import Page

WEB = Path(__file__).parents[1] / "web"

# Not left to `mimetypes`, which on Windows can call a script plain text.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def routes(pages: Mapping[str, Page]) -> list[web.RouteDef]:
    """A route for each file, so that no request's text ever becomes a path."""
    files = {
        f"/static/{path.relative_to(WEB).as_posix()}": path
        for path in WEB.rglob("*")
        if path.suffix in _TYPES
    }
    files["/manifest.webmanifest"] = WEB / "manifest.webmanifest"
    return [
        *(web.get(url, _file(path)) for url, path in files.items()),
        *(web.get(url, _page(page)) for url, page in pages.items()),
        web.get("/locales/{language}/{areas}", _locale),
    ]


def page_html(page: Page) -> str:
    links = (f'<link rel="stylesheet" href="/static/{name}.css">' for name in ("lib/base", *page.styles))
    return Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8")).substitute(
        viewport="width=device-width, initial-scale=1" + ("" if page.docked else ", viewport-fit=cover"),
        colour="#0b3626" if page.docked else "#15573f",
        title=page.title,
        styles="\n    ".join(links),
        script=page.script,
    )


def _page(page: Page) -> Handler:
    body = page_html(page).encode()

    async def send(request: web.Request) -> web.Response:
        return _cacheable(request, body, "text/html; charset=utf-8")

    return send


def _file(path: Path) -> Handler:
    async def send(request: web.Request) -> web.Response:
        return _cacheable(request, await asyncio.to_thread(path.read_bytes), _TYPES[path.suffix])

    return send


async def _locale(request: web.Request) -> web.Response:
    language = next((each for each in LANGUAGES if each == request.match_info["language"]), None)
    if language is None:
        raise Refusal("not_found")
    areas = dict.fromkeys(request.match_info["areas"].split(","))
    found = {f"{area}.{key}": text for area in areas for key, text in messages(language, area).items()}
    return _cacheable(request, msgspec.json.encode(found), "application/json")


def _cacheable(request: web.Request, body: bytes, content_type: str) -> web.Response:
    """Browsers ask every time, so an upgrade shows at once, but fetch only what has changed."""
    tag = f'W/"{zlib.crc32(body):08x}"'
    headers = {
        "Content-Type": content_type,
        "Cache-Control": "no-cache",
        "ETag": tag,
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=_compressed(body), headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=body, headers=headers)


@lru_cache(maxsize=256)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body)
