import asyncio
import time

from okey101.server.reviews import QUEUE_LIMIT
from okey101.storage.reviews import Key

from okey101.storage import reviews
from okey101.storage.engine import open_engine
from tests.ended_matches import dealt, played_out, stage_match, with_okey_thrown_away
from tests.servers import Server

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


async def test_a_queued_review_survives_a_kill_finds_the_blunder_and_is_kept(tmp_path, database, guests):
    hands = [with_okey_thrown_away(), played_out(dealt(2)), dealt(3)]
    with Server(tmp_path, database=database) as server:
        code, tokens = await asyncio.to_thread(stage_match, server, hands)
        assert (await ask(guests, server, code, hand=1, seat=0))["verdicts"] is None
        server.stop(kill=True)
        server.start()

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


async def test_a_full_queue_refuses_more(server, guests):
    code, _ = stage_match(server, [played_out(dealt(1))])
    engine, now = open_engine(server.database), time.time()
    with engine.begin() as connection:
        others = [Key("OTHERS", hand, 0) for hand in range(QUEUE_LIMIT)]
        reviews.ask(connection, dict.fromkeys(others, now))
        for key in others:
            reviews.claim(connection, key, now, now + 3600)
    assert (await ask(guests, server, code, hand=1, seat=0))["error"] == "coach_is_busy"
    with engine.begin() as connection:
        reviews.give_up(connection, now + 1)
    engine.dispose()
    assert (await ask(guests, server, code, hand=1, seat=0))["hands"] == [None]
