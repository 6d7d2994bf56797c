import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from okey101.storage import journal, schema
from okey101.storage.engine import StorageError, file_url, open_engine
from okey101.storage.journal import Change, Step
from okey101.storage.migrate import LATEST_REVISION, migrate, revision, upgrade
from tests.databases import locked, transaction

MIGRATE_ON_A_SIGN = """
import sys, alembic.command
from okey101.storage.migrate import migrate
from okey101.storage.engine import open_engine
engine = open_engine(sys.argv[1])
print(flush=True)
input()
migrate(engine)
"""


def indexes(connection):
    found = inspect(connection).get_multi_indexes().values()
    return {
        each["name"]: (each["column_names"], [str(option) for option in each["dialect_options"].values()])
        for of_table in found
        for each in of_table
    }


def test_the_migrations_make_the_schema_that_the_code_uses(connection, new_database):
    assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert revision(connection) == LATEST_REVISION
    # Alembic does not compare the conditions of partial indexes.
    with transaction(new_database()) as direct:
        schema.metadata.create_all(direct)
        assert indexes(connection) == indexes(direct) != {}


def test_processes_that_start_together_migrate_once(database):
    command = [sys.executable, "-c", MIGRATE_ON_A_SIGN, database]
    nodes = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for node in nodes:
        node.stdout.readline()
    for node in nodes:
        node.stdin.write(b"\n")
        node.stdin.close()
    assert [node.wait() for node in nodes] == [0, 0, 0]
    with transaction(database) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [(LATEST_REVISION,)]


def test_a_start_needs_no_lock_when_the_schema_is_the_latest(engine, database):
    with locked(database):
        migrate(engine)
        with engine.connect() as connection:
            assert revision(connection) == LATEST_REVISION


def test_sqlite_waits_for_the_disk_at_each_commit_wherever_its_file_is(tmp_path):
    path = tmp_path / "Masaüstü 100%25?#" / "okey101.db"
    with transaction(file_url(path)) as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]
    assert path.is_file()


@pytest.mark.parametrize("name", ["game.db", "Oyunlar 100%25?#/okey: yedek.db"])
def test_a_plain_path_is_a_sqlite_file(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    for path in (name, str(tmp_path / "absolute" / name)):
        with transaction(path) as connection:
            upgrade(connection)
        assert (tmp_path / path).stat().st_size


def test_a_version_held_by_a_node_that_froze_comes_free(postgres):
    engine = open_engine(postgres.new_database())
    migrate(engine)
    change = Change("A", 2, [Step(None, b"move")])
    frozen = engine.connect()
    journal.append(frozen, [change])
    with engine.begin() as other:
        other.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
        assert journal.append(other, [change]) == {"A"}
    frozen.invalidate()
    engine.dispose()


@pytest.mark.parametrize(
    "url",
    [
        ":memory:",
        "host=127.0.0.1 user=okey password=secret",
        "sqlite://",
        "sqlite://okey101.db",
        "sqlite://folder/okey101.db",
        "sqlite:///:memory:",
        "mysql://okey:secret@127.0.0.1/okey",
        "mysql://127.0.0.1/okey?password=secret",
        "postgresql://okey:secret@127.0.0.1:port/okey",
        "postgresql:/okey:secret@127.0.0.1/okey",
    ],
)
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(StorageError) as raised:
        open_engine(url)
    assert raised.value.code == "bad_database_url"
    assert raised.value.cause and "secret" not in raised.value.cause
