import json
from datetime import datetime

from okey101.browser import retries
from okey101.browser.rows import PERSON, row_of, write_row
from okey101.tables.kind import TABLE
from okey101.tables.playing import advance
from tests.browser_host.tabs import MemoryStore, Tab, at_table
from tests.retries.mistakes import DAY, about_to_end, blunder

NOON = datetime(2026, 3, 2, 12).timestamp()


async def ask(store, now, address, body=None):
    tab = Tab(store, "")
    tab.now = now
    return json.loads(await tab.host.request(address, None if body is None else json.dumps(body)))["body"]


async def after_a_blunder():
    store, hand = MemoryStore(), blunder().hand
    table = advance(about_to_end(hand, PERSON, "ABCDEF", NOON), hand.board.moves[-1:], NOON)
    await write_row(store, row_of(TABLE, "ABCDEF", table, 1, NOON))
    return store, {"code": "ABCDEF", "hand": 1, "move": blunder().move}


async def play_try(store, now, at, tile, **more):
    code = (await ask(store, now, "/api/retries", at | more))["code"]
    tab = Tab(store, f"/api/tables/{code}/socket")
    tab.now = now
    await tab.send("hello")
    await tab.send("play", step=tab.state["step"], moves=[{"do": "discard", "seat": 0, "tile": tile}])
    return code


async def tries(store, now, at, tile, **more):
    found = await ask(store, now, f"/api/retries/{await play_try(store, now, at, tile, **more)}", {})
    return found["verdict"]["grade"], found["afterwards"]


def offer(store):
    return json.loads(store.notes["retries/offer"])


async def test_a_counted_mistake_is_noted_for_the_start_page_until_it_is_learned():
    store, at = await after_a_blunder()
    await retries.after_hand(store, NOON)
    noted = offer(store)
    assert (noted["midnight"], noted["today"], noted["later"][0]) == (NOON + DAY / 2, [], at)
    assert await tries(store, NOON + DAY, at, blunder().wrong, came_back=True) == ("mistake", "comes_back")
    assert at not in offer(store)["today"]
    assert at == offer(store)["later"][0]
    assert await tries(store, NOON + 2 * DAY, at, blunder().right, came_back=True) == ("right", "learned")
    assert at not in (await ask(store, NOON + 3 * DAY, "/api/retries"))["due"]


async def test_a_hand_that_ends_at_the_table_is_offered_tomorrow_with_no_visit_to_another_page():
    tab = await at_table(store := MemoryStore())
    await tab.play_to_the_end()
    await tab.run_bots()
    assert offer(store)["today"] == []
    assert {each["code"] for each in offer(store)["later"]} == {"ABCDEF"}


async def test_a_full_device_still_judges_and_a_removed_match_leaves_nothing_due():
    store, at = await after_a_blunder()
    assert await tries(store, NOON, at, blunder().wrong) == ("mistake", "comes_back")
    assert (await ask(store, NOON + DAY, "/api/retries"))["due"] == [at]
    code = await play_try(store, NOON, at, blunder().right)
    store.is_full = True
    assert (await ask(store, NOON, f"/api/retries/{code}", {}))["verdict"]["grade"] == "right"
    store.is_full = False
    del store.rows["ABCDEF"]
    assert (await ask(store, NOON, f"/api/retries/{code}", {}))["error"] == "tried_hand_is_gone"
    assert (await ask(store, NOON + DAY, "/api/retries"))["due"] == offer(store)["later"] == []
