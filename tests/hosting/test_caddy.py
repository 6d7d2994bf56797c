"""`deploy/Caddyfile` under the real Caddy, on 127.0.0.1 and with a certificate of its own making."""

import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from tests.clients import Guests
from tests.servers import Server, free_port

pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).parents[2] / "deploy/Caddyfile"
ON_LOOPBACK_ALONE = f"""{{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}}
import "{SAMPLE}"
"""


def wait_for_https(caddy, port, authority):
    """Gives a context that trusts only Caddy's own authority."""
    give_up = time.monotonic() + 60
    while caddy.poll() is None and time.monotonic() < give_up:
        try:
            trust = ssl.create_default_context(cafile=authority)
            with socket.create_connection(("127.0.0.1", port), 5) as plain:
                trust.wrap_socket(plain, server_hostname="127.0.0.1").close()
            return trust
        except OSError:
            time.sleep(0.05)
    return None


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    program = shutil.which("caddy")
    assert program, "Install caddy, as `make engines` does"
    folder, port = tmp_path_factory.mktemp("caddy"), free_port()
    (folder / "Caddyfile").write_text(ON_LOOPBACK_ALONE)
    public = {"OKEY101_PUBLIC_URL": f"https://127.0.0.1:{port}"}
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    flags = "--proxies", "1", "--metrics", "--guesses-per-minute", "2"
    with Server(folder, *flags, env=public) as server, (folder / "caddy.log").open("wb") as log:
        environment = public | folders | {"OKEY101_PORT": str(server.port)}
        caddy = subprocess.Popen([program, "run"], cwd=folder, env=environment, stdout=log, stderr=log)
        try:
            trust = wait_for_https(caddy, port, folder / "caddy/pki/authorities/local/root.crt")
            assert trust, (folder / "caddy.log").read_text()
            yield SimpleNamespace(url=public["OKEY101_PUBLIC_URL"], trust=trust, server=server)
        finally:
            caddy.kill()
            caddy.wait()


def session_from(address, site):
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=site.trust, local_addr=(address, 0)))


async def test_a_hand_is_played_over_https(site):
    async with session_from("127.0.0.1", site) as session:
        session.headers["Origin"] = site.url
        player = await Guests(session).host(site, bots=["novice"] * 3)
        await player.play_match()
        await player.websocket.close()
        await player.reader
    assert len(player.room["sheet"]) == 1


async def test_invitations_and_cookies_are_for_https_and_the_metrics_are_hidden(site):
    async with session_from("127.0.0.1", site) as session:
        assert (await (await session.get(f"{site.url}/api/site")).json())["share_origin"] == site.url
        assert "Secure" in (await session.post(f"{site.url}/api/player", json={})).headers["Set-Cookie"]
        assert (await session.get(f"{site.url}/metrics")).status == 404
        assert (await session.get(f"{site.server.url}/metrics")).status == 200


async def test_each_visitor_has_their_own_limits_whatever_they_claim(site):
    statuses = []
    for number, address in enumerate(["127.0.0.11"] * 3 + ["127.0.0.12"]):
        async with session_from(address, site) as session:
            headers = {"X-Forwarded-For": f"198.51.100.{number}"}
            statuses.append((await session.get(f"{site.url}/api/tables/AAAAAA", headers=headers)).status)
    assert statuses == [404, 404, 429, 404]
