import subprocess
import sys

import aiohttp
import pytest

from okey101.app.features import MESSAGE_TYPES, PAGES
from okey101.live.tokens import identify
from okey101.server.files import WEB
from tools.page_types import TARGET, declarations


@pytest.mark.parametrize("route", PAGES)
async def test_every_page_comes_with_the_strict_policy(server, guests, route):
    async with guests.session.get(server.url + route.format(code="ABCDEF")) as response:
        policy = response.headers["Content-Security-Policy"]
    assert response.status == 200
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy


def test_no_page_turns_text_into_markup():
    sinks = ("innerHTML", "outerHTML", "insertAdjacentHTML", "document.write", "createContextualFragment")
    scripts = {path: path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}
    assert len(scripts) > 20
    assert [path.name for path, text in scripts.items() if any(sink in text for sink in sinks)] == []


async def test_a_script_has_its_type_and_is_sent_again_only_when_changed(server, guests):
    url = f"{server.url}/static/lib/dom.js"
    async with guests.session.get(url) as first:
        assert (first.content_type, first.headers["Content-Encoding"]) == ("text/javascript", "gzip")
    async with guests.session.get(url, headers={"If-None-Match": first.headers["ETag"]}) as second:
        assert second.status == 304


@pytest.mark.parametrize(
    "path", ["/static/..%2F__init__.py", "/locales/xx/common", "/locales/en/..%2Ftr%2Fcli"]
)
async def test_only_the_pages_own_files_are_served(server, guests, path):
    async with guests.session.get(server.url + path) as response:
        assert response.status == 404 or await response.text() == "{}"


async def test_another_sites_page_can_open_neither_a_socket_nor_a_table(server, guests):
    code, foreign = (await guests.host(server)).room["code"], "http://elsewhere.example"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await guests.knock(server, code, origin=foreign)
    async with guests.session.post(
        f"{server.url}/api/tables", json={"name": "A"}, headers={"Origin": foreign}
    ) as reply:
        assert (await reply.json())["error"] == "bad_origin"
    assert (await guests.knock(server, code, origin=server.url)).state


async def test_tokens_are_stored_hashed(tmp_path, new_server, guests):
    with new_server() as server:
        host = await guests.host(server)
        await host.do("chat", phrase="hello")
    written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert identify(host.token).encode() in written
    assert host.token.encode() not in written


@pytest.mark.parametrize(("language", "words"), [("en", "is in use"), ("tr", "--port")])
def test_a_busy_port_gets_a_message(server, tmp_path, language, words):
    flags = ["--port", str(server.port), "--database", f"sqlite:///{tmp_path}/second.db", "--lang", language]
    command = [sys.executable, "-m", "okey101", "serve", "--no-browser", *flags]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (second.returncode, second.stderr.count("\n")) == (2, 1)
    assert str(server.port) in second.stderr and words in second.stderr


def test_the_pages_types_and_the_published_schema_follow_the_servers(server):
    assert TARGET.read_text(encoding="utf-8") == declarations(MESSAGE_TYPES), "Run python -m tools.page_types"
    assert server.api("/api/schema.json")["$defs"].keys() >= MESSAGE_TYPES.keys()
