"""One live thing's part in a batch: its waiting requests, from being applied to being answered.

Each request that changes the cached state is written as the next version, and sockets are shown the last.
One that is refused or changes nothing may only seem so on an outdated cache, or because it was stored
before. So it is in doubt until the same transaction has read what is new and looked for its key. So are
those that lost their versions.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sqlalchemy import Connection

from okey101.rules.refusal import Refusal
from okey101.server.live import SNAPSHOT_EVERY, SNAPSHOT_SECONDS, Live, Request, listing_of
from okey101.server.replies import log
from okey101.storage import history
from okey101.storage.engine import StorageError
from okey101.storage.history import History
from okey101.storage.journal import Change, Step

if TYPE_CHECKING:
    from okey101.server.hub import Hub

S = TypeVar("S")


class Writing(Generic[S]):
    def __init__(self, hub: "Hub[S]", live: Live[S]) -> None:
        self._hub, self._live = hub, live
        self.change: Change | None = None
        self._applied: list[Request[S]] = []
        """Those that `change` stores. They lead from `_old` to `_state`, and give `_facts`."""
        self._facts: Any = None
        self._in_doubt: Sequence[Request[S]] = ()
        self._found: History | None = None

    def prepare(self) -> None:
        live, kind, now = self._live, self._hub.kind, self._hub.clock.now()
        self._old = state = live.state
        self._version = live.version
        waiting = live.waiting
        steps: list[Step] = []
        # What has facts, such as the end of a hand, is shown before anything follows it. Only the first
        # request's key is looked for beforehand.
        while waiting and self._facts is None and not (steps and waiting[0].may_be_repeat):
            request = waiting.pop(0)
            try:
                if (new := request.apply(state, now)) is not state:
                    step, self._facts = Step(request.key, kind.event(state, new)), kind.facts(state, new)
                    steps.append(step)
                    self._applied.append(request)
                    state = new
                    continue
            except Refusal:
                pass
            except Exception as error:
                self._fail([request], error)
                continue
            self._in_doubt = (*self._in_doubt, request)
        if steps:
            self._state = state
            try:
                self.change = self._change(steps, now)
            except Exception as error:
                self._fail(self._applied, error)
                self._applied = []

    def in_transaction(self, connection: Connection, stored: bool) -> None:
        code = self._live.code
        if not stored:
            self._in_doubt, self._applied = (*self._in_doubt, *self._applied), []
        elif self._facts is not None:
            self._hub.stored.save_facts(connection, code, self._facts)
        if self._in_doubt:
            self._found = history.since(connection, code, self._hub.kind.name, self._version)
            self._repeats = history.versions_of(connection, code, [r.key for r in self._in_doubt if r.key])

    def finish(self, failure: Exception | None) -> None:
        live = self._live
        try:
            if failure:
                self._fail([*self._in_doubt, *self._applied], failure)
                return
            if self._applied and self.change:
                self._acknowledge(self.change)
            if self._in_doubt:
                self._settle()
        finally:
            live.in_batch = bool(live.waiting)
            if live.in_batch:
                self._hub.batches.add(Writing(self._hub, live))

    def _change(self, steps: list[Step], now: float) -> Change:
        kind, live, state = self._hub.kind, self._live, self._state
        needs_snapshot = live.version + len(steps) - live.snapshot_version >= SNAPSHOT_EVERY
        needs_snapshot |= now - live.snapshot_at > SNAPSHOT_SECONDS
        for step in steps:
            needs_snapshot |= step.event is None
        snapshot, listing = kind.snapshot(state) if needs_snapshot else None, listing_of(kind, state)
        relisted = None if listing == live.listing else listing
        self._listing = listing
        return Change(live.code, live.version + 1, steps, snapshot, relisted, self._applied[0].may_be_repeat)

    def _acknowledge(self, change: Change) -> None:
        hub, live, last = self._hub, self._live, self._version + len(self._applied)
        if change.snapshot:
            live.snapshot_version, live.snapshot_at = max(live.snapshot_version, last), hub.clock.now()
        try:
            # A read may have brought this version, or a later one, into the cache already.
            if live.version < last:
                hub.publish(live, self._state, last, self._listing)
            for listener in hub.on_commit:
                listener(live, self._old)
        except Exception:
            log.exception("Version %d of %s is stored, but could not be shown", last, live.code)
        for version, request in enumerate(self._applied, change.version):
            request.answer(version)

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
