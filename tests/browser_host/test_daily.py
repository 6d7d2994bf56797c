import json

from okey101.browser.daily import seed_of
from okey101.daily import computing
from tests.browser_host.tabs import MemoryStore, Tab, at_table

CODE = "GNABCD"


async def at_daily(store, day="2027-03-10"):
    store.notes[f"new/{CODE}"] = "daily " + json.dumps({"name": "Ayşe", "pace": "instant", "day": day})
    return await at_table(store, CODE)


async def ask(store, path):
    return json.loads(await Tab(store, "").host.request(path))["body"]


async def test_the_deal_follows_from_the_date_alone():
    days = "2027-03-10", "2027-03-10", "2027-03-11"
    racks = [(await at_daily(MemoryStore(), day)).state["you"]["rack"] for day in days]
    assert racks[0] == racks[1] != racks[2]


def test_devices_with_different_releases_pick_the_same_deal():
    assert [seed_of(f"2027-03-{day}")[:8] for day in range(10, 14)] == [
        "55282e6c",
        "c75ac7b2",
        "5e2e501f",
        "4b0a782d",
    ]


async def test_the_expert_plays_once_the_hand_has_ended_and_only_once(monkeypatch):
    played = []
    monkeypatch.setattr(computing, "expert_score", lambda seed: played.append(seed) or 0)
    tab = await at_daily(store := MemoryStore())
    assert (await tab.send("ask", question="hint"))["error"] == "not_in_practice"
    assert (await ask(store, f"/api/daily/{CODE}"))["expert"] is None
    await tab.play_to_the_end()
    for _ in range(2):
        own = await ask(store, f"/api/daily/{CODE}")
        assert (own["score"], own["expert"], own["place"]) == (tab.state["room"]["totals"][0], 0, None)
    assert played == [seed_of("2027-03-10")]


async def test_an_earlier_backup_gives_no_second_try():
    tab = await at_daily(store := MemoryStore())
    backup = {"backup_of": "okey101", "format": 1, "rows": [json.loads(store.rows[CODE])]}
    await tab.play_to_the_end()
    ended = dict(store.rows)
    assert json.loads(await tab.host.restore(json.dumps(backup)))["body"]["counts"]["here"] == 1
    assert store.rows == ended


async def test_another_table_is_no_daily_deal():
    await at_table(store := MemoryStore(), "ABCDEF")
    for code in ("ABCDEF", CODE):
        assert (await ask(store, f"/api/daily/{code}"))["error"] == "not_on_device"
    assert (await ask(store, "/api/daily/a/b"))["error"] == "needs_server"
