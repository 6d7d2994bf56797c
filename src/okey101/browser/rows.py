"""Tables and pads as the browser stores them, format 1: a row each, with a whole snapshot in it."""

from collections.abc import Awaitable
from typing import Annotated, Any, Literal, Protocol, TypeVar, cast

from msgspec import DecodeError, Meta, Struct, json
from msgspec.structs import replace

from okey101.live.kind import Kind
from okey101.live.tokens import CODE_LENGTH, CODE_LETTERS, PLAYER_ID_LENGTH
from okey101.pads.kind import PAD
from okey101.pads.pad import Pad
from okey101.profile.views import own_match, own_pad
from okey101.progress.quick_review import EVERY_TURN
from okey101.rules.refusal import Refusal
from okey101.tables.kind import TABLE
from okey101.tables.state import Table, with_room

S = TypeVar("S")

PERSON = "0" * PLAYER_ID_LENGTH
"""Whoever holds the device. It is the same on all, so that a backup opens on any."""
KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (TABLE, PAD)}
KEPT_KEYS = 200


class Row(Struct, frozen=True):
    format: Literal[1]
    code: Annotated[str, Meta(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$", max_length=CODE_LENGTH)]
    kind: str
    version: Annotated[int, Meta(ge=1, le=2**52)]
    changed_at: Annotated[float, Meta(ge=0, le=2**36)]
    keys: tuple[str, ...]
    """Those of the latest commands, so that one that is sent again is not applied twice."""
    state: str
    # The rest follows from the state. It spares the start page waiting for Python.
    listed_in: Literal["unfinished", "past", "pads", "nowhere"] = "pads"
    listing: Any = None
    """An `OwnMatch` or an `OwnPad`."""
    in_mid_hand: bool = False
    """A new version of the site waits for it."""


class Store(Protocol):
    """IndexedDB, through `web/engine/store.js`. Rows travel as JSON. Any call may raise a `Refusal`."""

    def read(self, code: str) -> Awaitable[str | None]: ...

    def write(self, row: str) -> Awaitable[bool]:
        """False, with nothing written, unless the row's version is the one after that which is stored."""

    def table_versions(self) -> Awaitable[str]:
        """JSON of the version of each table in the player's lists, by code."""

    def read_note(self, key: str) -> Awaitable[str | None]:
        """Notes hold what can be done without, such as a rack's layout or a review."""

    def write_note(self, key: str, text: str) -> Awaitable[None]: ...


def row_of(kind: Kind[S], code: str, state: S, version: int, now: float, keys: tuple[str, ...] = ()) -> Row:
    row = Row(1, code, kind.name, version, now, keys[-KEPT_KEYS:], kind.snapshot(state).decode())
    if isinstance(state, Pad):
        return replace(row, listing=own_pad(code, state, now))
    assert isinstance(state, Table)
    if not state.room.policy.counts:
        return replace(row, listed_in="nowhere")
    status = state.room.status
    return replace(
        row,
        listed_in="past" if status == "finished" else "unfinished",
        listing=own_match(state.room, PERSON),
        in_mid_hand=status == "playing",
    )


async def read_row(store: Store, kind: Kind[S], code: str) -> Row:
    text = await store.read(code)
    try:
        row = json.decode(text, type=Row) if text else None
    except DecodeError:
        raise Refusal("damaged_on_device") from None
    if row is None or row.kind != kind.name:
        raise Refusal("not_on_device")
    return row


async def write_row(store: Store, row: Row) -> bool:
    """False if another tab has stored this version first."""
    return await store.write(json.encode(row).decode())


def state_in(row: Row, kind: Kind[S]) -> S:
    try:
        state = kind.load(row.state.encode())
    except Exception:  # Whatever fails here is a fault of this one row.
        raise Refusal("damaged_on_device") from None
    if isinstance(state, Table) and '"hinted":' not in row.state:
        # The version that wrote it did not note hints.
        begun = len(state.room.records) + (state.room.status == "playing")
        return cast(S, with_room(state, hinted=tuple((hand, EVERY_TURN) for hand in range(1, begun + 1))))
    return state
