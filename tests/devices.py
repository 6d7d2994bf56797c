"""Devices that are players, each with a cookie jar of its own or a key, on real sockets."""

import asyncio
import json

import aiohttp
import pytest

from tests.clients import PATIENCE, Client


class Device:
    def __init__(self, server, key=None):
        self.server, self.clients = server, []
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self.session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True), headers=headers)

    @property
    def secret(self):
        (cookie,) = self.session.cookie_jar
        return cookie.value

    async def ask(self, path, body=None, **options):
        """The answer, whatever it is. `self.response` has its status and headers."""
        method = "GET" if body is None else "POST"
        async with self.session.request(method, self.server.url + path, json=body, **options) as response:
            self.response = response
            return json.loads(await response.read())

    async def api(self, path, body=None):
        answer = await self.ask(path, body)
        assert self.response.ok, answer
        return answer

    async def error(self, path, body=None, **options):
        return (await self.ask(path, body, **options)).get("error")

    async def become(self, name):
        self.id = (await self.api("/api/player", {"name": name}))["player"]["id"]
        return self

    async def name(self):
        player = (await self.api("/api/player"))["player"]
        return player and player["name"]

    async def code(self, kind):
        return (await self.api("/api/player/codes", {"kind": kind}))["code"]

    async def sign_in(self, code, **more):
        me = await self.api("/api/player/sign-in", {"code": code} | more)
        self.id = me["player"]["id"]
        return me

    async def matches(self, which="unfinished"):
        return (await self.api(f"/api/player/matches/{which}"))["matches"]

    async def codes(self, which="unfinished"):
        return [match["table"]["code"] for match in await self.matches(which)]

    async def knock(self, code, kind="tables", **hello):
        client = Client(await self.session.ws_connect(f"{self.server.url}/api/{kind}/{code}/socket"))
        self.clients.append(client)
        await client.websocket.send_json({"type": "hello"} | hello)
        await client.until(lambda: client.state or client.turned_away)
        return client

    async def join(self, code, **hello):
        client = await self.knock(code, **hello)
        assert client.turned_away is None
        await client.until(lambda: not client.state["you"] or client.room["seats"][client.seat]["online"])
        return client

    async def host(self, bots=None, private_chat=False, **settings):
        body = {
            "name": await self.name(),
            "settings": {"pace": "instant", "hands": 1} | settings,
            "bots": bots,
        }
        return await self.join((await self.api("/api/tables", body | {"private_chat": private_chat}))["code"])

    async def sit(self, code, seat):
        client = await self.join(code)
        await client.do("sit", seat=seat, name=await self.name())
        return client

    async def wait(self, **wish):
        return await self.api("/api/queue", wish)

    async def until(self, path, condition):
        """For what a job does."""
        async with asyncio.timeout(PATIENCE):
            while not condition(answer := await self.ask(path)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return answer

    async def close(self):
        for client in self.clients:
            await client.websocket.close()
            await client.reader
        await self.session.close()


@pytest.fixture
async def new_device():
    """Makes a device on a server. With a name, it is a new player."""
    made = []

    async def make(server, name=None, key=None):
        made.append(device := Device(server, key))
        return await device.become(name) if name else device

    yield make
    for device in made:
        await device.close()


@pytest.fixture
def either_server(new_server, database):
    """A server for one test, on each kind of database."""
    with new_server(database=database) as running:
        yield running
