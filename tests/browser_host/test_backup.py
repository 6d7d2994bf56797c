import json
from pathlib import Path

import pytest

from okey101.browser.backup import read_backup
from okey101.rules.refusal import Refusal
from tests.browser_host.tabs import MemoryStore, Tab, at_table

FIRST_FORMAT = Path(__file__).with_name("backup-format-1.json").read_text(encoding="utf-8")
"""A match in its second hand and a pad, as the site first stored them. Never edit it."""

PAD = json.loads(FIRST_FORMAT)["rows"][1]["code"]


def backup_of(store):
    return json.dumps(json.loads(FIRST_FORMAT) | {"rows": [json.loads(row) for row in store.rows.values()]})


async def restore(store, text):
    counts = json.loads(await Tab(store, "").host.restore(text))["body"]["counts"]
    return {outcome: count for outcome, count in counts.items() if count}


async def two_devices():
    stores = MemoryStore(), MemoryStore()
    for store in stores:
        assert await restore(store, FIRST_FORMAT) == {"restored": 2}
    return stores


async def fine(store, seat):
    tab = Tab(store, f"/api/pads/{PAD}/socket")
    await tab.send("hello")
    await tab.send("write_fine", hand=1, seat=seat, reason="okey_discarded")


async def test_play_counts_and_mere_visits_do_not():
    visited, played = await two_devices()
    for _ in range(10):
        await at_table(visited)
    await (tab := await at_table(played)).play_simply()
    assert await restore(played, backup_of(visited)) == {"here": 2}
    assert await restore(visited, backup_of(played)) == {"restored": 1, "here": 1}
    for store in (visited, played):
        assert (await at_table(store)).state["step"] == tab.state["step"]


async def test_games_that_went_on_differently_are_both_kept_and_only_once():
    stores = await two_devices()
    for seat, store in enumerate(stores):
        await fine(store, seat)
        tab = await at_table(store)
        if tab.state["board"]["phase"] != "play":
            await tab.play_simply()
        discard = {"do": "discard", "seat": 0, "tile": sorted(set(tab.state["you"]["rack"]))[seat]}
        await tab.send("play", step=tab.state["step"], moves=[discard])
    here, there = stores
    own = dict(here.rows)
    assert await restore(here, backup_of(there)) == {"kept_both": 2}
    assert await restore(here, backup_of(there)) == {"here": 2}
    table, pad = (json.loads(row) for code, row in here.rows.items() if code not in own)
    assert own.items() < here.rows.items()
    assert pad["listing"]["totals"] == [0, 101, 101, 0]
    copy = await at_table(here, table["code"])
    assert copy.state["room"]["code"] == table["code"]
    assert copy.state["you"]["rack"] == tab.state["you"]["rack"]


async def test_a_backup_replaces_a_game_that_is_damaged_on_the_device():
    store, _ = await two_devices()
    store.rows["ABCDEF"] = json.dumps(json.loads(store.rows["ABCDEF"]) | {"state": "{}"})
    assert await restore(store, FIRST_FORMAT) == {"restored": 1, "here": 1}
    assert (await at_table(store)).state["room"]["hand"] == 2


async def test_the_first_format_still_opens_and_plays():
    store = MemoryStore()
    contents = json.loads(await Tab(store, "").host.read_backup(FIRST_FORMAT))["body"]
    table, pad = contents["rows"]
    assert (contents["damaged"], contents["preferences"]["name"]) == (0, "Oyuncu")
    assert (table["listed_in"], pad["listing"]["totals"]) == ("unfinished", [0, 0, 101, 0])
    store.rows = {row["code"]: json.dumps(row) for row in json.loads(FIRST_FORMAT)["rows"]}
    tab = await at_table(store)
    assert (tab.state["room"]["hand"], (await tab.play_simply())["type"]) == (2, "done")


@pytest.mark.parametrize(
    "damage", [{"state": "[]"}, {"kind": "chess"}, {"code": "ZZZZZZ"}, {"version": 0}, {"kind": "pad"}]
)
def test_a_damaged_row_of_a_backup_is_counted_and_the_rest_is_read(damage):
    backup = json.loads(FIRST_FORMAT)
    backup["rows"][0] |= damage
    contents = read_backup(json.dumps(backup))
    assert ([row.kind for row in contents.rows], contents.damaged) == (["pad"], 1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_a_backup"),
        ('{"format": 1, "rows": []}', "not_a_backup"),
        (FIRST_FORMAT[:-40], "not_a_backup"),
        ("[" * 100_000, "not_a_backup"),
        ('{"backup_of": "okey101", "format": 2}', "backup_is_newer"),
    ],
    ids=["empty", "another program's", "cut short", "nested", "newer"],
)
def test_another_file_is_refused(text, code):
    with pytest.raises(Refusal, match=code):
        read_backup(text)
