import asyncio
from unittest.mock import Mock

import pytest

from okey101.server.batches import Batches
from okey101.storage import journal, wakeups
from okey101.storage.database import Database
from okey101.storage.journal import Change, Step
from okey101.storage.wakeups import News
from tests.clients import PATIENCE
from tests.databases import eventually, transaction

LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN okey101'"


def listeners(url):
    with transaction(url) as connection:
        return connection.exec_driver_sql(f"SELECT pid {LISTENERS} AND state = 'idle'").scalars().all()


@pytest.fixture
async def wire(postgres):
    """The URL, one node's database, and the queue of what another node hears."""
    url, heard = postgres.new_database(), asyncio.Queue()
    sender, hearer = Database(url), Database(url)
    hearer.listen(lambda all_news: [heard.put_nowait(news) for news in all_news])
    await eventually(lambda: listeners(url))
    yield url, sender, lambda: asyncio.wait_for(heard.get(), PATIENCE)
    await sender.close()
    await hearer.close()


async def test_what_was_stored_is_heard_and_what_lost_its_race_is_not(wire):
    url, sender, hear = wire
    with transaction(url) as connection:
        journal.append(connection, [Change("A", 2, [Step(None, b"won")])])
    batches = Batches(sender)
    for code in "AB":
        batches.add(Mock(change=Change(code, 2, [Step(None, b"\xff\x00"), Step(None, b"next")])))
    await batches.drain()
    assert await hear() == News("B", 2, b"\xff\x00")
    assert await hear() == News("B", 3, b"next")


async def test_news_too_large_for_one_notification_still_arrives(wire):
    _, sender, hear = wire
    batch = [News("long", 2, b"x" * 9000), *(News(str(number), 2, b"y" * 60) for number in range(500))]
    await sender.announce(batch)
    assert [await hear() for _ in batch] == [News("long", 2), *batch[1:]]


async def test_the_listener_outlives_a_cut_connection_and_a_strangers_notification(wire):
    url, sender, hear = wire
    first = listeners(url)
    with transaction(url) as connection:
        connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid) {LISTENERS}")
    await eventually(lambda: listeners(url) not in ([], first))
    with transaction(url) as connection:
        connection.exec_driver_sql(f"NOTIFY {wakeups.CHANNEL}, 'merhaba'")
    await sender.announce([News("A", 2, b"move")])
    assert await hear() == News("A", 2, b"move")
