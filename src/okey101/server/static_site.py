"""Serves the game that needs no server, as `make site` built it, for `--site`."""

import asyncio
from pathlib import Path

from aiohttp import web

from okey101.rules.refusal import Refusal
from okey101.server.files import TYPES, file_reply
from okey101.server.page_html import CONTENT_POLICY

ADDRESS = "/offline/"
SITE_POLICY = CONTENT_POLICY.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")


def is_site(folder: Path) -> bool:
    return (folder / "sw.js").is_file() and any(folder.glob("engine-*/worker.js"))


def check_site(folder: Path) -> None:
    if not is_site(folder):
        raise Refusal("not_a_site", path=str(folder))


def routes(folder: Path) -> list[web.RouteDef]:
    async def serve(request: web.Request) -> web.Response:
        return await asyncio.to_thread(_reply, folder, request)

    return [web.get(ADDRESS.rstrip("/") + "{path:(/.*)?}", serve)]


def _reply(folder: Path, request: web.Request) -> web.Response:
    """The request's text never becomes a path. The folder is listed each time, as it may be built anew."""
    files = {f"/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*.*")}
    path = request.match_info["path"]
    if f"{path}/index.html" in files:
        raise web.HTTPFound(request.rel_url.with_path(f"{request.path}/").with_query(request.query))
    file = files.get(f"{path}index.html" if path.endswith("/") else path)
    if file is None or file.suffix not in TYPES:
        raise web.HTTPNotFound
    response = file_reply(request, file.name, file.read_bytes())
    response.headers["Content-Security-Policy"] = SITE_POLICY
    return response
