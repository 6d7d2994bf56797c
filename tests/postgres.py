"""A private PostgreSQL on 127.0.0.1, and the fixtures that run a test on both databases."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest

from okey101.storage.migrate import upgrade
from tests.databases import transaction
from tests.servers import free_port

_OFF_THE_PATH = (
    (Path(__file__).parents[1], ".tools/postgres/bin"),
    (Path("/usr"), "lib/postgresql/*/bin"),
    (Path("/usr"), "pgsql-*/bin"),
    (Path("/opt/homebrew/opt"), "postgresql*/bin"),
    (Path("/usr/local/opt"), "postgresql*/bin"),
)


def programs():
    """The folder with `initdb` and `postgres`."""
    folders = [str(folder) for root, pattern in _OFF_THE_PATH for folder in sorted(root.glob(pattern))]
    initdb = shutil.which("initdb") or shutil.which("initdb", path=os.pathsep.join(folders))
    if initdb is None:
        raise RuntimeError("The tests need PostgreSQL's server. Install the package `postgresql`.")
    return Path(initdb).resolve().parent


class Postgres:
    """Made and started by `with`. Unless `durable`, it survives its own crash but not the machine's."""

    def __init__(self, durable=False):
        self.port = free_port()
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if durable else "off",
        }

    def start(self):
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self.process = self._spawn("postgres", *settings)
        give_up = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < give_up:
            try:
                self._connect().close()
                return
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self._log.read_text()}")

    def stop(self, crash=False):
        """After a `crash`, the next start has to recover from the write-ahead log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(60)

    def new_database(self, encoding="UTF8"):
        """The URL of an empty database."""
        name = f"okey_{secrets.token_hex(4)}"
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self._url(name)

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="okey101-postgres-"))
        self._log = self._folder / "log"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ("--username=okey", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync")
        self._password = secrets.token_hex(16)
        (self._folder / "password").write_text(self._password)
        if self._spawn("initdb", *options, "--pwfile=password").wait():
            raise RuntimeError(f"initdb failed:\n{self._log.read_text()}")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    def _spawn(self, program, *arguments):
        command = [programs() / program, "-D", self._folder / "data", *arguments]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, cwd=self._folder, user=self._user)

    def _url(self, name):
        return f"postgresql://okey:{self._password}@127.0.0.1:{self.port}/{name}"

    def _connect(self):
        return psycopg.connect(self._url("postgres"), autocommit=True)


@pytest.fixture(scope="session")
def postgres():
    """Shared by all tests. One that stops PostgreSQL makes its own."""
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Gives the URL of another empty database with each call."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'okey101.db'}"


@pytest.fixture
def database(new_database):
    """The URL of an empty database, for one test."""
    return new_database()


@pytest.fixture
def connection(database):
    """A transaction on an empty database of the latest schema."""
    with transaction(database) as opened:
        upgrade(opened)
        yield opened
