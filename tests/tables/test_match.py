import asyncio
import json

import msgspec

from okey101.dealing.commitment import verify
from okey101.notation.record import Record
from okey101.notation.replay import replay
from tests.seated import ALONE, discard, seated


async def records_of(guests, server, code):
    async with guests.session.get(f"{server.url}/api/tables/{code}/records") as response:
        return [msgspec.json.decode(line, type=Record) for line in (await response.read()).splitlines()]


async def test_a_match_against_bots_gives_records_that_replay_and_verify(server, guests):
    player = await guests.host(server, bots=["novice", "greedy", "greedy"], hands=3)
    await player.play_match()

    records = await records_of(guests, server, player.room["code"])
    assert [list(record.scores) for record in records] == player.room["sheet"]
    assert [(record.dealer - records[0].dealer) % 4 for record in records] == [0, 1, 2]
    for record in records:
        verify(record)
        assert replay(record).board.over
    assert player.room["totals"] == [sum(column) for column in zip(*player.room["sheet"], strict=True)]


async def test_four_friends_play_a_team_match_and_meet_again_at_the_rematch(server, guests):
    players = await guests.four([server], teams=True)
    await players[0].do("start")
    await asyncio.gather(*(player.play_match() for player in players))
    assert sorted(side["seats"] for side in players[0].room["standings"]) == [[0, 2], [1, 3]]

    await asyncio.gather(*(player.do("rematch") for player in players))
    (code,) = {player.room["rematch"] for player in players}
    again = await guests.join(server, code, players[2].token)
    assert (again.seat, again.room["status"], again.room["settings"]["teams"]) == (2, "lobby", True)


async def test_a_repeated_command_gets_its_first_answer(server, guests):
    (player,) = await seated(guests, [server], ALONE)
    play = discard(player)
    answers = [await player.do("play", **play), await player.do("chat", id="twice", text="merhaba")]

    other_device = await guests.join(server, player.room["code"], player.token)
    assert await other_device.do("play", **play) == answers[0]
    assert await other_device.do("chat", id="twice", text="merhaba") == answers[1]
    assert [line["text"] for line in other_device.room["chat"]] == ["merhaba"]


async def test_a_stale_move_gets_a_whole_view_and_a_refusal(server, guests):
    (player,) = await seated(guests, [server], ALONE)
    reply = await player.request("play", step=player.state["step"] - 1, moves=[{"seat": 0, "do": "draw"}])
    assert reply["error"] == "stale"
    assert "room" in json.loads(player.frames[-2])


async def test_the_rack_is_found_as_arranged_on_another_device(server, guests):
    (player,) = await seated(guests, [server], ALONE)
    await player.do("arrange", groups=[], layout="ıstaka \x00 1")
    await player.do("chat", phrase="tea")

    other_device = await guests.join(server, player.room["code"].lower(), player.token)
    watcher = await guests.join(server, player.room["code"])
    assert (other_device.welcome["layout"], watcher.welcome["layout"]) == ("ıstaka \x00 1", None)


async def test_only_listed_lobbies_with_room_and_someone_in_them_are_offered(server, guests):
    offered, unlisted, full, deserted = [
        await guests.host(server, listed=each) for each in (True, False, True, True)
    ]
    for seat in (1, 2, 3):
        await full.do("set_seat", seat=seat, bot="greedy")
    watcher = await guests.join(server, deserted.room["code"])
    await deserted.websocket.close()
    await watcher.until(lambda: not watcher.room["seats"][0]["online"])

    assert [table["code"] for table in server.api("/api/tables")] == [offered.room["code"]]
    assert server.api(f"/api/tables/{unlisted.room['code']}")["status"] == "lobby"


async def test_aids_and_hints_follow_the_table(server, guests):
    (unaided,) = await seated(guests, [server], ALONE, aids=False)
    assert (await unaided.request("ask", question="melds"))["error"] == "aids_are_off"

    players = await guests.four([server])
    await players[0].do("start")
    await players[0].until(lambda: players[0].room["status"] == "playing")
    assert (await players[0].request("ask", question="hint"))["error"] == "no_hints_among_people"
