"""Who sits where. Seats are numbered in playing order, which runs to the right."""

from typing import TypeVar

T = TypeVar("T")

SEATS = range(4)


def after(seat: int) -> int:
    return (seat + 1) % 4


def before(seat: int) -> int:
    """The left neighbour, whose discard this seat may take."""
    return (seat - 1) % 4


def partner(seat: int, teams: bool) -> int | None:
    return (seat + 2) % 4 if teams else None


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one place changed."""
    copy = list(items)
    copy[index] = item
    return tuple(copy)
