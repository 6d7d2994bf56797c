"""Whoever has not finished today's deal gets none of its tiles, and nobody's play."""

import re
from itertools import product

import pytest

from tests.clubs.friends import request
from tests.daily.playing import deal, play_out

pytestmark = pytest.mark.usefixtures("known_deal", "no_queued_work")

TILE_OR_SEED = re.compile(r'"(red|yellow|blue|black)\d+"|"(moves|seed|verdicts)"')


def api_routes(server):
    """The method and the pattern of each. Pages and files are the same for all, and read no table."""
    routes = {(route.method, route.resource.canonical) for route in server.app.router.routes()}
    return sorted(
        (method, path)
        for method, path in routes
        if path.startswith("/api/") and path != "/api/schema.json" and method != "HEAD"
    )


@pytest.mark.parametrize("who", ["nobody", "player", "in mid-hand"])
async def test_no_route_gives_a_tile(new_server, new_device, who):
    with new_server(guesses_per_minute=10_000) as server:
        ayse, other = await new_device(server, "Ayşe"), await new_device(server)
        token = (await ayse.join(await deal(ayse))).token
        codes = [(await play_out(ayse))["code"]]
        clubs = []
        if who != "nobody":
            await other.become("Bora")
            clubs = [(await other.api("/api/clubs", request(title="Salı", name="Bora")))["code"]]
        if who == "in mid-hand":
            codes.append(await deal(other))
        assert TILE_OR_SEED.search(
            await (await ayse.session.get(f"{server.url}/api/tables/{codes[0]}/records")).text()
        )

        answered, put_off = set(), set()
        for (method, pattern), code, source in product(api_routes(server), codes + clubs, codes):
            values = {"code": code, "source": source, "which": "past" if code == source else "unfinished"}
            path = re.sub(r"\{(\w+)\}", lambda blank, values=values: values.get(blank[1], "1"), pattern)
            bodies = [
                {},
                {"hand": 1, "seat": 0},
                {"name": "Ayşe", "reason": "cheating"},
                {"tokens": [{"code": source, "token": token}]},
                {"code": source, "hand": 1, "move": 0},
            ]
            # These would make the caller someone else.
            if (method, pattern) in {
                ("POST", f"/api/{end}") for end in ("player", "player/sign-out", "daily")
            }:
                continue
            for body in bodies if method == "POST" else [None]:
                async with other.session.request(method, server.url + path, json=body) as response:
                    assert response.status < 500, path
                    assert not TILE_OR_SEED.search(await response.text()), path
                    if response.ok:
                        answered.add((pattern, code))
                    elif "daily_not_finished" in await response.text():
                        put_off.add(pattern.rpartition("/")[2])
        assert ("/api/daily", codes[0]) in answered
        assert put_off >= {"{code}", "records", "{hand}", "reviews", "retries"}
        assert [each for each, code in answered if "{code}" in each and code == codes[0]] == []
        assert [each for each, _ in answered if "proposals" in each] == []
        assert (await other.knock(codes[0], token=token)).turned_away["error"] == "no_such_table"


async def test_finishing_opens_the_others_ended_hands_but_none_in_play(server, new_device):
    ayse, bora, can = [await new_device(server, name) for name in ("Ayşe", "Bora", "Can")]
    ended, in_play = (await play_out(ayse))["code"], await deal(can)
    assert await bora.error(f"/api/tables/{ended}/hands/1") == "daily_not_finished"
    await play_out(bora)
    assert (await bora.api(f"/api/tables/{ended}/records"))["moves"]
    await bora.api(f"/api/tables/{ended}/hands/1")
    await bora.api(f"/api/tables/{ended}/reviews", {"hand": 1, "seat": 0})
    assert await bora.error(f"/api/tables/{in_play}/hands/1") == "hand_not_ended"
    assert (await bora.knock(in_play)).turned_away["error"] == "no_such_table"
