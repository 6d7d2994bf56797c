"""What the worker calls. Whatever goes wrong reaches the page as a refusal, as it would from a server."""

import time
import traceback
from collections import Counter
from collections.abc import Awaitable
from typing import Any

from msgspec import Raw, json

from okey101.browser import answers
from okey101.browser.backup import read_backup
from okey101.browser.restoring import restore
from okey101.browser.rows import Store
from okey101.browser.session import PadSession, Send, Session
from okey101.browser.stored import Clock, open_stored
from okey101.browser.table_session import TableSession, open_table
from okey101.live.wire import id_in, refusal_message
from okey101.pads.kind import PAD
from okey101.rules.refusal import Refusal

RETRY_SECONDS = 2.0


class Host:
    """One page's. It has at most one session, with the table or the pad that the page shows."""

    def __init__(self, store: Store, send: Send, clock: Clock = time.time) -> None:
        self._store, self._send, self._clock = store, send, clock
        self._session: Session[Any] | None = None
        self._is_stalled = False

    async def request(self, address: str, body: str | None = None) -> str:
        """JSON of whether it is `ok`, and of the answer or the refusal as its `body`."""
        if body is None:
            return await _reply(answers.get(self._store, address, self._clock()))
        return await _reply(answers.post(self._store, address, body, self._clock()))

    async def download(self, address: str) -> str:
        async def named_text() -> dict[str, str]:
            name, content = await answers.download(self._store, address)
            return {"name": name, "text": content.decode()}

        return await _reply(named_text())

    async def read_backup(self, text: str) -> str:
        async def contents() -> object:
            return read_backup(text)

        return await _reply(contents())

    async def restore(self, text: str) -> str:
        async def report() -> object:
            contents = read_backup(text)
            counts = Counter[str](await restore(self._store, contents.rows))
            counts["damaged"] = contents.damaged
            return {"counts": dict(counts), "preferences": contents.preferences}

        return await _reply(report())

    async def receive(self, address: str, text: str) -> None:
        """A message for the socket at this address."""
        try:
            self._session = self._session or await self._open(address)
            await self._session.receive(text)
        except Exception as error:
            self._send(_refusal_text(error, id_in(text)))

    def warm_up(self) -> None:
        if self._session:
            self._session.warm_up()

    def came_back(self) -> None:
        if self._session:
            self._session.came_back()

    def wait(self) -> float | None:
        """In how many seconds `wake` is to be called."""
        return RETRY_SECONDS if self._is_stalled else self._session.wait() if self._session else None

    async def wake(self) -> None:
        """Takes in what other tabs have stored, and does what is due."""
        if not self._session:
            return
        try:
            await self._session.stored.refresh()
            await self._session.do_what_is_due()
        except Exception as error:
            self._is_stalled = True
            self._send(_refusal_text(error))
        else:
            if self._is_stalled:
                # A whole state is the sign that the pause is over.
                self._session.send_whole()
            self._is_stalled = False

    async def _open(self, address: str) -> Session[Any]:
        kind, code, _ = address.removeprefix("/api/").split("/")
        if kind == "pads":
            return PadSession(await open_stored(self._store, PAD, code), self._send, self._clock)
        return TableSession(await open_table(self._store, code, self._clock()), self._send, self._clock)


async def _reply(work: Awaitable[object]) -> str:
    try:
        return json.encode({"ok": True, "body": await work}).decode()
    except Exception as error:
        return json.encode({"ok": False, "body": Raw(_refusal_text(error))}).decode()


def _refusal_text(error: Exception, request_id: str | None = None) -> str:
    if not isinstance(error, Refusal):
        traceback.print_exception(error)
        error = Refusal("failed_on_device")
    return json.encode(refusal_message(error, request_id)).decode()
