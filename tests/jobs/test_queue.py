import asyncio

import pytest
from sqlalchemy import text

from okey101.jobs import queue
from okey101.jobs.queue import LEASE_SECONDS
from okey101.jobs.runner import JobKind, run_all
from okey101.storage.database import Database
from tests.clients import PATIENCE


def test_asking_again_moves_a_job_forward_but_never_back(connection):
    queue.ask(connection, "kind", {"a": 10, "b": 20})
    queue.ask(connection, "kind", {"a": 30})
    queue.ask(connection, "other", {"a": 1})
    assert queue.next_free(connection, "kind", 40) == "a"
    queue.ask(connection, "kind", {"b": 5})
    assert (queue.next_free(connection, "kind", 40), queue.length(connection, "kind")) == ("b", 2)


def test_one_node_holds_a_job_until_its_lease_runs_out(connection):
    queue.ask(connection, "kind", {"a": 10})
    first, second = (queue.lease(connection, "kind", "a", 11) for _ in range(2))
    assert (first.attempts, second) == (1, None)
    queue.renew(connection, first, 20)
    assert queue.next_free(connection, "kind", 19 + LEASE_SECONDS) is None
    later = queue.lease(connection, "kind", "a", 21 + LEASE_SECONDS)
    assert (later.attempts, queue.remove(connection, first), queue.remove(connection, later)) == (
        2,
        False,
        True,
    )


def test_a_lease_does_not_last_longer_when_the_clock_is_set_back(connection):
    queue.ask(connection, "kind", {"a": 5000})
    queue.lease(connection, "kind", "a", 5000)
    assert queue.next_free(connection, "kind", 5000 - 3600) == "a"


@pytest.fixture
async def opened(database):
    opened = Database(database)
    await opened.write(lambda connection: connection.execute(text("CREATE TABLE saved (what TEXT)")))
    yield opened
    await opened.close()


def saving(what):
    return lambda connection: connection.execute(text("INSERT INTO saved VALUES (:what)"), {"what": what})


async def saved(opened):
    return await opened.read(lambda connection: sorted(connection.scalars(text("SELECT * FROM saved"))))


async def test_two_runners_store_each_result_once(opened):
    async def run(key):
        return saving(key)

    await opened.write(queue.ask, "kind", dict.fromkeys("abcde", 0))
    await asyncio.gather(*(run_all(opened, JobKind("kind", run), lambda: 1) for _ in range(2)))
    assert (await saved(opened), await opened.read(queue.length, "kind")) == (list("abcde"), 0)


async def test_a_job_whose_input_changes_under_it_is_done_again_and_only_that_result_stored(opened):
    inputs = ["new", "old"]

    async def run(key):
        if (read := inputs.pop()) == "old":
            await opened.write(queue.ask_again, "kind", key, 1)
        return saving(read)

    await opened.write(queue.ask, "kind", {"a": 0})
    await run_all(opened, JobKind("kind", run), lambda: 1)
    assert await saved(opened) == ["new"]


async def test_a_job_that_outlasts_a_lease_stays_with_its_node(opened, monkeypatch):
    monkeypatch.setattr(queue, "LEASE_SECONDS", 0.03)
    now = [0]

    async def run(key):
        now[0] = 100
        while await opened.read(queue.next_free, "kind", now[0]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return saving(key)

    await opened.write(queue.ask, "kind", {"a": 0})
    await asyncio.wait_for(run_all(opened, JobKind("kind", run), lambda: now[0]), PATIENCE)
    assert await saved(opened) == ["a"]


@pytest.mark.parametrize(("most", "tries", "left"), [(2, 2, 0), (None, 4, 1)])
async def test_a_failing_job_holds_up_no_other_and_is_given_up_if_its_kind_allows(opened, most, tries, left):
    tried = []

    async def run(key):
        tried.append(key)
        return saving(key) if key == "good" else lambda connection: (saving(key)(connection), 1 / 0)

    await opened.write(queue.ask, "kind", {"bad": 0, "good": 1})
    for lap in range(4):
        await run_all(opened, JobKind("kind", run, most), lambda lap=lap: lap * 2 * LEASE_SECONDS)
    assert (tried.count("bad"), await opened.read(queue.length, "kind")) == (tries, left)
    assert await saved(opened) == ["good"]
