"""Across midnight, a restart, a copy of the database and `--keep-days`."""

import asyncio
from zoneinfo import ZoneInfo

import pytest

from okey101.daily import days, store
from okey101.results.store import hand_results
from tests.cli.commands import run
from tests.daily.playing import at, clock_at, deal, dealt_at, play_out, set_clock
from tests.databases import execute, rows_of

pytestmark = pytest.mark.usefixtures("no_queued_work")

BERLIN = ZoneInfo("Europe/Berlin")


async def test_a_hand_goes_on_across_a_restart_and_midnight_and_counts_for_its_own_day(
    new_server, database, new_device
):
    with new_server(database=database, clock=clock_at("2027-03-10 23:50")) as server:
        ayse, bora = await new_device(server, "Ayşe"), await new_device(server, "Bora")
        begun = await deal(ayse)
        await asyncio.to_thread(server.stop)
        server.start()
        assert await deal(ayse) == begun
        late = await deal(bora)
        assert dealt_at(server, late) == dealt_at(server, begun)

        set_clock(server.clock, "2027-03-11 00:00:01")
        today = {"day": "2027-03-11", "next_at": at("2027-03-12 00:00"), "streak": 0, "own": None}
        assert await ayse.api("/api/daily") == today
        assert [row.day for row in rows_of(database, store.deals)] == ["2027-03-10"]
        own = await play_out(ayse, begun)
        assert (own["day"], own["place"], own["unranked"]) == ("2027-03-10", 1, None)
        assert await ayse.api("/api/daily") == today | {"streak": 1}
        assert dealt_at(server, (await play_out(ayse))["code"]) != dealt_at(server, begun)
        assert (await ayse.api("/api/daily"))["streak"] == 2
        assert await bora.error(f"/api/tables/{begun}/records") == "daily_not_finished"

        set_clock(server.clock, "2027-03-11 12:00:01")
        assert (await (await new_device(server)).api(f"/api/tables/{begun}/records"))["moves"]
        assert (await bora.api(f"/api/daily/{late}"))["unranked"] == "late"
        own = await play_out(bora, late)
        assert (own["unranked"], own["place"], own["players"]) == ("late", None, 1)
        assert (await bora.api("/api/daily"))["streak"] == 0

        for moment, streak in (("2027-03-12 23:59", 2), ("2027-03-13 00:00:01", 0)):
            set_clock(server.clock, moment)
            assert (await ayse.api("/api/daily"))["streak"] == streak


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
async def test_a_day_on_which_the_clocks_change_has_one_deal(new_server, new_device, known_deal, day, hours):
    with new_server(time_zone=BERLIN, clock=clock_at(f"{day} 00:00:01", BERLIN)) as server:
        ayse = await new_device(server, "Ayşe")
        code, today = await deal(ayse), await ayse.api("/api/daily")
        assert (today["day"], today["next_at"]) == (day, at(f"{day} 00:00", BERLIN) + hours * 3600)
        server.clock.skip(today["next_at"] - 60 - server.clock.now())
        assert await deal(ayse) == code
        server.clock.skip(60)
        assert await deal(ayse) != code


@pytest.mark.parametrize("day", ["2026-04-04", "2026-09-05"])
def test_a_day_ends_where_midnight_is_repeated_or_skipped(day):
    santiago = ZoneInfo("America/Santiago")
    end = days.ends_at(day, santiago)
    assert days.day_at(end - 1, santiago) == day < days.day_at(end, santiago)


async def test_a_copy_has_todays_deal_and_another_server_has_its_own(
    new_server, database, new_device, tmp_path
):
    clock, deals = clock_at("2027-03-10 09:00"), []
    copy, unrelated = (f"sqlite:///{tmp_path / name}" for name in ("copy.db", "unrelated.db"))
    for url in (database, copy, unrelated):
        if url == copy:
            assert run("copy-database", database, copy).status == 0
        with new_server(database=url, clock=clock) as server:
            deals.append(dealt_at(server, await deal(await new_device(server, "Ayşe"))))
    assert deals[0] == deals[1] != deals[2]


async def test_a_streak_and_a_try_outlast_their_tables(new_server, database, new_device, known_deal):
    with new_server(database=database, keep_days=1) as server:
        ayse = await new_device(server, "Ayşe")
        server.clock.skip((await ayse.api("/api/daily"))["next_at"] + 60 - server.clock.now())
        await play_out(ayse)
        server.clock.skip(24 * 3600)
        code = (await play_out(ayse))["code"]
        before = await ayse.api("/api/daily")
        execute(database, "UPDATE snapshots SET written_at = 0")
        await server.tidy()
        assert rows_of(database, hand_results) == []
        assert await ayse.api("/api/daily") == before
        assert (before["streak"], before["own"]["place"], await deal(ayse)) == (2, 1, code)
