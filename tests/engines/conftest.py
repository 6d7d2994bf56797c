from pathlib import Path

import pytest
from aiohttp import web

from okey101.app import run
from okey101.app.application import create_app
from tests.engines import firefox, webkit

WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")


@web.middleware
async def add_watch(request, handler):
    """Puts watch.js first in every page, as a file of the site's own so that the content policy holds."""
    if request.path == "/watch.js":
        return web.Response(text=WATCH, content_type="text/javascript")
    if "text/html" not in request.headers.get("Accept", ""):
        return await handler(request)
    uncompressed = request.headers.copy()
    uncompressed["Accept-Encoding"] = "identity"
    response = await handler(request.clone(headers=uncompressed))
    if response.content_type == "text/html":
        response.body = response.body.replace(b"<head>", b'<head><script src="/watch.js"></script>')
    return response


@pytest.fixture(scope="session", params=[webkit, firefox], ids=["webkit", "firefox"])
def browser(request, tmp_path_factory):
    with request.param.launch(tmp_path_factory.mktemp("browser")) as launched:
        yield launched


@pytest.fixture
def site(browser, new_server, monkeypatch):
    """A server of the test's own. Its new port and database make the browser a newcomer."""

    def watched_app(services):
        app = create_app(services)
        app.middlewares.insert(0, add_watch)
        return app

    monkeypatch.setattr(run, "create_app", watched_app)
    with new_server() as server:
        yield server
        browser.visit("about:blank")
