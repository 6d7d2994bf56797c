"""A client of the protocol of release 25bebdc. It imports nothing of ours, and must never change."""

import hashlib
from itertools import count

import aiohttp

SEED = "5a" * 32


async def play_match(url):
    """Plays a match of one hand against bots, with each kind of exchange. Gives all that the socket got."""
    messages, ids, table = [], count(), {}

    async def read():
        messages.append(message := await socket.receive_json(timeout=120))
        if message["type"] == "state":
            assert message["version"] >= table.get("version", 0)
            table.update(message)
        return message

    async def send(kind, **fields):
        request = {"type": kind, "id": f"id{next(ids)}", **fields}
        await socket.send_json(request)
        while (reply := await read()).get("id") != request["id"]:
            pass
        assert reply["type"] != "done" or reply["version"] <= table["version"], (
            "The state comes before `done`"
        )
        return reply

    async def until(condition):
        while not condition():
            await read()

    async with aiohttp.ClientSession(url) as http:
        body = {"name": "Script", "settings": {"hands": 1, "pace": "instant"}}
        created = await (await http.post("/api/tables", json=body)).json()
        socket = await http.ws_connect(f"/api/tables/{created['code']}/socket")
        await socket.send_json({"type": "hello", "token": created["token"]})
        await socket.send_json({"type": "ping"})
        await send("chat", text="Merhaba")
        assert table["room"]["chat"][0]["text"] == "Merhaba"
        await send("start")
        await send("commit_seed", hand=1, hash=hashlib.shake_256(bytes.fromhex(SEED)).hexdigest(32))
        await send("reveal_seed", hand=1, seed=SEED)
        while True:
            await until(lambda: table["you"]["can"] or table["room"]["status"] == "finished")
            if table["room"]["status"] == "finished":
                break
            you = table["you"]
            move = {"do": "draw"} if "draw" in you["can"] else {"do": "discard", "tile": you["rack"][0]}
            moves = [{"seat": you["seat"], **move}]
            assert "melds" in await send("ask", question="melds")
            assert (await send("arrange", groups=[you["rack"][:3]], layout=""))["type"] == "worth"
            assert (await send("play", step=table["step"] - 1, moves=moves))["error"] == "stale"
            assert (await send("play", step=table["step"], moves=moves))["type"] == "done"
        assert table["room"]["totals"] == table["room"]["result"]["record"]["scores"]
        assert (await send("rematch"))["type"] == "done" and table["room"]["rematch"]
        await socket.close()
    return messages
