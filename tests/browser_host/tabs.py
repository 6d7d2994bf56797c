"""The static site's host, run natively: tabs that share one store in memory."""

import asyncio
import json
from itertools import count

from okey101.browser.host import Host
from okey101.rules.refusal import Refusal


class MemoryStore:
    """Each call lets other tabs run first, as IndexedDB does."""

    def __init__(self):
        self.rows, self.notes, self.is_full = {}, {}, False

    async def read(self, code):
        await asyncio.sleep(0)
        return self.rows.get(code)

    async def write(self, text):
        await asyncio.sleep(0)
        if self.is_full:
            raise Refusal("device_is_full")
        row = json.loads(text)
        if row["version"] != json.loads(self.rows.get(row["code"], '{"version": 0}'))["version"] + 1:
            return False
        self.rows[row["code"]] = text
        return True

    async def table_versions(self):
        listed = (
            row for row in map(json.loads, self.rows.values()) if row["listed_in"] in ("unfinished", "past")
        )
        return json.dumps({row["code"]: row["version"] for row in listed})

    async def read_note(self, key):
        return self.notes.get(key)

    async def write_note(self, key, text):
        if self.is_full:
            raise Refusal("device_is_full")
        self.notes[key] = text


class Tab:
    _ids = count()

    def __init__(self, store, address):
        self.address, self.now = address, 1000.0
        self.heard, self.state = [], {}
        self.host = Host(store, self._hear, lambda: self.now)

    def _hear(self, text):
        self.heard.append(message := json.loads(text))
        if message["type"] == "state":
            self.state |= message

    async def send(self, kind, **fields):
        """Gives the last message that came."""
        await self.host.receive(self.address, json.dumps({"type": kind, "id": str(next(self._ids))} | fields))
        return self.heard[-1]

    async def run_bots(self):
        await self.host.wake()
        while self.host.wait() == 0:
            await self.host.wake()

    async def play_simply(self):
        """Draws or discards, if it is the person's turn."""
        board = self.state["board"]
        if self.state["room"]["status"] == "playing" and board["on_turn"] == 0:
            discard = {"do": "discard", "tile": self.state["you"]["rack"][0]}
            move = (discard if board["phase"] == "play" else {"do": "draw"}) | {"seat": 0}
            return await self.send("play", step=self.state["step"], moves=[move])
        return None

    async def play_to_the_end(self):
        while self.state["room"]["status"] != "finished":
            if self.state["room"]["status"] == "scored":
                await self.send("ready", hand=self.state["room"]["hand"])
            await self.run_bots()
            await self.play_simply()


async def at_table(store, code="ABCDEF", **settings):
    wanted = {
        "name": "Oyuncu",
        "settings": {"hands": 1, "pace": "instant"} | settings,
        "bots": ["greedy"] * 3,
    }
    store.notes.setdefault(f"new/{code}", json.dumps(wanted))
    tab = Tab(store, f"/api/tables/{code}/socket")
    await tab.send("hello")
    return tab
