import asyncio

from tests.pads.entries import create_pad, example, open_pad
from tests.postgres import Postgres
from tests.seated import discard, moves_made, pause_is_over, seated


async def health(guests, server):
    async with guests.session.get(f"{server.url}/healthz") as response:
        return response.status


async def test_a_crash_of_postgresql_pauses_play_with_a_message_and_loses_nothing(new_server, guests):
    with Postgres() as postgres:
        database = postgres.new_database()
        with new_server(database=database) as one, new_server(database=database) as other:
            players = first, second, _, _ = await seated(guests, [one, other] * 2, clock=90)
            code, token = create_pad(one)
            keeper, watcher = await open_pad(guests, one, code, token), await open_pad(guests, other, code)
            alone = await guests.join(one, one.api("/api/tables", {"name": "Away"})["code"])
            await first.do("play", **discard(first))
            await second.until(lambda: second.can)
            deadline = second.state["deadline"]

            postgres.stop(crash=True)
            for player in (*players, alone):
                await player.until(lambda told=player: told.turned_away)
                assert "play is paused" in player.turned_away["message"]
            entry = {"id": "entry", "hand": 1, "entries": example()}
            assert (await second.move("draw"))["error"] == "storage_unavailable"
            assert (await keeper.request("write_hand", **entry))["error"] == "storage_unavailable"
            assert (await guests.knock(one, first.room["code"])).turned_away["error"] == "storage_unavailable"
            assert await health(guests, one) == 503

            await asyncio.to_thread(postgres.start)
            for player in players:
                await player.until(lambda p=player: p.state["deadline"] > deadline and pause_is_over(p))
                assert moves_made(player) == 1
            await alone.until(lambda: pause_is_over(alone))
            await keeper.do("write_hand", **entry)
            await watcher.until(lambda: watcher.state["pad"]["totals"] == [-101, 24, 10, 202])
            await asyncio.gather(*(player.play_match() for player in players))
            assert await health(guests, one) == 200
