import sys

import pytest
from sqlalchemy import inspect
from typer.testing import CliRunner

from okey101.cli import app
from okey101.coach import store as reviews
from okey101.jobs import queue
from okey101.storage import heartbeats, journal
from okey101.storage.journal import Change, Listing, Step
from okey101.storage.migrate import upgrade
from tests.databases import contents, transaction
from tests.pads.entries import create_pad, example, open_pad
from tests.seated import back, discard, seated
from tests.servers import free_port


def copy(source, target, language="en"):
    return CliRunner().invoke(app, ["copy-database", source, target, "--lang", language])


def refusal(source, target):
    result = copy(source, target)
    assert (result.exit_code, result.stdout) == (2, ""), result.exception
    return result.stderr


def filled(url, events=1):
    with transaction(url) as connection:
        upgrade(connection)
        journal.create(connection, "A", "game", b"\xff\x00", Listing(1.8e9 + 0.125, None, True))
        for version in range(2, events + 1):
            journal.append(connection, [Change("A", version, [Step(f"ş{version}", b"move")])])
        queue.ask(connection, "review", {"A/2/0": 2.0})
        reviews.save(connection, "A", 1, 0, b"verdict")
    return url


@pytest.fixture
def source(tmp_path):
    return filled(f"sqlite:///{tmp_path / 'source.db'}")


async def test_a_match_under_way_and_a_pad_carry_on_in_postgresql(new_server, postgres, guests):
    with new_server() as old:
        first, second = await seated(guests, [old] * 2, ["A", "B", None, None])
        await second.do("arrange", groups=[], layout="as I left it")
        play = discard(first)
        answer = await first.do("play", **play)
        code, token = create_pad(old)
        await (await open_pad(guests, old, code, token)).do("write_hand", hand=1, entries=example())

    target = postgres.new_database()
    result = copy(old.database, target)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("Copied. Tables: 1, score pads: 1, events: ")
    assert contents(target) == contents(old.database)

    with new_server(database=target) as new:
        first, second = await back(guests, new, first), await back(guests, new, second)
        assert (await first.do("play", **play), second.welcome["layout"]) == (answer, "as I left it")
        assert "draw" in second.can and (await second.move("draw"))["type"] == "done"
        keeper = await open_pad(guests, new, code, token)
        assert (keeper.welcome["keeper"], keeper.state["pad"]["totals"]) == (True, [-101, 24, 10, 202])


def test_every_row_is_copied_there_and_back(tmp_path, database):
    source, again = filled(f"sqlite:///{tmp_path / 'source.db'}", 2100), f"sqlite:///{tmp_path / 'again.db'}"
    assert copy(source, database, "tr").stdout == "Kopyalandı. Masa: 1, yazboz: 0, olay: 2100.\n"
    assert copy(database, again).exit_code == 0
    assert contents(source) == contents(database) == contents(again)


def test_a_target_that_a_server_only_started_on_counts_as_empty(source, database):
    with transaction(database) as connection:
        upgrade(connection)
        heartbeats.beat(connection, "node", "node")
    assert copy(source, database).exit_code == 0


def test_a_target_with_tables_is_refused_and_so_is_the_source_itself(source, database):
    before = contents(filled(database, events=3))
    assert "is not empty" in refusal(source, database)
    assert "is not empty" in refusal(database, database)
    assert contents(database) == before


def test_another_programs_database_is_neither_read_nor_written(source, database):
    with transaction(database) as connection:
        connection.exec_driver_sql("CREATE TABLE invoices (number INTEGER)")
    assert "is not empty" in refusal(source, database)
    assert "is not an okey101 database" in refusal(database, source)
    with transaction(database) as connection:
        assert inspect(connection).get_table_names() == ["invoices"]


def test_a_copy_that_fails_midway_leaves_the_target_empty(source, database):
    with transaction(source) as connection:
        connection.exec_driver_sql("DROP TABLE snapshots")
    assert "The copy failed" in refusal(source, database)
    with transaction(database) as connection:
        assert inspect(connection).get_table_names() == []


def test_a_source_that_people_are_playing_on_gets_a_warning(source, database):
    with transaction(source) as connection:
        connection.exec_driver_sql("INSERT INTO nodes VALUES ('node', 1e12)")
    result = copy(source, database)
    assert (result.exit_code, "People are playing" in result.stderr) == (0, True)


def test_each_wrong_argument_is_named_and_creates_nothing(source, tmp_path):
    missing, target = tmp_path / "typo" / "okey.db", f"sqlite:///{tmp_path / 'target.db'}"
    nobody = f"postgresql://okey:secret@127.0.0.1:{free_port()}/okey"
    assert refusal(f"sqlite:///{missing}", target) == f"There is no database file at {missing}.\n"
    assert refusal(str(missing), target) == f"There is no database file at {missing}.\n"
    assert "“mysql://okey” is neither a file nor a database URL" in refusal(source, "mysql://okey")
    assert "to copy from" in refusal(nobody, target)
    assert "to copy to" in (message := refusal(source, nobody)) and "secret" not in message
    assert [file.name for file in tmp_path.iterdir()] == ["source.db"]


def test_without_psycopg_the_extra_is_named(source, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "needs the extra “postgres”" in refusal(source, f"postgresql://127.0.0.1:{free_port()}/okey")
