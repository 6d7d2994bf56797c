"""Seats and history follow the player, on both databases."""

import asyncio

import pytest

from okey101.jobs import runner
from okey101.tables.kind import LOBBY_SECONDS
from tests.databases import contents, eventually, execute
from tests.ended_matches import dealt, played_out, stage_match
from tests.pads.entries import NAMES, create_pad, example

DAY = 24 * 3600


@pytest.fixture
def server(new_server, database, monkeypatch):
    """It takes a job at once, so erasing would begin before the player's sockets are closed."""
    monkeypatch.setattr(runner, "POLL_SECONDS", 0.02)
    with new_server(database=database) as running:
        yield running


async def hand_in(device, code, token):
    await device.api("/api/player/tokens", {"tokens": [{"code": code, "token": token}]})


async def friends_after_a_match(server, new_device, names=("Ayşe", "Can")):
    """The devices, and their sockets at the finished table."""
    devices = [await new_device(server, name) for name in names]
    seats = [await devices[0].host(private_chat=True)]
    seats += [await each.sit(seats[0].room["code"], seat) for seat, each in enumerate(devices[1:], 1)]
    await seats[0].do("start")
    for seat, name in zip(seats, names, strict=True):
        await seat.do("chat", text=f"Ben {name}")
    await asyncio.gather(*(seat.play_match() for seat in seats))
    return devices, seats


async def test_tokens_that_are_handed_in_become_the_players_and_stay_valid(server, new_device, guests):
    phone = await new_device(server, "Ayşe")
    running, tokens = stage_match(server, [dealt(1)], ("Ayşe", "Can", None, None))
    over, (old, *_) = stage_match(server, [played_out(dealt(1))])
    pad, keeper = create_pad(server)
    for code, token in (
        (running, tokens[1]),
        (over, old),
        (pad, keeper),
        ("ZZZZZZ", old),
        (over, tokens[0]),
    ) * 2:
        await hand_in(phone, code, token)
    assert (await phone.codes(), await phone.codes("past")) == ([running], [over])
    assert (await phone.join(running)).seat == (await guests.join(server, running, tokens[1])).seat == 1
    assert (await phone.knock(pad, "pads")).welcome["keeper"]
    # A token is the way to its own seat, and to nothing else of the player's.
    assert (await guests.join(server, over, tokens[1])).state["you"] is None


async def test_everyone_finds_their_seat_at_the_rematch_and_an_expired_one_blocks_no_other(
    server, new_device
):
    (ayse, can), seats = await friends_after_a_match(server, new_device)
    await asyncio.gather(*(seat.do("rematch") for seat in seats))
    first = seats[0].room["rematch"]
    (waiting,) = await can.matches()
    assert (waiting["table"]["code"], waiting["table"]["is_rematch"], waiting["seat"]) == (first, True, 1)
    lobby = await can.join(first)
    assert (lobby.seat, lobby.room["chat_rule"]) == (1, "seated")
    await lobby.websocket.close()

    server.clock.skip(LOBBY_SECONDS + 1)
    await server.tidy()
    assert await ayse.codes() == []
    await seats[1].do("rematch")
    assert await ayse.codes() == [seats[1].room["rematch"]] != [first]


async def test_a_freed_lobby_seat_leaves_no_match_behind(server, new_device):
    ayse, can, deniz = [await new_device(server, name) for name in ("Ayşe", "Can", "Deniz")]
    host = await ayse.host()
    await (await can.sit(code := host.room["code"], 1)).websocket.close()
    await host.do("set_seat", seat=1, bot=None)
    other = await deniz.sit(code, 1)
    await host.do("start")
    await asyncio.gather(host.play_match(), other.play_match())
    assert (await can.codes(), await can.codes("past"), await deniz.codes("past")) == ([], [], [code])
    assert (await can.api("/api/player/figures"))["hands"] == 0


async def test_the_figures_count_only_the_hands_and_matches_that_are_ones_own(server, new_device):
    phone = await new_device(server, "Ayşe")
    hand = "INSERT INTO hand_results (code, hand, seat, source, teams, ended_at, played_by, person, outcome,"
    hand += " fines, score)"
    hand += " VALUES (:code, :hand, 0, 'table', false, :at, :by, :person, :outcome, :fines, :score)"
    match = "INSERT INTO match_results (code, seat, source, teams, person, hands, rules, total, place)"
    match += " VALUES (:code, 0, 'table', false, :person, :hands, '{}', 0, :place)"
    for code, number, day, by, person, outcome, fines, score in (
        ("WON", 1, 1, "person", phone.id, "finished", 0, -202),
        ("WON", 2, 1, "person", phone.id, "unopened", 101, 303),
        ("WON", 3, 1, "stand_in", phone.id, "finished", 0, -404),
        ("LOST", 1, 3, "person", phone.id, "cleared", -101, -101),
        ("UNOPENED", 1, 3, "stand_in", phone.id, "finished", 0, -101),
        ("TAKEN", 1, 3, "person", "someone", "finished", 0, -101),
        ("TAKEN", 2, 3, "person", phone.id, "pairs", 0, 40),
    ):
        row = {"by": by, "person": person, "outcome": outcome, "fines": fines, "score": score}
        execute(server.database, hand, code=code, hand=number, at=day * DAY + 80_000.7, **row)
    for code, hands, place in (("WON", 3, 1), ("LOST", 1, 2), ("TAKEN", 2, 1), ("UNOPENED", 1, 1)):
        execute(server.database, match, code=code, person=phone.id, hands=hands, place=place)
    assert await phone.api("/api/player/figures") == {
        "matches": 2,
        "wins": 1,
        "hands": 4,
        "score": 40,
        "opened": 2,
        "unopened": 1,
        "finished": 1,
        "fined": 1,
        "fines": 101,
        "days": [{"at": DAY, "hands": 2, "score": 101}, {"at": 3 * DAY, "hands": 2, "score": -61}],
        "best": [{"code": "WON", "hand": 1, "seat": 0, "score": -202, "at": DAY + 80_000.7}],
    }


async def test_the_download_has_ones_own_data_and_no_tile_of_a_hand_in_play(server, new_device):
    (ayse, _), (seat, _) = await friends_after_a_match(server, new_device)
    running = await ayse.host(["greedy"] * 3, pace="slow")
    await running.give_seed()
    await ayse.api("/api/pads", {"names": NAMES})
    export = await ayse.api("/api/player/export")
    pad, in_play, over = export["played"]
    assert (export["player"]["name"], export["figures"]["matches"], pad["pad"]["settings"]["names"]) == (
        "Ayşe",
        1,
        NAMES,
    )
    assert (over["chat"], over["records"]) == (["Ben Ayşe"], [seat.room["result"]["record"]])
    assert in_play["records"] == [] and "racks" not in str(in_play)


async def test_erasing_leaves_the_name_nowhere_and_the_others_matches_whole(server, new_device):
    (can, zey), (seat, _) = await friends_after_a_match(server, new_device, ("Can", "Zeynepgul"))
    over, records = seat.room, await can.session.get(f"{server.url}/api/tables/{seat.room['code']}/records")
    host = await can.host()
    erased = await zey.sit(host.room["code"], 1)
    await host.do("start")
    await erased.do("chat", text="Zeynepgul burada")
    await asyncio.gather(host.give_seed(), erased.give_seed())
    lobby = await can.host()
    await (visit := await zey.sit(lobby.room["code"], 2)).do("chat", text="Zeynepgul geldi")
    await visit.do("leave")
    pad = await zey.api("/api/pads", {"names": ["ZEYNEPGUL", *NAMES[1:]]})
    await (await zey.knock(pad["code"], "pads")).do("write_hand", hand=1, entries=example())
    await can.api(f"/api/tables/{over['code']}/reports", {"name": "Zeynepgul", "reason": "name"})
    await can.api("/api/player/blocks", {"player": zey.id})
    recovery = await zey.code("recovery")

    assert await zey.error("/api/player/erase", {"player": can.id}) == "no_player"
    assert (await zey.api("/api/player/erase", {"player": zey.id}))["player"] is None
    await erased.until(lambda: erased.closed)
    await eventually(lambda: not execute(server.database, "SELECT * FROM jobs WHERE kind = 'erase'"))
    everything = str(contents(server.database))
    assert "zeynepgul" not in everything.lower() and zey.id not in everything
    assert await zey.error("/api/player/sign-in", {"code": recovery}) == "wrong_code"

    await seat.until(lambda: seat.room["seats"][1]["name"] == "?")
    assert [line["text"] for line in seat.room["chat"]] == ["Ben Can", "…"]
    assert (seat.room["sheet"], seat.room["former"]) == (over["sheet"], [])
    assert await (await can.session.get(records.url)).read() == await records.read()
    assert (await can.api(f"/api/pads/{pad['code']}"))["totals"] == [-101, 24, 10, 202]
    await host.play_match()
    assert host.room["former"] == [{"hand": 1, "seat": 1, "name": "?", "bot": None}]


@pytest.mark.parametrize("erased", [0, 1, 2])
async def test_a_pad_that_friends_keep_too_outlives_erasing(server, new_device, erased):
    keepers = [await new_device(server, name) for name in NAMES[:3]]
    code = (await keepers[0].api("/api/pads", {"names": NAMES}))["code"]
    link = await keepers[0].api(f"/api/pads/{code}/links", {})
    for friend in keepers[1:]:
        await hand_in(friend, **link)
    gone = keepers.pop(erased)
    await gone.api("/api/player/erase", {"player": gone.id})
    await eventually(lambda: not execute(server.database, "SELECT * FROM jobs WHERE kind = 'erase'"))
    for keeper in keepers:
        assert (await keeper.knock(code, "pads")).welcome["keeper"]
        assert (await keeper.api("/api/player/pads"))["pads"][0]["names"][erased] == "?"


async def test_erasing_reaches_a_seat_that_two_old_browsers_handed_in(server, new_device):
    code, (token, *_) = stage_match(server, [played_out(dealt(1))], ("Zeynep", "Can", None, None))
    for _ in range(2):
        await hand_in(browser := await new_device(server, "Z"), code, token)
    await browser.api("/api/player/erase", {"player": browser.id})
    await browser.until(f"/api/tables/{code}", lambda table: table["seats"][0]["name"] == "?")


async def test_what_nobody_has_used_for_the_operators_days_is_deleted(new_server, database, new_device):
    with new_server(database=database, keep_days=30) as server:
        (ayse, can), (seat, _) = await friends_after_a_match(server, new_device)
        await ayse.api("/api/pads", {"names": NAMES})

        async def tidy_after(days):
            server.clock.skip(days * DAY)
            await ayse.name()
            await server.tidy()

        await tidy_after(29)
        assert await ayse.codes("past") == [seat.room["code"]]
        await tidy_after(2)
        await eventually(lambda: not execute(database, "SELECT * FROM jobs WHERE kind = 'erase'"))
        assert (await ayse.name(), await can.name()) == ("Ayşe", None)
        used = {name for name, rows in contents(database).items() if rows}
        assert used <= {"players", "devices", "installation", "disconnects"}


async def test_by_default_nothing_that_began_is_deleted(server, new_device):
    phone = await new_device(server, "Ayşe")
    code = (await phone.host(["greedy"] * 3, hands=3)).room["code"]
    server.clock.skip(3650 * DAY)
    await server.tidy()
    assert await phone.codes() == [code]
