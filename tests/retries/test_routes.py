import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from okey101.moderation import store as moderation
from okey101.retries import serving, store
from okey101.rules.moves import Discard
from tests.daily.playing import play_out
from tests.databases import eventually, rows_of, transaction
from tests.retries.mistakes import DAY, blunder, played_by

pytestmark = pytest.mark.usefixtures("no_queued_work")


def decision(code, move=None):
    return {"code": code, "hand": 1, "move": blunder().move if move is None else move}


def with_blunder(server, device, counted=True, **changes):
    losses = {blunder().move: 90.0} if counted else {}
    return decision(played_by(server, device.id, blunder().hand, losses, **changes))


async def play_try(device, at, tile, **more):
    """Gives the try's code."""
    code = (await device.api("/api/retries", at | more))["code"]
    assert (await (await device.join(code)).move("discard", tile=tile))["type"] == "done"
    return code


async def report(device, code, **body):
    while not (found := await device.api(f"/api/retries/{code}", body))["verdict"]:
        pass
    return found


async def tries(device, at, tile, **more):
    found = await report(device, await play_try(device, at, tile, **more))
    return found["verdict"]["grade"], found["afterwards"]


async def due(device):
    return (await device.api("/api/retries"))["due"]


async def test_a_mistake_comes_back_until_a_days_first_try_is_right(either_server, new_device):
    server, ayse = either_server, await new_device(either_server, "Ayşe")
    at, (*_, wrong, right) = with_blunder(server, ayse), blunder()
    assert await tries(ayse, at, right) == ("right", "comes_back")
    assert await due(ayse) == []

    server.clock.skip(DAY)
    assert await due(ayse) == [at]
    assert await tries(ayse, at, wrong, came_back=True) == ("mistake", "comes_back")
    assert await tries(ayse, at, right, came_back=True) == ("right", "comes_back")
    assert await due(ayse) == []

    server.clock.skip(DAY)
    assert await due(ayse) == [at]
    code = await play_try(ayse, at, right, came_back=True)
    first, second = await asyncio.gather(report(ayse, code), report(ayse, code))
    assert first == second == await report(ayse, code)
    assert first["afterwards"] == "learned"
    server.clock.skip(DAY)
    assert await due(ayse) == []
    assert await ayse.codes("past") == [at["code"]]

    with transaction(server.database) as connection:
        assert [(row["code"], row["state"]) for row in store.export(connection, ayse.id)] == [
            (at["code"], "learned")
        ]
        store.erase(connection, ayse.id)
        assert store.export(connection, ayse.id) == []


async def test_the_day_turns_at_the_operators_midnight(new_server, new_device):
    zone = ZoneInfo("Pacific/Auckland")
    with new_server(time_zone=zone) as server:
        ayse = await new_device(server, "Ayşe")
        midnight = (datetime.now(zone) + timedelta(days=2)).replace(hour=0, minute=0, second=0).timestamp()
        server.clock.skip(midnight - 3000 - server.clock.now())
        at = with_blunder(server, ayse)
        server.clock.skip(2400)
        assert await due(ayse) == []
        server.clock.skip(1200)
        assert await due(ayse) == [at]


async def test_only_ones_own_uncounted_mistake_comes_back_once_it_is_got_wrong(server, new_device):
    ayse, bora = await new_device(server, "Ayşe"), await new_device(server, "Bora")
    own = with_blunder(server, ayse, counted=False)
    turn = sum(isinstance(move, Discard) for move in blunder().hand.board.moves[: blunder().move])
    timed_out = with_blunder(server, ayse, counted=False, automatic_turns=(turn,))
    assert await tries(bora, own, blunder().wrong) == ("mistake", None)
    assert await tries(ayse, timed_out, blunder().wrong) == ("mistake", None)
    assert await tries(ayse, own, blunder().wrong) == ("mistake", "comes_back")
    server.clock.skip(DAY)
    assert (await due(ayse), await due(bora)) == ([own], [])


async def test_a_browser_without_cookies_tries_by_its_token_and_nobody_else_gets_in(server, new_device):
    ayse, guest = await new_device(server, "Ayşe"), await new_device(server)
    made = await guest.api("/api/retries", with_blunder(server, ayse))
    code, token = made["code"], made["token"]
    before = await guest.api(f"/api/retries/{code}", {"token": token})
    assert (before["drawn"], before["verdict"]) == (blunder().drawn, None)
    await (await guest.join(code, token=token)).move("discard", tile=blunder().right)
    assert (await report(guest, code, token=token))["verdict"]["grade"] == "right"
    assert await due(guest) == []
    for other in (ayse, guest):
        assert await other.error(f"/api/retries/{code}", {}) == "no_such_table"
        assert await other.error("/api/retries", decision(code, 0)) == "no_such_table"


async def test_a_try_without_cookies_cannot_bear_a_bots_label(server, new_device):
    ayse, guest = await new_device(server, "Ayşe"), await new_device(server)
    made = await guest.api("/api/retries", with_blunder(server, ayse) | {"name": "Usta bot"})
    client = await guest.join(made["code"], token=made["token"])
    assert client.room["seats"][client.seat]["name"] == "Oyuncu"


async def test_bad_requests_bans_and_the_hourly_limit(new_server, new_device):
    with new_server(tables_per_hour=2) as server:
        ayse = await new_device(server, "Ayşe")
        at = with_blunder(server, ayse)
        for change, error in (
            ({"code": "ZZZZZZ"}, "no_such_table"),
            ({"hand": 2}, "hand_not_ended"),
            ({"move": 10**6}, "no_such_decision"),
            ({"move": "1"}, "bad_message"),
            ({"seat": 0}, "bad_message"),
        ):
            assert await ayse.error("/api/retries", at | change) == error
        assert await ayse.error(f"/api/retries/{at['code']}", {}) == "no_such_table"
        errors = [await ayse.error("/api/retries", at) for _ in range(3)]
        assert errors == [None, None, "too_many_tries"]
        assert await ayse.error("/api/tables", {"name": "Ayşe"}) is None
        with transaction(server.database) as connection:
            moderation.set_ban(connection, ayse.id, True, server.clock.now())
        assert await ayse.error("/api/retries", at) == "banned"


async def test_a_mistake_that_cannot_be_played_is_offered_no_more(server, new_device):
    ayse = await new_device(server, "Ayşe")
    at = decision(played_by(server, ayse.id, blunder().hand, {9999: 50.0}), 9999)
    server.clock.skip(DAY)
    assert await due(ayse) == [at]
    assert await ayse.error("/api/retries", at | {"came_back": True}) == "no_such_decision"
    assert await due(ayse) == []


async def test_a_slow_verdict_is_answered_with_null_and_still_counts(server, new_device, monkeypatch):
    ayse = await new_device(server, "Ayşe")
    code = await play_try(ayse, with_blunder(server, ayse, counted=False), blunder().wrong)
    monkeypatch.setattr(serving, "ANSWER_SECONDS", 0)
    assert (await ayse.api(f"/api/retries/{code}", {}))["verdict"] is None
    await eventually(lambda: rows_of(server.database, store.tried_mistakes, player=ayse.id))
    assert (await ayse.api(f"/api/retries/{code}", {}))["verdict"]["grade"] == "mistake"


async def test_deleted_tables_leave_no_offer_and_no_row(new_server, database, new_device):
    with new_server(database=database, keep_days=3) as server:
        ayse = await new_device(server, "Ayşe")
        await tries(ayse, with_blunder(server, ayse), blunder().wrong)
        server.clock.skip(4 * DAY)
        assert len(await due(ayse)) == 1
        await server.tidy()
        assert await due(ayse) == []
        assert rows_of(database, store.tried_mistakes) == rows_of(database, store.try_verdicts) == []


async def test_todays_deal_can_be_tried_only_by_who_has_finished_it(server, new_device):
    ayse, bora = await new_device(server, "Ayşe"), await new_device(server, "Bora")
    at = decision((await play_out(ayse))["code"], 0)
    code = (await ayse.api("/api/retries", at))["code"]
    for other in (bora, await new_device(server)):
        refused = await other.error(f"/api/tables/{at['code']}")
        assert refused
        assert await other.error("/api/retries", at) == refused
        assert await other.error(f"/api/retries/{code}", {}) == "no_such_table"
        assert (await other.knock(code)).turned_away["error"] == "no_such_table"
