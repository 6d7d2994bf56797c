"""One try each, and what comes of it."""

import asyncio
import json

import pytest

from okey101.app.admin import open_admin
from okey101.daily import computing, store
from okey101.jobs import queue
from tests.cli.commands import run
from tests.daily.playing import SEED, clock_at, deal, dealt_at, play_out, throw_away
from tests.databases import rows_of, transaction


@pytest.fixture
def morning(new_server, database):
    with new_server(database=database, clock=clock_at("2027-03-10 09:00")) as server:
        yield server


async def test_all_get_one_deal_and_each_one_table_on_any_node(
    morning, new_server, new_device, no_queued_work
):
    with new_server(database=morning.database, clock=morning.clock) as other:
        keys = [morning.api("/api/player", {"name": name, "key": True})["key"] for name in ("Ayşe", "Bora")]
        devices = [await new_device(node, key=key) for key in keys for node in (morning, other) * 2]
        codes = await asyncio.gather(*map(deal, devices))
    assert codes == [codes[0]] * 4 + [codes[4]] * 4 and codes[0] != codes[4]
    assert dealt_at(morning, codes[0]) == dealt_at(morning, codes[4])
    assert await devices[0].codes() == [codes[0]]
    assert [job.key for job in rows_of(morning.database, queue.jobs, kind="daily_expert")] == ["2027-03-10"]


async def test_places_are_shared_keep_up_and_leave_out_the_banned(
    morning, new_device, known_deal, no_queued_work
):
    careless, ayse, bora = [await new_device(morning, name) for name in ("Can", "Ayşe", "Bora")]

    async def place(device):
        own = (await device.api("/api/daily"))["own"]
        return own["place"], own["players"]

    worst = await throw_away(careless)
    await deal(bora)
    assert (await place(careless), await place(bora)) == ((1, 1), (None, None))
    best, same = await play_out(ayse), await play_out(bora)
    assert best["score"] == same["score"] < worst["score"]
    assert [await place(each) for each in (ayse, bora, careless)] == [(1, 3), (1, 3), (3, 3)]
    assert await deal(careless) == worst["code"]
    with open_admin(morning.database) as admin:
        admin.ban(bora.id, True)
    assert [await place(each) for each in (ayse, bora, careless)] == [(1, 2), (None, 2), (2, 2)]
    assert await bora.error("/api/daily", {}) == "banned"


async def test_the_expert_plays_once_and_only_those_who_finished_learn_its_score(
    new_server, new_device, known_deal
):
    with new_server(clock=clock_at("2027-03-10 09:00")) as server:
        ayse, bora = await new_device(server, "Ayşe"), await new_device(server, "Bora")
        await ayse.api("/api/daily")
        assert rows_of(server.database, store.deals) == rows_of(server.database, queue.jobs) == []
        code = (await play_out(ayse))["code"]
        own = await ayse.until(f"/api/daily/{code}", lambda own: own["expert"] is not None)
        assert own["expert"] == computing.expert_score(SEED)
        assert (await bora.api(f"/api/daily/{await deal(bora)}"))["expert"] is None
        assert rows_of(server.database, queue.jobs, kind="daily_expert") == []


async def test_its_record_passes_verify(server, new_device, no_queued_work, tmp_path):
    ayse = await new_device(server, "Ayşe")
    record = await ayse.api(f"/api/tables/{(await play_out(ayse))['code']}/records")
    (file := tmp_path / "daily.jsonl").write_text(json.dumps(record))
    assert run("verify", str(file)).status == 0


async def test_a_second_player_in_one_browser_keeps_a_streak_but_gets_no_place(
    morning, new_device, known_deal, no_queued_work
):
    browser, account = await new_device(morning, "Ayşe"), await new_device(morning, "Asıl")
    first = await throw_away(browser)
    await browser.sign_in(await account.code("recovery"))
    second = await play_out(browser)
    assert second["code"] != first["code"]
    assert (second["unranked"], second["place"], second["players"]) == ("seen", None, 1)
    assert (await account.api("/api/daily"))["streak"] == 1


async def test_nothing_at_the_table_gives_a_second_try(morning, new_device, known_deal, no_queued_work):
    ayse = await new_device(morning, "Ayşe")
    client = await ayse.join(code := await deal(ayse))
    for kind, fields in (
        ("leave", {}),
        ("ask", {"question": "hint"}),
        ("set_seat", {"seat": 0, "bot": None}),
    ):
        assert (await client.request(kind, **fields))["error"] == "not_in_practice"
    await client.websocket.close()
    morning.clock.skip(3600)
    client = await ayse.join(code)
    await client.play_match()
    assert client.room["stand_in_turns"] == [[0, 0, 0, 0]]
    assert (await client.request("rematch"))["error"] == "no_rematch_here"
    bora = await new_device(morning, "Bora")
    closed = await deal(bora)
    with open_admin(morning.database) as admin:
        admin.close(closed)
    assert (await deal(ayse), await deal(bora)) == (code, closed)


async def test_a_players_rows_are_exported_and_erased(morning, new_device, known_deal, no_queued_work):
    ayse, bora = await new_device(morning, "Ayşe"), await new_device(morning, "Bora")
    own, _ = await play_out(ayse), await deal(bora)
    with transaction(morning.database) as connection:
        (row,) = store.export(connection, ayse.id)
        store.erase(connection, ayse.id)
    assert (row["day"], row["table"], row["score"]) == ("2027-03-10", own["code"], own["score"])
    assert [row.player for row in rows_of(morning.database, store.tries)] == [bora.id]


async def test_bad_requests_get_clear_refusals(server, new_device):
    nobody, ayse = await new_device(server), await new_device(server, "Ayşe")
    assert await nobody.error("/api/daily", {}) == "no_player"
    for body in ({"day": "2031-01-01"}, {"pace": "warp"}, {"name": 3}, []):
        assert await ayse.error("/api/daily", body) == "bad_message"
    assert await ayse.error("/api/daily", {"name": "x" * 21}) == "name_too_long"
    for code in ("ABCDEF", "2031-01-01", "%00", "ğ"):
        assert await ayse.error(f"/api/daily/{code}") == "no_such_table"
    assert (await ayse.api("/api/daily"))["own"] is None
