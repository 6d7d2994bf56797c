"""The server's own pages, packed for a host that has only files."""

import posixpath

from msgspec import json
from msgspec.structs import asdict

from okey101.app.features import PAGES
from okey101.app.site_routes import Site
from okey101.live.tokens import CODE_LETTERS
from okey101.rules.options import DEFAULT, PRESETS
from okey101.server.feature import Page
from okey101.server.files import WEB, pack_page
from okey101.server.page_html import page_html, preview_tags
from okey101.server.static_site import SITE_POLICY

_ADDRESSES = "/rules", "/t/{code}", "/t/{code}/review", "/yazboz", "/can-i-open"
_PAGES = {
    "/": Page("standalone/start.js", PAGES["/"].styles),
    "/progress": Page("progress/main.js", ("room/room", "me/me")),
    **{address: PAGES[address] for address in _ADDRESSES},
}
_IN_PLACE_OF = {"lib/http.js": "standalone/http.js", "lib/socket.js": "standalone/socket.js"}
"""The modules that talk to a server, and those that talk to the engine instead."""
_ABOUT = "Botlara karşı 101 oyna, internetsiz de. Üyelik yok, reklam yok."
_POLICY = SITE_POLICY.partition("; frame-ancestors")[0]
"""That last rule holds only in a header, and browsers complain of it in a tag."""


def page_files(engine: str) -> dict[str, bytes]:
    """By path. Each page is the `index.html` of a folder: see `web/lib/address.js`."""
    site = Site(None, False, asdict(DEFAULT), PRESETS, 0)
    built = b"export const built = %s;" % json.encode(
        {"engine": engine, "site": site, "letters": CODE_LETTERS}
    )

    def read(path: str) -> bytes:
        return built if path == "standalone/built.js" else (WEB / _IN_PLACE_OF.get(path, path)).read_bytes()

    unpacked = (file for file in WEB.rglob("*") if file.suffix in (".css", ".png", ".svg", ".woff2"))
    files = {f"static/{file.relative_to(WEB).as_posix()}": file.read_bytes() for file in unpacked}
    files["static/lib/too-old.js"] = read("lib/too-old.js")
    for address, page in _PAGES.items():
        pack = pack_page(page, read)
        files |= {f"static/{path}": body for path, body in pack.files.items() if not path.endswith(".map")}
        path = posixpath.join(address.replace("/{code}", ""), "index.html").lstrip("/")
        root = "../" * path.count("/") or "./"
        tags = [
            f'<meta name="standalone" content="{root}">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            *preview_tags(Page(page.script, (), preview=("101 Okey", _ABOUT)), None, address),
        ]
        files[path] = page_html(page, pack, tags, root).encode()
    return files | {"manifest.webmanifest": _manifest()}


def _manifest() -> bytes:
    """The server's, with addresses that hold in any folder. Without an `id`, the folder's address is that."""
    manifest = json.decode((WEB / "manifest.webmanifest").read_bytes().replace(b'"/', b'"./'))
    del manifest["id"]
    return json.encode(manifest)
