"""The real command, `okey101 serve`, in a process of its own on 127.0.0.1."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest

from tests.clients import open_guests

ROOMY_LIMITS = {"OKEY101_TABLES_PER_HOUR": "100000", "OKEY101_MESSAGES_PER_SECOND": "5000"}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Started by `with`, and must log no traceback. `stop` and `start` restart it on the same port."""

    def __init__(self, folder, *flags, database=None, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database or f"sqlite:///{Path(folder) / 'okey101.db'}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.flags = flags
        self.env = os.environ | ROOMY_LIMITS | (env or {})

    def start(self):
        command = [sys.executable, "-m", "okey101", "serve", "--no-browser", "--port", str(self.port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--database", self.database, *self.flags], stdout=log, stderr=log, env=self.env
            )
        return self.wait_until_up()

    def wait_until_up(self):
        give_up = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < give_up:
            try:
                urllib.request.urlopen(f"{self.url}/healthz", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.05)
        self.stop(kill=True)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        return self.process.wait(30)

    def api(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"})
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.load(response)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in (log := self.log.read_text()), log


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server on SQLite for a module's tests."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
async def guests():
    async with open_guests() as opened:
        yield opened
