"""How nodes on PostgreSQL tell each other what they have stored. It is only a hint: news can be lost."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any, NamedTuple

from msgspec import DecodeError, json
from sqlalchemy import Connection, Engine, bindparam, func, select
from sqlalchemy.exc import DBAPIError

CHANNEL = "okey101"
_PAYLOAD_BYTES = 7900
"""PostgreSQL allows 8000."""
_RETRY_SECONDS = 0.25
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class News(NamedTuple):
    """A version that is on disk. With its event, a node that has the version before need not read at all."""

    code: str
    version: int
    event: bytes | None = None


def announce(connection: Connection, news: Sequence[News]) -> None:
    """For a transaction of its own: one that notifies holds a lock on the whole server while it commits."""
    for payload in _payloads(news):
        connection.execute(_NOTIFY, {"payload": payload})


def _payloads(news: Sequence[News]) -> Iterator[str]:
    whole = json.encode(news)
    if len(whole) <= _PAYLOAD_BYTES:
        yield whole.decode()
    elif len(news) == 1:
        yield from _payloads([news[0]._replace(event=None)])
    else:
        yield from _payloads(news[: len(news) // 2])
        yield from _payloads(news[len(news) // 2 :])


class Listener:
    """A thread with a connection of its own, which calls `heard` with every node's news, this one's too."""

    def __init__(self, engine: Engine, heard: Callable[[list[News]], object]) -> None:
        self._engine, self._heard = engine, heard
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="listener", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _keep_listening(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            with suppress(psycopg.Error, DBAPIError):
                pooled = self._engine.raw_connection()
                connection = pooled.driver_connection
                pooled.detach()
                self._listen(connection)
            self._stopping.wait(_RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            while not self._stopping.is_set():
                for notification in connection.notifies(timeout=_RETRY_SECONDS):
                    with suppress(DecodeError):
                        self._heard(json.decode(notification.payload, type=list[News]))
