"""The queue and the ratings of its games, on both databases."""

import asyncio
from collections import Counter

import pytest

from okey101.ratings import store as ratings
from okey101.rules.options import PRESETS
from okey101.tables import clock, settings
from tests.databases import execute, rows_of, transaction

QUEUE = "/api/queue"


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setitem(settings.SECONDS_A_MOVE, "normal", 0.0)


@pytest.fixture
def start(new_server, database):
    return lambda **options: new_server(database=database, **{"match_hands": 1} | options)


async def people(new_device, servers, count):
    return [await new_device(servers[n % len(servers)], f"Oyuncu {n}") for n in range(count)]


async def tables_of(devices, **wish):
    """Each joins in turn, and then asks again."""
    for device in devices:
        await device.wait(**wish)
    return [(await device.wait(**wish))["table"] for device in devices]


async def with_bots(server, device, **wish):
    await device.wait(**wish)
    server.clock.skip(21)
    return await device.join((await device.wait(accept="bots", **wish))["table"])


async def test_four_start_at_once_under_the_operators_rules_and_the_counts_are_true(start, new_device):
    with start(match_rules=PRESETS["kahvehane"], match_clock=60) as server:
        *three, fourth, teamer = await people(new_device, [server], 5)
        await teamer.wait(teams=True)
        assert await tables_of(three) == [None] * 3
        assert (await fourth.api(QUEUE))["counts"] == {"singles": 3, "teams": 1, "playing": 0}
        code = (await fourth.wait())["table"]
        assert await tables_of(three) == [code] * 3
        seats = [await device.join(code) for device in (*three, fourth)]
        await seats[0].until(lambda: seats[0].room["status"] != "lobby")
        room = seats[0].room
        assert (room["settings"]["clock"], room["settings"]["rules"]["wrap"], room["host"]) == (
            60,
            False,
            None,
        )
        assert sorted(seat.seat for seat in seats) == [0, 1, 2, 3] and room["matched"]
        server.clock.skip(7)
        assert (await fourth.api(QUEUE))["counts"] == {"singles": 0, "teams": 0, "playing": 4}
        assert await fourth.api("/api/tables") == []


async def test_someone_who_left_or_closed_the_page_is_not_seated(start, new_device):
    with start() as server:
        left, closed, *others = await people(new_device, [server], 5)
        await tables_of([left, closed])
        await left.api(f"{QUEUE}/leave", {})
        server.clock.skip(7)
        assert await tables_of(others) == [None] * 3
        code = (await closed.wait())["table"]
        assert code and (await closed.api(f"{QUEUE}/leave", {}))["table"] == code


async def test_a_crowd_on_two_nodes_and_two_devices_each_is_seated_once(start, new_device):
    with start() as one, start() as other:
        phones, laptops = await people(new_device, [one, other], 12), []
        for number, phone in enumerate(phones):
            laptops.append(await new_device((other, one)[number % 2]))
            await laptops[-1].sign_in(await phone.code("link"))
        await asyncio.gather(*(device.wait() for device in phones + laptops))
        codes = await tables_of(phones)
        assert list(Counter(codes).values()) == [4] * 3 and await tables_of(laptops) == codes
        assert [await phone.codes() for phone in phones] == [[code] for code in codes]


@pytest.mark.parametrize("blocker", [0, 3])
async def test_nobody_is_seated_with_someone_that_either_has_blocked(start, new_device, blocker):
    with start() as server:
        *four, fifth = await people(new_device, [server], 5)
        await four[blocker].api("/api/player/blocks", {"player": four[3 - blocker].id})
        assert await tables_of(four) == [None] * 4
        code = (await fifth.wait())["table"]
        assert await tables_of(four) == [code, code, code, None]


async def test_friends_by_a_link_wait_for_each_other_and_sit_opposite(start, new_device):
    with start() as server:
        first, friend, third, *alone = await people(new_device, [server], 6)
        party = {"teams": True, "party": "our-party"}
        await first.wait(**party)
        assert await tables_of(alone, teams=True) == [None] * 3
        await alone.pop().api(f"{QUEUE}/leave", {})
        await alone[1].api(f"{QUEUE}/leave", {})
        assert (await friend.wait(**party))["partner"]["name"] == "Oyuncu 0"
        assert await third.error(QUEUE, party) == "party_is_full"
        code = (await alone[1].wait(teams=True))["table"]
        seats = [await device.join(code) for device in (first, friend)]
        assert abs(seats[0].seat - seats[1].seat) == 2 and seats[0].room["settings"]["teams"]


async def test_after_twenty_seconds_bots_are_offered_and_shown_as_bots_and_a_name_is_made_up(
    start, new_device
):
    with start() as server:
        phone = await new_device(server)
        await phone.api("/api/player", {})
        assert (await phone.wait())["offers"] == []
        assert await phone.error(QUEUE, {"accept": "bots"}) == "not_offered_yet"
        server.clock.skip(21)
        assert (await phone.wait())["offers"] == ["bots"]
        code, again = [(await phone.wait(accept="bots"))["table"] for _ in range(2)]
        seat = await phone.join(code)
        assert again == code and Counter(each["bot"] for each in seat.room["seats"]) == {"greedy": 3, None: 1}
        assert seat.room["seats"][seat.seat]["name"] == await phone.name() != ""
        assert (await seat.request("chat", text="Merhaba"))["error"] == "phrases_only"
        assert (await seat.request("ask", question="hint"))["error"] == "no_hints_when_rated"
        await seat.do("chat", phrase="hello")


async def test_a_seat_at_a_running_game_comes_at_the_next_hand_and_is_not_rated(start, new_device):
    with start(match_hands=3) as server:
        first, late, blocked, watcher = await people(new_device, [server], 4)
        await first.api("/api/player/blocks", {"player": blocked.id})
        await tables_of([late, blocked])
        seat = await with_bots(server, first)
        await seat.until(lambda: seat.room["status"] != "lobby")
        code, free = seat.room["code"], (seat.seat + 1) % 4
        assert [(await each.wait())["offers"] for each in (late, blocked)] == [["seat", "bots"], ["bots"]]
        assert await blocked.error(QUEUE, {"accept": "seat"}) == "no_seat_left"
        assert (await (await watcher.join(code)).request("claim", seat=free, name="W"))[
            "error"
        ] == "not_invited"

        assert (await late.wait(accept="seat"))["table"] == (await late.wait())["table"] == code
        other = await late.join(code)
        playing = asyncio.create_task(seat.play_match())
        await other.until(lambda: other.state["you"])
        await asyncio.gather(playing, other.play_match())
        await first.until("/api/player/rating", lambda own: own["matches"])
        assert (await late.api("/api/player/rating"))["matches"] == 0
        assert [hand for hand, _ in (await late.matches("past"))[0]["hands"]] == [2, 3]


async def test_a_seat_at_a_listed_friends_table_is_the_only_one_until_it_is_given_up(start, new_device):
    with start() as server:
        host, late = await people(new_device, [server], 2)
        code = (await host.host(["greedy"] * 3, listed=True, hands=3, pace="slow")).room["code"]
        await late.wait()
        server.clock.skip(21)
        assert (await late.wait(accept="seat"))["table"] == (await late.wait())["table"] == code
        await (await late.join(code)).do("claim", seat=None)
        assert (await late.wait())["table"] is None


async def test_a_table_with_a_program_is_not_offered(start, new_device):
    with start() as server:
        host, late = await people(new_device, [server], 2)
        table = await host.host(listed=True, hands=3, pace="slow")
        program = await (await new_device(server)).join(table.room["code"], program=True)
        await program.do("sit", seat=1, name="Mine")
        await table.do("start")
        await late.wait()
        server.clock.skip(21)
        assert (await late.wait())["offers"] == ["bots"]
        await table.do("set_seat", seat=1, bot="greedy")
        assert "seat" in (await late.wait())["offers"]


async def test_a_party_is_offered_nothing_until_it_is_whole_and_holds_nobody_else_up(start, new_device):
    with start() as server:
        first, *four = await people(new_device, [server], 5)
        party = {"teams": True, "party": four[0].id}
        await first.wait(**party)
        server.clock.skip(21)
        assert (await first.wait(**party))["offers"] == []
        assert await first.error(QUEUE, party | {"accept": "bots"}) == "not_offered_yet"
        assert all(await tables_of(four, teams=True))


async def test_who_abandons_is_placed_last_and_waits_and_the_match_is_rated_once(start, new_device):
    with start() as server:
        devices = await people(new_device, [server], 4)
        (code,) = set(await tables_of(devices))
        leaver, *seats = [await device.join(code) for device in devices]
        await asyncio.gather(
            *(seat.until(lambda s=seat: s.room["status"] != "lobby") for seat in (leaver, *seats))
        )
        await leaver.do("leave")
        assert (await devices[0].ask(QUEUE, {}))["details"]["minutes"] == 5
        await leaver.websocket.close()
        await asyncio.gather(*(seat.play_match() for seat in seats))
        assert seats[0].room["standings"][-1] | {"total": 0, "gap": 0} == {
            "seats": [leaver.seat],
            "place": 4,
            "total": 0,
            "gap": 0,
        }
        assert (await seats[0].request("rematch"))["error"] == "no_rematch_here"

        lost = await devices[0].until("/api/player/rating", lambda own: own["matches"])
        winner = next(
            d for d, s in zip(devices[1:], seats, strict=True) if s.seat in s.room["standings"][0]["seats"]
        )
        assert (
            lost["rating"] < lost["changes"][0]["before"] < (await winner.api("/api/player/rating"))["rating"]
        )
        before = rows_of(server.database, ratings.ratings)
        with transaction(server.database) as connection:
            ratings.rate_match(connection, code)
        assert (
            rows_of(server.database, ratings.ratings) == before and [row.matches for row in before] == [1] * 4
        )
        assert (await winner.wait())["table"] is None
        server.clock.skip(301)
        assert (await devices[0].wait())["table"] is None


async def test_closing_the_page_does_not_escape_the_result(start, new_device, monkeypatch):
    # Each turn's 30 s run out at once, and the next hand comes at once.
    monkeypatch.setattr(clock, "GRACE_SECONDS", -30)
    monkeypatch.setattr(clock, "NEXT_HAND_SECONDS", 0)
    with start(match_hands=3) as server:
        phone = await new_device(server, "Ayşe")
        seat = await with_bots(server, phone)
        await seat.until(lambda: seat.room["hand"])
        await seat.websocket.close()
        (change,) = (await phone.until("/api/player/rating", lambda own: own["matches"]))["changes"]
        table = (await phone.matches("past"))[0]["table"]
        assert table["abandoned"] == [seat.seat] and change["after"] < change["before"]


async def test_a_friends_match_is_not_rated_and_the_leaderboard_leaves_out_the_provisional(start, new_device):
    with start() as server:
        devices = await people(new_device, [server], 4)
        await (await devices[0].host(["novice"] * 3)).play_match()
        assert (
            execute(server.database, "SELECT * FROM jobs WHERE kind = 'rating'")
            == rows_of(server.database, ratings.ratings)
            == []
        )
        for device, mu, established in zip(devices, (5, 50, 20, 30), (True, False, True, True), strict=True):
            row = {"player": device.id, "mu": mu, "established": established}
            execute(server.database, "INSERT INTO ratings VALUES (:player, :mu, 9, 40, :established)", **row)
        execute(server.database, "UPDATE players SET banned = true WHERE id = :id", id=devices[3].id)
        leaders = await devices[0].api("/api/leaderboard")
        assert [each["player"]["name"] for each in leaders] == ["Oyuncu 2", "Oyuncu 0"]
