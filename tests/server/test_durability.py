import asyncio
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from msgspec.structs import replace
from sqlalchemy import make_url

from okey101.live.tokens import new_code
from okey101.server.nodes import DEAD_AFTER_SECONDS
from okey101.tables import seating
from okey101.tables.commands import NewTable
from okey101.tables.kind import LOBBY_SECONDS
from tests.databases import contents, eventually, locked, stored_table, transaction, wind_clock
from tests.pads.entries import create_pad
from tests.samples import sample_hand
from tests.seated import back, discard, moves_made, seated
from tests.servers import Server, free_port
from tests.staged_tables import staged_table, store

NO_SPACE = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_space AFTER INSERT ON events EXECUTE FUNCTION no_space()
"""


@pytest.fixture
def own_server(tmp_path, database):
    with Server(tmp_path, database=database) as running:
        yield running


@pytest.fixture
def thread_server(new_server, database):
    with new_server(database=database) as running:
        yield running


@contextmanager
def full_disk(server):
    """SQLite's files cannot grow. PostgreSQL reports what it does when its disk is full."""
    url = make_url(server.database)
    if url.drivername == "sqlite":
        process = psutil.Process(server.process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        # Room for half a page, so that a write is torn.
        process.rlimit(psutil.RLIMIT_FSIZE, (Path(f"{url.database}-wal").stat().st_size + 2000, limits[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
    else:
        with transaction(server.database) as connection:
            connection.exec_driver_sql(NO_SPACE)
        yield
        with transaction(server.database) as connection:
            connection.exec_driver_sql("DROP TRIGGER no_space ON events")


def failed_start(database):
    command = [sys.executable, "-m", "okey101", "serve", "--no-browser", "--port", "0", "--lang", "en"]
    ended = subprocess.run([*command, "--database", database], capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1), ended.stderr
    return ended.stderr


async def test_what_was_acknowledged_survives_a_kill_and_is_not_done_again(own_server, guests):
    (player,) = await seated(guests, [own_server])
    await player.do("arrange", groups=[], layout="as I left it")
    play, chat = discard(player), {"id": "hello", "text": "kolay gelsin"}
    answers = [await player.do("chat", **chat), await player.do("play", **play)]
    own_server.stop(kill=True)

    again = await back(guests, own_server.start(), player)
    assert [await again.do("chat", **chat), await again.do("play", **play)] == answers
    assert (again.state["board"], again.state["you"]) == (player.state["board"], player.state["you"])
    assert (len(again.room["chat"]), again.welcome["layout"]) == (1, "as I left it")


async def test_a_restart_costs_nobody_their_clock(own_server, guests):
    player, other = await seated(guests, [own_server] * 2, clock=90)
    own_server.stop(kill=True)
    restarted_at = time.time()
    # The clock runs out just after the kill, perhaps before the old node has been silent for long.
    wind_clock(own_server.database, player.room["code"], other.state["deadline"] - restarted_at - 0.1)

    other = await back(guests, own_server.start(), other)
    await other.until(lambda: not other.room["seats"][0]["online"])
    assert moves_made(other) == 0
    assert other.state["deadline"] >= restarted_at + 90


@pytest.mark.parametrize(
    "trouble", [full_disk, lambda server: locked(server.database)], ids=["full", "locked"]
)
async def test_a_database_that_cannot_store_refuses_the_move_and_damages_nothing(own_server, guests, trouble):
    player, other = await seated(guests, [own_server] * 2, clock=90)
    play, deadline = discard(player), player.state["deadline"]
    with trouble(own_server):
        before = contents(own_server.database)
        reply = await player.request("play", **play)
        assert reply["error"] == "storage_unavailable" and "Nothing is lost" in reply["message"]
        assert contents(own_server.database) == before
        assert (moves_made(player), moves_made(other)) == (0, 0)
    assert "The database failed" in own_server.log.read_text()

    await player.until(lambda: player.state["deadline"] > deadline)
    await player.do("play", **play)
    own_server.stop(kill=True)
    assert moves_made(await back(guests, own_server.start(), other)) == 1


async def test_a_player_who_leaves_while_nothing_can_be_stored_is_away_afterwards(new_server, guests):
    with new_server() as server:
        (player,) = await seated(guests, [server])
        with locked(server.database):
            await player.websocket.close()
            await eventually(lambda: server.services.database.failed_writes > 1)
        await eventually(lambda: not stored_table(server.database, player.room["code"])[0].room.present)


async def test_a_server_that_was_frozen_costs_nobody_their_clock(new_server, guests):
    with new_server() as server:
        (player,) = await seated(guests, [server], clock=90)
        deadline = player.state["deadline"]
        server.call(time.sleep, DEAD_AFTER_SECONDS)
        await player.until(lambda: player.state["deadline"] >= deadline + DEAD_AFTER_SECONDS)


async def test_only_tables_that_never_started_expire(thread_server, guests):
    long_ago = time.time() - LOBBY_SECONDS - 1
    old, new = (seating.new_table(new_code(), "host", NewTable("Ev"), at) for at in (long_ago, time.time()))
    under_way, ended = (staged_table(sample_hand(0, at), code=new_code(), now=long_ago)[0] for at in (5, -1))
    finished = replace(ended, room=replace(ended.room, status="finished"))
    for table in (old, new, under_way, finished):
        store(thread_server, table)
    kept = {table.room.code for table in (new, under_way, finished)} | {create_pad(thread_server)[0]}
    thread_server.stop()

    await asyncio.to_thread(thread_server.start)
    await eventually(lambda: {row.code for row in contents(thread_server.database)["events"]} == kept)
    assert (await guests.knock(thread_server, old.room.code)).turned_away["error"] == "no_such_table"


def test_a_database_from_a_newer_version_gets_a_message_and_is_left_alone(database):
    with transaction(database) as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT)")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('999')")
    assert "newer okey101 (schema 999)" in failed_start(database)
    with transaction(database) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("999",)]


def test_a_database_that_cannot_be_opened_gets_a_message(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be read as one" * 9)
    assert "file is not a database" in failed_start(f"sqlite:///{tmp_path / 'notes.txt'}")
    unanswered = failed_start(f"postgresql://okey:secret@127.0.0.1:{free_port()}/okey")
    assert unanswered.startswith("Cannot open the database") and "secret" not in unanswered
