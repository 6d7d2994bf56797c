"""A live thing in this process's cache, and the requests that wait to change it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from okey101.live.kind import Kind
from okey101.rules.refusal import Refusal
from okey101.storage.engine import StorageError
from okey101.storage.journal import Listing

S = TypeVar("S")
Answer = int | Refusal | StorageError

SNAPSHOT_EVERY = 200
"""At most this many events follow a snapshot, which bounds the work of loading and of finding a command."""
SNAPSHOT_SECONDS = 3600
"""A change this long after a snapshot is one too. What is deleted as unused is told by its snapshot's age,
and only storing a snapshot finds out that the thing has been deleted."""


class Request(Struct, Generic[S], eq=False):
    apply: Callable[[S, float], S]
    """From the state and the time, the new state or a `Refusal`. It may be called more than once."""
    answer: Callable[[Answer], object]
    """Called once: with the version that is on disk, or with why nothing changed."""
    key: str | None = None
    """A request whose key is stored already is not applied, and gets its first answer."""
    may_be_repeat: bool = False
    """It could take effect twice, so its key is looked for before it is stored.

    Otherwise that is needed only if it is refused or changes nothing.
    """


@dataclass(slots=True, weakref_slot=True, eq=False)
class Live(Generic[S]):
    """It stays in the cache for as long as anything refers to it. Its state is always one that is on disk."""

    code: str
    state: S
    version: int
    snapshot_version: int
    listing: Listing
    snapshot_at: float
    waiting: list[Request[S]] = field(default_factory=list)
    in_batch: bool = False


def listing_of(kind: Kind[S], state: S) -> Listing:
    due = kind.due(state)
    return Listing(due.at if due else None, kind.expires_at(state), kind.is_listed(state))
