"""The files in `web/`, those packed from them, and how long a browser may keep each."""

import gzip
from functools import lru_cache
from pathlib import Path, PurePosixPath
from threading import Lock

from aiohttp import web

from okey101.server.feature import Page
from okey101.server.packing.pack import Pack, pack
from okey101.server.packing.paths import Read, version

WEB = Path(__file__).parents[1] / "web"

# Not left to `mimetypes`, which on Windows can call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".txt": "text/plain; charset=utf-8",
}


class Packs:
    """A page is packed when it is first asked for, which keeps the start quick, and again after an edit."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._made: dict[Page, tuple[Pack, dict[Path, int]]] = {}

    def of(self, page: Page) -> Pack:
        """It reads the disk, so call it off the event loop."""
        with self._lock:
            if page not in self._made or not all(map(_is_unchanged, self._made[page][1].items())):
                self._made[page] = self._make(page)
            return self._made[page][0]

    def _make(self, page: Page) -> tuple[Pack, dict[Path, int]]:
        edited_at: dict[Path, int] = {}

        def read(path: str) -> bytes:
            file = self._folder / path
            edited_at[file] = file.stat().st_mtime_ns
            return file.read_bytes()

        return pack_page(page, read), edited_at


def pack_page(page: Page, read: Read) -> Pack:
    return pack(page.script, [f"{name}.css" for name in ("lib/base", "lib/dialog", *page.styles)], read)


def _is_unchanged(seen: tuple[Path, int]) -> bool:
    file, edited_at = seen
    return file.exists() and file.stat().st_mtime_ns == edited_at


def file_reply(request: web.Request, name: str, body: bytes) -> web.Response:
    """A browser keeps for good what it asked for by its version. It asks about all else each time, so an
    upgrade shows at once, and fetches only what has changed."""
    current, suffix = version(body), PurePosixPath(name).suffix
    is_versioned = request.query.get("v") == current
    headers = {
        "Content-Type": TYPES[suffix],
        "Cache-Control": "max-age=31536000, immutable" if is_versioned else "no-cache",
        "ETag": f'W/"{current}"',
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=body, headers=headers)
    # Each table's HTML has its own address in it, and would push the large files out of the cache.
    compressed = gzip.compress(body) if suffix == ".html" else _compressed(body)
    return web.Response(body=compressed, headers=headers | {"Content-Encoding": "gzip"})


@lru_cache(maxsize=256)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
