import asyncio
import json

import pytest

import okey101
from tests.browser_host.tabs import MemoryStore, Tab, at_table


@pytest.fixture
def store():
    return MemoryStore()


async def test_tabs_that_race_for_every_move_leave_one_legal_hand(store, tmp_path):
    tabs = await asyncio.gather(at_table(store), at_table(store), at_table(store))
    while tabs[0].state["room"]["status"] != "finished":
        await asyncio.gather(*(tab.run_bots() for tab in tabs))
        await asyncio.gather(*(tab.host.wake() for tab in tabs))
        if replies := list(filter(None, await asyncio.gather(*(tab.play_simply() for tab in tabs)))):
            assert sorted(reply.get("error", "done") for reply in replies) == ["done", "stale", "stale"]
    records = json.loads(await tabs[1].host.download("/api/tables/ABCDEF/records"))["body"]["text"]
    (tmp_path / "records").write_text(records, encoding="utf-8")
    (record,) = okey101.read_records(tmp_path / "records")
    scores = [each.total for each in okey101.score(okey101.replay(record))]
    assert [tab.state["room"]["sheet"] for tab in tabs] == [[scores]] * 3


async def test_the_bots_wait_while_the_store_is_full_and_go_on_after(store):
    tab = await at_table(store)
    await tab.run_bots()
    while tab.state["board"]["on_turn"] == 0:
        await tab.play_simply()
    step, store.is_full = tab.state["step"], True
    await tab.run_bots()
    assert (tab.heard[-1]["error"], tab.heard[-1]["id"], tab.state["step"]) == ("device_is_full", None, step)
    assert (await at_table(store)).state["step"] == step
    store.is_full = False
    await tab.run_bots()
    assert tab.state["step"] > step


@pytest.mark.parametrize("way_back", ["a new tab", "the same tab"])
async def test_a_turn_clock_stands_still_while_the_player_is_away(store, way_back):
    tab = await at_table(store, clock=30)
    await tab.run_bots()
    step = tab.state["step"]
    if way_back == "a new tab":
        tab = Tab(store, tab.address)
    tab.now += 24 * 3600
    tab.host.came_back() if way_back == "the same tab" else await tab.send("hello")
    await tab.run_bots()
    assert (tab.state["step"], tab.state["deadline"]) == (step, tab.now + 30)
    tab.now += 32
    await tab.run_bots()
    assert tab.state["step"] > step


async def test_a_pads_command_that_is_sent_again_counts_once(store):
    made = await Tab(store, "").host.request("/api/pads", json.dumps({"names": list("ABCD")}))
    address = f"/api/pads/{json.loads(made)['body']['code']}/socket"
    for tab in (Tab(store, address), Tab(store, address)):
        await tab.send("hello")
        reply = await tab.send("write_fine", id="one", hand=1, seat=2, reason="okey_discarded")
        assert (reply["type"], tab.state["pad"]["totals"]) == ("done", [0, 0, 101, 0])


async def test_a_second_tap_on_rematch_opens_no_second_table(store):
    tab = await at_table(store)
    await tab.play_to_the_end()
    await tab.send("rematch")
    await tab.send("rematch")
    assert set(store.rows) == {"ABCDEF", tab.state["room"]["rematch"]}


async def test_what_cannot_be_opened_or_asked_is_refused_by_name(store):
    tab = await at_table(store, aids=False)
    assert (await tab.send("ask", question="hint"))["error"] == "aids_are_off"
    assert (await tab.send("dance"))["error"] == "bad_message"
    assert json.loads(await tab.host.request("/api/leaderboard"))["body"]["error"] == "needs_server"
    assert (await Tab(store, "/api/pads/ABCDEF/socket").send("hello"))["error"] == "not_on_device"
    store.rows["ABCDEF"] = json.dumps(json.loads(store.rows["ABCDEF"]) | {"state": "{}"})
    assert (await Tab(store, tab.address).send("hello"))["error"] == "damaged_on_device"


@pytest.mark.slow
async def test_the_coach_reviews_on_a_full_device(store):
    tab = await at_table(store)
    await tab.play_to_the_end()
    store.is_full = True
    answer = json.loads(await tab.host.request("/api/tables/ABCDEF/reviews", '{"hand": 1, "seat": 0}'))
    assert answer["body"]["match"]["score"] == tab.state["room"]["sheet"][0][0]
