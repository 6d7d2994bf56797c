"""A player on a real socket, who knows only the protocol."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager

import aiohttp

from okey101.dealing.commitment import commitment

PATIENCE = 60


def with_changes(state, changes):
    """The next state, made as docs/protocol.md tells a client to."""
    merged = {part: state[part] | changes[part] for part in ("board", "room", "pad") if part in changes}
    state = state | changes | merged | {"type": "state"}
    if lines := state.pop("chat", None):
        state["room"] = state["room"] | {"chat": (state["room"]["chat"] + lines)[-40:]}
    return state


class Client:
    def __init__(self, websocket):
        self.websocket = websocket
        self.frames = []
        """Every text that the server sent."""
        self.state = self.room = self.welcome = self.turned_away = None
        self.closed = False
        self._replies = {}
        self._news = asyncio.Condition()
        self.reader = asyncio.create_task(self._read())

    @property
    def token(self):
        return self.welcome["token"]

    @property
    def seat(self):
        return self.state["you"]["seat"]

    @property
    def can(self):
        return self.state["you"]["can"]

    async def _read(self):
        async for frame in self.websocket:
            self.frames.append(frame.data)
            message = json.loads(frame.data)
            if message["type"] == "welcome":
                self.welcome = message
            elif message["type"] == "state":
                self.state, self.room = message, message.get("room", self.room)
            elif message["type"] == "changes":
                self.state = with_changes(self.state | ({"room": self.room} if self.room else {}), message)
                self.room = self.state.get("room")
            elif message.get("id"):
                self._replies[message["id"]] = message
            elif message["type"] == "refused":
                self.turned_away = message
            async with self._news:
                self._news.notify_all()
        self.closed = True
        async with self._news:
            self._news.notify_all()

    async def until(self, condition, patience=PATIENCE):
        async with asyncio.timeout(patience), self._news:
            await self._news.wait_for(lambda: condition() or self.closed)
        assert condition(), f"The socket closed: {self.turned_away}"

    async def request(self, kind, **fields):
        """The reply, whatever it is."""
        message = {"type": kind, "id": secrets.token_hex(6)} | fields
        await self.websocket.send_json(message)
        await self.until(lambda: message["id"] in self._replies)
        return self._replies.pop(message["id"])

    async def do(self, kind, **fields):
        reply = await self.request(kind, **fields)
        assert reply["type"] != "refused", reply
        return reply

    async def move(self, do, **fields):
        moves = [{"seat": self.seat, "do": do, **fields}]
        return await self.request("play", step=self.state["step"], moves=moves)

    async def give_seed(self):
        """Take part in the deal that is under way."""
        seed, hand = secrets.token_hex(32), self.room["hand"]
        if (await self.request("commit_seed", hand=hand, hash=commitment(seed)))["type"] == "done":
            await self.until(lambda: self.room["deal"]["stage"] != "commit")
            await self.request("reveal_seed", hand=hand, seed=seed)
        await self.until(lambda: self.room["status"] != "dealing")

    async def play_turn(self):
        """Draw, lay and add what the aids find, and discard."""
        if "draw" in self.can:
            assert (await self.move("draw"))["type"] == "done"
        if melds := (await self.do("ask", question="melds"))["melds"]:
            await self.move("lay", melds=melds)
        if moves := (await self.do("ask", question="adds"))["moves"]:
            await self.do("play", step=self.state["step"], moves=moves)
        assert (await self.move("discard", tile=self.state["you"]["rack"][-1]))["type"] == "done"

    async def play_match(self):
        def wanted():
            status = self.room["status"]
            unready = status == "scored" and not self.room["seats"][self.seat]["ready"]
            return status in ("dealing", "finished") or unready or self.can

        while self.room["status"] != "finished":
            await self.until(wanted)
            if self.room["status"] == "dealing":
                await self.give_seed()
            elif self.room["status"] == "scored":
                await self.do("ready", hand=self.room["hand"])
            elif self.can:
                await self.play_turn()


class Guests:
    """Opens clients, and closes them all at the end of a test."""

    def __init__(self, session):
        self.session = session
        self.clients = []
        self.hello = {}
        """More keys for each `hello` from now on."""

    async def knock(self, server, code, token=None, **options):
        """A client that has said hello, and may have been turned away."""
        client = Client(await self.session.ws_connect(f"{server.url}/api/tables/{code}/socket", **options))
        self.clients.append(client)
        await client.websocket.send_json({"type": "hello", "token": token} | self.hello)
        await client.until(lambda: client.state or client.turned_away)
        return client

    async def join(self, server, code, token=None):
        client = await self.knock(server, code, token)
        assert client.turned_away is None
        await client.until(lambda: not client.state["you"] or client.room["seats"][client.seat]["online"])
        return client

    async def host(self, server, bots=None, **settings):
        body = {"name": "Host", "settings": {"pace": "instant", "hands": 1} | settings, "bots": bots}
        async with self.session.post(f"{server.url}/api/tables", json=body) as response:
            created = await response.json()
        return await self.join(server, created["code"], created["token"])

    async def four(self, servers, **settings):
        """Four people in a lobby, spread over these servers."""
        players = [await self.host(servers[0], **settings)]
        for seat in (1, 2, 3):
            players.append(await self.join(servers[seat % len(servers)], players[0].room["code"]))
            await players[-1].do("sit", seat=seat, name=f"Seat {seat}")
        return players


@asynccontextmanager
async def open_guests():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        guests = Guests(session)
        try:
            yield guests
        finally:
            for client in guests.clients:
                await client.websocket.close()
                await client.reader
