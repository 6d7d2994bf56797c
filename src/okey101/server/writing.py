"""One live thing's part in a batch: its waiting requests, from being applied to being answered.

The first request that changes the cached state is written as the next version. One that is refused or
changes nothing may only seem so on an outdated cache, or because it was stored before. So it is in doubt
until the same transaction has read what is new and looked for its key. So is one that lost its version.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sqlalchemy import Connection

from okey101.rules.refusal import Refusal
from okey101.server.live import SNAPSHOT_EVERY, Live, Request, listing_of
from okey101.server.replies import log
from okey101.storage import history
from okey101.storage.engine import StorageError
from okey101.storage.history import History
from okey101.storage.journal import Change, Listing

if TYPE_CHECKING:
    from okey101.server.hub import Hub

S = TypeVar("S")


class Writing(Generic[S]):
    change: Change | None = None
    _request: Request[S] | None = None
    """The one that `change` stores. It would give `_state`, `_listing` and `_facts`."""
    _state: S
    _listing: Listing
    _facts: Any = None
    _in_doubt: Sequence[Request[S]] = ()
    _found: History | None
    _repeats: dict[str, int]

    def __init__(self, hub: "Hub[S]", live: Live[S]) -> None:
        self._hub, self._live = hub, live

    def prepare(self) -> None:
        live, now = self._live, self._hub.clock.now()
        self._old, self._version = live.state, live.version
        while live.waiting:
            request = live.waiting.pop(0)
            try:
                if (new := request.apply(live.state, now)) is not live.state:
                    self._stage(request, new)
                    return
            except Refusal:
                pass
            except Exception as error:
                self._fail([request], error)
                continue
            self._in_doubt = (*self._in_doubt, request)

    def in_transaction(self, connection: Connection, stored: bool) -> None:
        code = self._live.code
        if stored and self._facts is not None:
            self._hub.save_facts(connection, code, self._facts)
        if self._request and not stored:
            self._in_doubt, self._request = (*self._in_doubt, self._request), None
        if self._in_doubt:
            self._found = history.since(connection, code, self._hub.kind.name, self._version)
            self._repeats = history.versions_of(connection, code, [r.key for r in self._in_doubt if r.key])

    def finish(self, failure: Exception | None) -> None:
        live = self._live
        try:
            if failure:
                self._fail([*self._in_doubt, *filter(None, [self._request])], failure)
                return
            if self._request and self.change:
                self._acknowledge(self._request, self.change)
            if self._in_doubt:
                self._settle()
        finally:
            live.in_batch = bool(live.waiting)
            if live.in_batch:
                self._hub.batches.add(Writing(self._hub, live))

    def _stage(self, request: Request[S], new: S) -> None:
        kind, live, version = self._hub.kind, self._live, self._version + 1
        event = kind.event(live.state, new)
        snapshot = None if event and version - live.snapshot_version < SNAPSHOT_EVERY else kind.snapshot(new)
        self._state, self._listing, self._facts = new, listing_of(kind, new), kind.facts(live.state, new)
        listing = None if self._listing == live.listing else self._listing
        self._request = request
        self.change = Change(
            live.code, version, request.key, event, snapshot, listing, not request.idempotent
        )

    def _acknowledge(self, request: Request[S], change: Change) -> None:
        hub, live = self._hub, self._live
        if change.snapshot:
            live.snapshot_version = max(live.snapshot_version, change.version)
        try:
            # A read may have brought this version, or a later one, into the cache already.
            if live.version < change.version:
                hub.publish(live, self._state, change.version, self._listing)
            for listener in hub.on_commit:
                listener(live, self._old)
        except Exception:
            log.exception("Version %d of %s is stored, but could not be shown", change.version, live.code)
        request.answer(change.version)

    def _settle(self) -> None:
        try:
            self._hub.catch_up(self._live, self._found)
        except Exception as error:
            self._fail(self._in_doubt, error)
            return
        again = []
        for request in self._in_doubt:
            try:
                version = self._repeats.get(request.key or "") or self._version_if_unchanged(request)
            except Exception as error:
                self._fail([request], error)
            else:
                request.answer(version) if version else again.append(request)
        self._live.waiting[:0] = again

    def _version_if_unchanged(self, request: Request[S]) -> int | None:
        """None if the request needs another batch: it does change the state, or the state has moved on."""
        live = self._live
        is_latest = self._found is not None and self._found.version == live.version
        if is_latest and request.apply(live.state, self._hub.clock.now()) is live.state:
            return live.version
        return None

    def _fail(self, requests: Sequence[Request[S]], error: Exception) -> None:
        if not isinstance(error, Refusal | StorageError):
            log.error("A command at %s failed", self._live.code, exc_info=error)
            error = Refusal("command_failed")
        for request in requests:
            request.answer(error)
