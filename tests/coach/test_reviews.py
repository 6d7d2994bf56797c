import asyncio
import time

from okey101.coach.serving import JOB, QUEUE_LIMIT
from okey101.jobs import queue
from okey101.jobs.queue import LEASE_SECONDS
from tests.databases import execute, transaction
from tests.ended_matches import dealt, played_out, stage_match, with_okey_thrown_away

COMPILING_SECONDS = 500


async def ask(guests, server, code, **wanted):
    async with guests.session.post(f"{server.url}/api/tables/{code}/reviews", json=wanted) as response:
        return await response.json()


async def fetch(guests, server, path):
    async with guests.session.get(server.url + path) as response:
        return await response.json()


async def whole_match(guests, server, code):
    async with asyncio.timeout(COMPILING_SECONDS):
        while not (answer := await ask(guests, server, code, hand=1, seat=0))["match"]:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    return answer


async def test_a_review_that_a_dead_node_held_is_done_finds_the_blunder_and_is_kept(new_server, guests):
    hands = [with_okey_thrown_away(), played_out(dealt(2)), dealt(3)]
    with new_server() as server:
        code, tokens = await asyncio.to_thread(stage_match, server, hands)
        with transaction(server.database) as connection:
            queue.ask(connection, JOB, {f"{code}/1/0": time.time()})
            assert queue.lease(connection, JOB, f"{code}/1/0", time.time())
        assert (await ask(guests, server, code, hand=1, seat=0))["verdicts"] is None
        server.clock.skip(LEASE_SECONDS + 1)

        player = await guests.join(server, code, tokens[0])
        await player.until(lambda: player.can)
        await player.play_turn()

        answer = await whole_match(guests, server, code)
        first = answer["verdicts"][0]
        assert first["decision"]["mistake"] and first["decision"]["loss"] > 80
        assert first["better"]["fines"] == [] or first["better"]["fines"][0]["points"] < 0
        assert [split["score"] for split in answer["hands"]] == [row[0] for row in player.room["sheet"]]
        for split in (*answer["hands"], answer["match"]):
            assert split["deal"] + split["luck"] + split["skill"] == split["score"]

        server.stop()
        server.start()
        assert server.api(f"/api/tables/{code}/reviews", {"hand": 1, "seat": 0}) == answer


async def test_no_route_of_the_coach_tells_anything_of_a_hand_in_play(server, guests):
    """Two tables that differ only in the hand in play get the same answers."""
    ended, answers = played_out(dealt(1)), []
    for seed in (2, 3):
        code, _ = stage_match(server, [ended, dealt(seed)], length=3)
        for hand in (0, 2, 3, 9999):
            walk = await fetch(guests, server, f"/api/tables/{code}/hands/{hand}")
            review = await ask(guests, server, code, hand=hand, seat=1)
            assert walk["error"] == review["error"] == "hand_not_ended"
        walk = await fetch(guests, server, f"/api/tables/{code}/hands/1")
        answers.append(walk | {"table": walk["table"] | {"code": None, "created": None}})
    assert answers[0] == answers[1]
    assert len(answers[0]["positions"]) == len(ended.board.moves) + 1


async def test_bad_requests_are_refused_with_their_cause(server, guests):
    code, _ = stage_match(server, [played_out(dealt(1))])
    assert (await ask(guests, server, code, hand=-1, seat=0))["error"] == "hand_not_ended"
    assert "$.seat" in (await ask(guests, server, code, hand=1, seat=4))["message"]
    assert "`hand`" in (await ask(guests, server, code, seat=0))["message"]
    assert (await ask(guests, server, "ZZZZZZ", hand=1, seat=0))["error"] == "no_such_table"


async def test_a_full_queue_refuses_more(new_server, no_queued_work, database, guests):
    with new_server(database=database) as server:
        code, _ = stage_match(server, [played_out(dealt(1))])
        with transaction(database) as connection:
            others = [f"OTHERS/{hand}/0" for hand in range(QUEUE_LIMIT)]
            queue.ask(connection, JOB, dict.fromkeys(others, time.time()))
            for key in others:
                queue.lease(connection, JOB, key, time.time())
        assert (await ask(guests, server, code, hand=1, seat=0))["error"] == "coach_is_busy"
        execute(database, "DELETE FROM jobs")
        assert (await ask(guests, server, code, hand=1, seat=0))["hands"] == [None]
        assert execute(database, "SELECT kind, key FROM jobs") == [(JOB, f"{code}/1/0")]


async def test_a_damaged_review_is_queued_again(new_server, no_queued_work, guests):
    with new_server() as server:
        code, _ = stage_match(server, [played_out(dealt(1))])
        execute(server.database, "INSERT INTO reviews VALUES (:code, 1, 0, :body)", code=code, body=b'{"form')
        assert (await ask(guests, server, code, hand=1, seat=0))["hands"] == [None]
        assert execute(server.database, "SELECT key FROM jobs") == [(f"{code}/1/0",)]
        assert execute(server.database, "SELECT * FROM reviews") == []
