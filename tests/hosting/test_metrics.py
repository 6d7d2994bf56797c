from prometheus_client.parser import text_string_to_metric_families

from tests.seated import discard, moves_made, seated
from tests.servers import Server


async def scrape(guests, server):
    async with guests.session.get(f"{server.url}/metrics") as response:
        assert response.content_type == "text/plain"
        families = text_string_to_metric_families(await response.text())
    return {sample.name: sample.value for family in families for sample in family.samples}


async def test_metrics_are_off_unless_asked_for(server, guests):
    async with guests.session.get(f"{server.url}/metrics") as response:
        assert response.status == 404


async def test_metrics_count_tables_sockets_moves_and_bots(tmp_path, guests):
    with Server(tmp_path, env={"OKEY101_METRICS": "1"}) as server:
        first, second = await seated(guests, [server] * 2, ["A", None, "C", "D"])
        await first.do("play", **discard(first))
        await second.until(lambda: second.can, patience=180)
        found = await scrape(guests, server)
    assert (found["okey101_tables"], found["okey101_sockets"]) == (1, 2)
    assert found["okey101_moves_total"] == moves_made(second) <= found["okey101_commit_seconds_count"]
    assert found["okey101_bot_seconds_count"] >= moves_made(second) - 1 >= 2
    assert found["okey101_bot_seconds_sum"] > 0 and found["okey101_overdue_turns"] in (0, 1)
