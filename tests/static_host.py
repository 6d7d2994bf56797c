"""A host of plain files on 127.0.0.1, which knows nothing of the site and has it in a subfolder."""

import gzip
import mimetypes
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
SUBFOLDER = "/games/okey/"
_PIECE = 32_768


def build_site(folder, env=None):
    subprocess.run([sys.executable, "-m", "tools.site", folder], cwd=PROJECT, env=env, check=True)
    return folder


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def static_host(built_site):
    with StaticHost(built_site) as host:
        yield host
    assert [path for path in host.asked if not path.startswith(SUBFOLDER) and path != "/favicon.ico"] == []


compressed = cache(gzip.compress)


class StaticHost:
    """With `megabits`, it compresses, and all answers share a line of that speed and of `latency` seconds."""

    def __init__(self, folder, megabits=None, latency=0.0):
        self.folder, self._megabits, self._latency = folder, megabits, latency
        self.asked = []
        self.before_answer = lambda path: None
        """May wait, or give bytes to send in the file's place."""
        self._line, self._line_free_at = threading.Lock(), 0.0
        self.port = 0

    def __enter__(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    host._answer(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler, bind_and_activate=False)
        self._server.request_queue_size = 64
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUBFOLDER}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    start = __enter__

    def stop(self, *_):
        self._server.shutdown()
        self._server.server_close()

    __exit__ = stop

    def _answer(self, handler):
        path = handler.path.partition("?")[0]
        self.asked.append(path)
        file = self.folder / (path.removeprefix(SUBFOLDER) + ("index.html" if path.endswith("/") else ""))
        if not path.startswith(SUBFOLDER) or ".." in path or not file.is_file():
            return handler.send_error(404)
        body = self.before_answer(path) or file.read_bytes()
        time.sleep(self._latency)
        handler.send_response(200)
        handler.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
        if self._megabits:
            body = compressed(body)
            handler.send_header("Content-Encoding", "gzip")
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        for start in range(0, len(body), _PIECE):
            self._wait_for_line(len(piece := body[start : start + _PIECE]))
            handler.wfile.write(piece)
        return None

    def _wait_for_line(self, size):
        if self._megabits:
            with self._line:
                end = max(self._line_free_at, time.monotonic()) + size * 8 / 1e6 / self._megabits
                self._line_free_at = end
            time.sleep(max(0, end - time.monotonic()))
