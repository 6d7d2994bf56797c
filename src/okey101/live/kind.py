"""What a feature says about its live thing. From this a host stores it, runs its timers and serves it.

State is immutable, and the time is passed in. A person is known by their player's id, or by a token's hash.
"""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)


class Due(Struct, frozen=True, order=True, gc=False):
    """What a live thing will do by itself, unless a command comes first."""

    at: float
    what: str
    seat: int = 0


class View(Protocol[S_contra]):
    """The messages about one live thing, as JSON. Each is built once for all who may see the same."""

    def update(self, state: S_contra, version: int, now: float) -> None:
        """Go on to a later version."""

    def whole(self, person: str, now: float) -> bytes:
        """For someone who knows nothing yet."""

    def news(self, person: str, changes: bool) -> bytes:
        """For someone who saw the version before the latest `update`: a state, or only its `changes`."""


class Kind(ABC, Generic[S]):
    name: str
    """It is stored, so it can never change."""
    client_messages: Any
    """The union of all that a client may send."""

    @abstractmethod
    def apply(self, state: S, person: str, command: Any, now: float) -> S:
        """The state after this person's command, or a `Refusal`. The same object if nothing changed."""

    @abstractmethod
    def view(self, state: S, version: int) -> View[S]: ...

    def due(self, state: S) -> Due | None:
        return None

    def carry_out(self, state: S, due: Due, now: float) -> S:
        """The state after what `due` gave has happened."""
        return state

    @abstractmethod
    def belongs(self, state: S, person: str) -> bool:
        """Whether the person is more than a watcher here."""

    def command_key(self, state: S, person: str, command_id: str) -> str | None:
        """Under what a command is remembered. Clients choose their ids, so two people's may be the same."""
        return f"{person[:12]}:{command_id}"

    def is_idempotent(self, command: Any) -> bool:
        """Whether `apply` itself sees to it that the command cannot take effect twice."""
        return False

    def facts(self, old: S | None, new: S) -> Any:
        """What else must be stored in the transaction of this change, such as results. None for nothing.

        A new thing has no `old`.
        """
        return None

    @abstractmethod
    def snapshot(self, state: S) -> bytes: ...

    @abstractmethod
    def load(self, snapshot: bytes) -> S: ...

    def event(self, old: S, new: S) -> bytes | None:
        """A few bytes from which `replay` makes `new` of `old`. None if it takes a snapshot."""
        return None

    def replay(self, state: S, event: bytes) -> S:
        raise ValueError(f"A {self.name} has no events")

    def expires_at(self, state: S) -> float | None:
        """When it is to be deleted."""
        return None

    def is_listed(self, state: S) -> bool:
        """Whether it is offered to strangers."""
        return False


def if_still_due(kind: Kind[S], due: Due, state: S, now: float) -> S:
    """Carry out what was due, unless something else came first."""
    return kind.carry_out(state, due, now) if kind.due(state) == due else state
