"""`okey101 serve --share`, against a stand-in for cloudflared."""

import signal
from contextlib import contextmanager

import aiohttp
import pytest
from typer.testing import CliRunner

from okey101.cli import app
from okey101.server import tunnel
from tests.databases import eventually
from tests.hosting.cloudflared_stand_in import LINK, NO_INTERNET
from tests.hosting.tunnels import StandIn
from tests.servers import Server


@contextmanager
def sharing(folder, stand_in, *flags):
    with Server(folder, "--share", "--lang", "en", *flags, env={"PATH": stand_in.path}) as server:
        yield server


async def printed(server, text):
    await eventually(lambda: text in server.log.read_text())
    return server.log.read_text()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    stand_in = StandIn(folder := tmp_path_factory.mktemp("share"), "talkative")
    with sharing(folder, stand_in, "--guesses-per-minute", "2", "--metrics") as server:
        yield server, stand_in


@pytest.fixture
async def public(shared):
    await printed(shared[0], LINK)
    return shared


async def guess(url, client, claimed):
    """A wrong table code from the address `client`, whose headers name another."""
    headers = dict.fromkeys(("Cf-Connecting-IP", "X-Forwarded-For"), claimed)
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(client, 0))) as session,
        session.get(f"{url}/api/tables/AAAAAA", headers=headers) as response,
    ):
        return response.status


async def assert_plays_locally(server, guests):
    site = server.api("/api/site")
    assert (site["share_origin"], site["local_only"], site["hosting"]["tunnel"]) == (None, True, "failed")
    await (await guests.host(server)).do("chat", phrase="hello")


async def test_the_warning_comes_before_the_link(public):
    before, _ = public[0].log.read_text().split(f"Friends join at {LINK}\n")
    assert all(words in before for words in ("become public", "changes each time", "recovery code"))


async def test_a_friend_plays_through_the_link_that_invitations_have(public, guests):
    server, edge = public
    assert server.api("/api/site")["share_origin"] == LINK
    async with guests.session.get(f"{edge.url}/api/site") as response:
        site = await response.json()
    assert (site["share_origin"], site["hosting"]) == (LINK, None)
    host = await guests.host(server)
    friend = await guests.knock(edge, host.room["code"], origin=LINK)
    await friend.do("sit", seat=1, name="Ali")
    await host.until(lambda: host.room["seats"][1])


@pytest.mark.parametrize("origin", ["https://other-words.trycloudflare.com", LINK.replace("https", "http")])
async def test_only_the_links_own_pages_pass_the_origin_check(public, guests, origin):
    async with guests.session.post(
        f"{public[1].url}/api/player", json={}, headers={"Origin": origin}
    ) as reply:
        assert (await reply.json())["error"] == "bad_origin"


async def test_each_friend_has_their_own_limits(public):
    url = public[1].url
    assert [await guess(url, "127.0.0.11", f"198.51.100.{each}") for each in range(3)] == [404, 404, 429]
    assert await guess(url, "127.0.0.12", "127.0.0.11") == 404


async def test_cloudflares_header_is_not_believed_past_the_tunnel(public):
    url = public[0].url
    assert [await guess(url, "127.0.0.13", f"198.51.100.{each}") for each in range(3)] == [404, 404, 429]


async def test_cookies_previews_and_metrics_tell_the_link_from_this_computer(public, guests):
    server, edge = public
    for url, origin in ((edge.url, LINK), (server.url, server.url)):
        async with guests.session.post(f"{url}/api/player", json={}) as response:
            assert ("Secure" in response.headers["Set-Cookie"]) == (origin == LINK)
        async with guests.session.get(f"{url}/t/ABCDEF") as response:
            assert f'property="og:url" content="{origin}/t/ABCDEF"' in await response.text()
        async with guests.session.get(f"{url}/metrics") as response:
            assert response.status == (404 if origin == LINK else 200)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
async def test_the_tunnel_ends_with_the_server(tmp_path, ending):
    with sharing(tmp_path, stand_in := StandIn(tmp_path)) as server:
        await printed(server, LINK)
        assert not stand_in.has_ended()
        server.process.send_signal(ending)
        assert server.process.wait(30) == (-ending if ending == signal.SIGKILL else 0)
        await eventually(stand_in.has_ended)
    assert "failed" not in server.log.read_text()


async def test_without_cloudflared_it_says_how_to_get_it(tmp_path, guests):
    (stand_in := StandIn(tmp_path)).program.unlink()
    with sharing(tmp_path, stand_in) as server:
        assert "become public" not in await printed(server, "brew install cloudflared")
        await assert_plays_locally(server, guests)


async def test_a_cloudflared_that_cannot_run_is_reported(tmp_path, guests):
    (stand_in := StandIn(tmp_path)).program.write_bytes(b"\0 for another processor")
    with sharing(tmp_path, stand_in) as server:
        await printed(server, "Exec format error")
        await assert_plays_locally(server, guests)


async def test_the_address_in_an_error_is_not_taken_for_the_link(tmp_path, guests):
    with sharing(tmp_path, StandIn(tmp_path, "offline")) as server:
        assert "Friends join" not in await printed(server, f"cloudflared failed ({NO_INTERNET})")
        await assert_plays_locally(server, guests)


async def test_a_tunnel_that_dies_leaves_the_table_alone(tmp_path, guests):
    with sharing(tmp_path, stand_in := StandIn(tmp_path)) as server:
        await printed(server, LINK)
        host = await guests.host(server)
        stand_in.process.kill()
        await printed(server, "cloudflared failed")
        await host.do("chat", phrase="hello")
        await assert_plays_locally(server, guests)


@pytest.fixture
def news(monkeypatch):
    """What the tunnel of an impatient server in this process tells."""
    told, run = [], tunnel.Tunnel.run

    def run_and_note(self):
        self.tell = lambda *each: told.append(each)
        return run(self)

    monkeypatch.setattr(tunnel.Tunnel, "run", run_and_note)
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 5)
    return told


async def test_a_cloudflared_that_gives_no_link_is_ended(tmp_path, new_server, guests, monkeypatch, news):
    monkeypatch.setenv("PATH", (stand_in := StandIn(tmp_path, "silent")).path)
    with new_server(share=True) as server:
        await eventually(lambda: ("failed", "no link in 5 s") in news)
        await eventually(stand_in.has_ended)
        await assert_plays_locally(server, guests)


async def test_a_link_that_gets_no_connection_is_warned_of(tmp_path, new_server, monkeypatch, news):
    monkeypatch.setenv("PATH", StandIn(tmp_path, "blocked").path)
    with new_server(share=True):
        await eventually(lambda: len(news) == 3)
    assert [kind for kind, _ in news] == ["starting", "open", "unconnected"]
    assert "Failed to dial" in news[-1][1]


def test_it_does_not_go_with_a_public_url():
    flags = ["--share", "--public-url", "https://okey.example", "--lang", "en"]
    result = CliRunner().invoke(app, ["serve", *flags], env={"PATH": ""}, catch_exceptions=False)
    assert (result.exit_code, "cannot go with --public-url" in result.stderr) == (2, True)
