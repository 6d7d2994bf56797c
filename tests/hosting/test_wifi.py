"""Opening a running server to the Wi-Fi."""

import asyncio
import socket
import subprocess
import sys
from types import SimpleNamespace

import aiohttp
import pytest

from tests.databases import eventually
from tests.hosting.adapters import BRIDGE, VPN, WIFI, origin_at, plug_in, printed_links, starter_key
from tests.servers import Server


@pytest.fixture
def home(new_server, monkeypatch):
    plug_in(monkeypatch, BRIDGE, VPN, WIFI, default=VPN)
    with new_server(proxies=1, guesses_per_minute=2) as running:
        yield running


async def press(guests, server, key=None):
    body = {"key": starter_key(server) if key is None else key}
    async with guests.session.post(f"{server.url}/api/wifi", json=body) as response:
        return response.status, await response.json()


async def site_at(guests, origin, **headers):
    """None if nothing listens there."""
    try:
        async with guests.session.get(f"{origin}/api/site", headers=headers) as response:
            return await response.json()
    except aiohttp.ClientConnectionError:
        return None


async def test_a_friend_joins_the_table_that_was_there_before_the_press(home, guests):
    host, wifi = await guests.host(home), origin_at(WIFI, home)
    assert home.api("/api/site")["hosting"] == {"addresses": [], "wifi": "closed", "tunnel": None}
    assert await site_at(guests, wifi) is None

    status, site = await press(guests, home)
    assert (status, site["share_origin"], site["local_only"]) == (200, wifi, False)
    assert [each["adapter"] for each in site["hosting"]["addresses"]] == ["wlan0", "tun0", "docker0"]
    for each in site["hosting"]["addresses"]:
        assert await site_at(guests, each["origin"])
    friend = await guests.knock(SimpleNamespace(url=wifi), host.room["code"], origin=wifi)
    await friend.do("sit", seat=1, name="Ali")
    await host.until(lambda: host.room["seats"][1])


async def test_pressing_again_changes_nothing(home, guests):
    first, second = await asyncio.gather(press(guests, home), press(guests, home))
    assert first[0] == second[0] == 200
    assert await press(guests, home) == (200, home.api("/api/site"))


@pytest.mark.parametrize("key", ["", "ş", "x" * 43])
async def test_coming_from_loopback_is_not_enough(home, guests, key):
    status, answer = await press(guests, home, key)
    assert (status, answer["error"]) == (403, "not_starter")
    assert await site_at(guests, origin_at(WIFI, home)) is None
    assert starter_key(home) not in str(home.api("/api/site"))


async def test_a_server_with_a_public_url_has_no_key(new_server, guests):
    with new_server(public_url="https://okey.example") as server:
        assert (await press(guests, server, ""))[0] == 403
        assert server.api("/api/site")["hosting"] is None


async def test_only_this_computer_is_told_its_adapters(home, guests):
    await press(guests, home)
    friend = await site_at(guests, origin_at(WIFI, home), Host="127.0.0.1")
    assert (friend["hosting"], friend["share_origin"], friend["local_only"]) == (None, None, False)
    assert (await site_at(guests, home.url, **{"X-Forwarded-For": "198.51.100.1"}))["hosting"] is None


async def test_no_header_changes_the_address_of_someone_on_the_wifi(home, guests):
    await press(guests, home)
    statuses = []
    for number in range(3):
        headers = dict.fromkeys(("X-Forwarded-For", "Cf-Connecting-IP"), f"198.51.100.{number}")
        async with guests.session.get(f"{origin_at(WIFI, home)}/api/tables/AAAAAA", headers=headers) as reply:
            statuses.append(reply.status)
    assert statuses == [404, 404, 429]


async def test_a_restart_closes_the_wifi_and_ends_the_key(home, guests):
    old_key = starter_key(home)
    home.api("/api/wifi", {"key": old_key})
    home.stop()
    home.start()
    assert (await press(guests, home, old_key))[0] == 403
    assert await site_at(guests, origin_at(WIFI, home)) is None
    assert (await press(guests, home))[1]["share_origin"] == origin_at(WIFI, home)


@pytest.mark.parametrize("adapters", [(), (BRIDGE,)])
async def test_without_a_network_it_says_so(home, guests, monkeypatch, adapters):
    plug_in(monkeypatch, *adapters)
    assert (await press(guests, home))[1]["error"] == "no_network"


async def test_a_taken_port_is_named_and_only_the_wifis_matters(home, guests):
    with socket.create_server(("127.0.0.2", home.port)):
        _, answer = await press(guests, home)
    assert (answer["error"], answer["details"]) == (
        "wifi_port_busy",
        {"host": "127.0.0.2", "port": home.port},
    )
    assert await site_at(guests, origin_at(VPN, home)) is None
    with socket.create_server(("127.0.0.3", home.port)):
        _, site = await press(guests, home)
    assert [each["adapter"] for each in site["hosting"]["addresses"]] == ["wlan0", "docker0"]


async def test_a_new_address_stays_closed_until_the_next_press(home, guests, monkeypatch):
    await press(guests, home)
    cafe = "wlan0", "127.0.0.5/24"
    plug_in(monkeypatch, BRIDGE, cafe, default=cafe)
    site = home.api("/api/site")
    assert (site["local_only"], site["hosting"]["wifi"]) == (True, "closed")
    assert await site_at(guests, origin_at(cafe, home)) is None
    assert (await press(guests, home))[1]["share_origin"] == origin_at(cafe, home)


async def test_the_command_prints_its_plain_address_first_and_opens_the_starters_link(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    server = Server(tmp_path, env={"BROWSER": str(browser)})
    flags = ["--port", str(server.port), "--database", server.database]
    with server.log.open("wb") as log:
        command = [sys.executable, "-m", "okey101", *flags]
        server.process = subprocess.Popen(command, stdout=log, stderr=log, env=server.env)  # noqa: ASYNC220
    try:
        await eventually(lambda: opened.exists() and opened.read_text())
    finally:
        server.stop()
    plain, own = printed_links(server)
    assert (plain, own) == (server.url, opened.read_text().strip())
    assert own.startswith(f"{server.url}/#starter=")
