"""Changing a stored table or pad. As on a server, the store is the truth and versions let one writer win."""

from collections.abc import Callable
from typing import Generic, TypeVar

from okey101.browser.rows import Row, Store, read_row, row_of, state_in, write_row
from okey101.live.kind import Kind
from okey101.live.tokens import new_code

S = TypeVar("S")

Clock = Callable[[], float]


class Stored(Generic[S]):
    """`state` is only ever what the store has, so nothing is shown as made before it is stored."""

    def __init__(self, store: Store, kind: Kind[S], row: Row) -> None:
        self.store, self.kind = store, kind
        self.row, self.state = row, state_in(row, kind)
        self.on_change: Callable[[], None] = lambda: None

    async def refresh(self) -> None:
        """Take in what another tab has stored."""
        row = await read_row(self.store, self.kind, self.row.code)
        if row.version != self.row.version:
            self._take(row, state_in(row, self.kind))

    async def change(self, apply: Callable[[S, float], S], now: float, key: str | None = None) -> None:
        while True:
            await self.refresh()
            old = self.row
            if key in old.keys or (state := apply(self.state, now)) is self.state:
                return None
            keys = (*old.keys, key) if key else old.keys
            row = row_of(self.kind, old.code, state, old.version + 1, now, keys)
            if await write_row(self.store, row):
                return self._take(row, state)

    def _take(self, row: Row, state: S) -> None:
        self.row, self.state = row, state
        self.on_change()


async def open_stored(store: Store, kind: Kind[S], code: str) -> Stored[S]:
    return Stored(store, kind, await read_row(store, kind, code.upper()))


async def create(store: Store, kind: Kind[S], make: Callable[[str], S], now: float) -> str:
    """Stores what `make` gives for a code that is free, and gives that code."""
    while True:
        code = new_code()
        if await write_row(store, row_of(kind, code, make(code), 1, now)):
            return code
