"""Quick reviews on a server."""

import asyncio
import os
import sys
import time

import pytest

from okey101.coach import serving as coach
from okey101.jobs import queue
from okey101.jobs.idle import when_idle
from okey101.players.store.participants import people_of
from okey101.progress import serving, store
from okey101.progress.serving import DELAY_SECONDS, JOB, QUEUE_LIMIT
from okey101.results import store as results
from okey101.storage.migrate import LATEST_REVISION, upgrade
from okey101.tables.state import ERASED
from tests.coach.test_reviews import COMPILING_SECONDS
from tests.databases import eventually, execute, rows_of, transaction
from tests.ended_matches import dealt, played_out, with_okey_thrown_away
from tests.progress.reviewed import end_hand, review_with


@pytest.fixture
def made_up(workers, monkeypatch):
    """The hand and the seat of each review asked of the worker, which answers at once."""
    asked = []

    async def call(_when_idle, _job, _snapshot, hand, seat, needs):
        asked.append((hand, seat))
        return review_with(meld_broken=10 * hand)

    monkeypatch.setattr(workers.queue, "call", call)
    return asked


async def all_reviewed(device):
    async with asyncio.timeout(COMPILING_SECONDS):
        while (progress := await device.api("/api/progress/reviews", {}))["waiting"]:  # noqa: ASYNC110
            await asyncio.sleep(0.3)
    return progress


def next_job(server):
    with transaction(server.database) as connection:
        return queue.next_free(connection, JOB, server.clock.now(), DELAY_SECONDS)


def reviewed(server):
    return [(row.code, row.hand, row.seat) for row in rows_of(server.database, store.quick_reviews)]


async def test_a_blunder_counts_unless_its_turn_was_hinted_or_played_for_the_person(server, new_device):
    hand, seen = with_okey_thrown_away(), []
    for options in ({}, {"hinted": ((1, 0),)}, {"automatic_turns": (0,)}, {"hinted": ((2, 0),)}):
        device = await new_device(server, "Ayşe")
        code, token = end_hand(server, hand, **options)
        await device.api("/api/player/tokens", token)
        own = (await all_reviewed(device))["own"]
        with transaction(server.database) as connection:
            mistakes = store.mistakes_of(connection, people_of(connection, device.id))
        is_listed = (code, 1, 0, 0) in [(each.code, each.hand, each.seat, each.move) for each in mistakes]
        seen.append((own["kinds"][0]["lost"]["mean"] > 80, is_listed))
    assert seen == [(True, True), (False, False), (False, False), (True, True)]


async def test_a_match_is_reviewed_some_time_after_its_end_and_across_a_restart(
    either_server, made_up, new_device, monkeypatch
):
    monkeypatch.setattr(serving, "REVIEWS_A_JOB", 2)
    server, device = either_server, await new_device(either_server, "Ayşe")
    await (seat := await device.host(["greedy"] * 3, hands=3)).play_match()
    assert ((await device.api("/api/progress"))["waiting"], next_job(server)) == (3, None)
    server.stop()
    server.clock.skip(DELAY_SECONDS)
    server.start()
    progress = await device.until("/api/progress", lambda progress: not progress["waiting"])
    assert made_up == [(hand, seat.seat) for hand in (3, 2, 1)]
    assert (progress["own"]["hands"], progress["own"]["lost"]["mean"], progress["work_on"]) == (
        3,
        20,
        "building",
    )
    assert (await (await new_device(server, "Can")).api("/api/progress"))["own"] is None
    assert await (await new_device(server)).error("/api/progress") == "no_player"


async def test_a_hint_at_a_real_table_takes_its_turn_out(server, new_device):
    device = await new_device(server, "Ayşe")
    seat = await device.host(["greedy"] * 3)
    await seat.give_seed()
    await seat.until(lambda: seat.can)
    await seat.do("ask", question="hint")
    await seat.play_match()
    await all_reviewed(device)
    with transaction(server.database) as connection:
        assert 0 < store.hands_of(connection, [device.id])[0].review.share < 1


async def test_a_full_queue_is_cut_and_who_opens_the_page_goes_first(
    new_server, database, no_queued_work, new_device
):
    with new_server(database=database) as server:
        with transaction(database) as connection:
            others = {f"OTHER{number}": server.clock.now() - 60 for number in range(QUEUE_LIMIT)}
            queue.ask(connection, JOB, others)
        code, token = end_hand(server, played_out(dealt(1)))
        await server.tidy()
        assert {key for (key,) in execute(database, "SELECT key FROM jobs")} == set(others)

        await (device := await new_device(server, "Ayşe")).api("/api/player/tokens", token)
        assert (await device.api("/api/progress/reviews", {}))["waiting"] == 1
        assert execute(database, "SELECT key FROM jobs ORDER BY asked_at LIMIT 1") == [(code,)]
        asked = await device.api(f"/api/tables/{code}/reviews", {"hand": 1, "seat": 0})
        assert asked["hands"] == [None]


async def test_no_quick_review_begins_while_the_coach_has_work(new_server, made_up, monkeypatch):
    looks, length = [], queue.length
    monkeypatch.setattr(serving, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(
        queue, "length", lambda connection, kind: looks.append(kind) or length(connection, kind)
    )
    with new_server() as server:
        code, _ = end_hand(server, played_out(dealt(1)))
        with transaction(server.database) as connection:
            queue.ask(connection, coach.JOB, {"OTHERS/1/0": time.time()})
            queue.lease(connection, coach.JOB, "OTHERS/1/0", time.time())
            queue.ask(connection, JOB, {code: 0.0})
        await eventually(lambda: looks.count(coach.JOB) > 3)
        assert made_up == []
        execute(server.database, "DELETE FROM jobs WHERE kind = :kind", kind=coach.JOB)
        await eventually(lambda: reviewed(server) == [(code, 1, 0)])


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the idle class")
async def test_a_quick_review_runs_in_the_idle_class_and_the_coachs_next_does_not(workers):
    assert await workers.queue.call(when_idle, os.sched_getscheduler, 0) == os.SCHED_IDLE
    assert await workers.queue.call(os.sched_getscheduler, 0) == os.sched_getscheduler(0)


def test_erasing_takes_one_persons_rows_and_a_late_job_adds_none(either_server):
    code, _ = end_hand(either_server, played_out(dealt(1)), ("Ayşe", "Can", None, None))
    gone, kept = (row.person for row in rows_of(either_server.database, results.hand_results)[:2])
    made = {(1, 0): review_with(slip=1), (1, 1): review_with(okey_kept=5)}
    with transaction(either_server.database) as connection:
        store.save(connection, code, made)
        results.rename(connection, code, gone, "?", ERASED)
        store.erase(connection, [gone])
        store.save(connection, code, made)
        assert store.waiting_at(connection, code) == store.export(connection, [gone]) == []
        (exported,) = store.export(connection, [kept])
    assert reviewed(either_server) == [(code, 1, 1)]
    assert exported["losses"] == [{"move": 0, "loss": 5, "mistake": True, "reason": "okey_kept"}]


async def test_reviews_go_with_a_table_that_is_no_longer_kept(new_server, made_up):
    with new_server(keep_days=1) as server:
        code, _ = end_hand(server, played_out(dealt(1)))
        server.clock.skip(DELAY_SECONDS)
        await eventually(lambda: reviewed(server))
        server.clock.skip(2 * 24 * 3600)
        await server.tidy()
        with transaction(server.database) as connection:
            store.save(connection, code, {(1, 0): review_with()})
        assert reviewed(server) == []


async def test_the_hands_of_a_damaged_table_do_not_wait_for_ever(server, new_device):
    code, token = end_hand(server, played_out(dealt(1)))
    await (device := await new_device(server, "Ayşe")).api("/api/player/tokens", token)
    execute(server.database, "UPDATE snapshots SET body = :body WHERE code = :code", body=b"{", code=code)
    progress = await all_reviewed(device)
    assert (progress["own"], progress["left_out"]) == (None, 1)


def test_of_earlier_hands_only_those_count_in_which_no_hint_could_be_had(database):
    shared = {"hand": 1, "source": "table", "teams": False, "ended_at": 1.0, "score": 0}
    seats = [
        ("ALONE", "a", "person", 0),
        ("ALONE", None, "bot", 0),
        ("TWO", "a", "person", 0),
        ("TWO", "b", "person", 1),
        ("LEFT", "a", "person", 0),
        ("LEFT", "b", "stand_in", 3),
    ]
    rows = [
        shared | {"code": code, "seat": at % 2, "person": person, "played_by": by, "stand_in_turns": turns}
        for at, (code, person, by, turns) in enumerate(seats)
    ]
    with transaction(database) as connection:
        upgrade(connection, "4")
        connection.execute(results.hand_results.insert(), rows)
        upgrade(connection, LATEST_REVISION)
        hands = store.hands_of(connection, ["a", "b"])
    assert [(hand.code, hand.seat) for hand in hands if not hand.review] == [("TWO", 0)]
    assert [hand.review.share for hand in hands if hand.review] == [0] * 4
