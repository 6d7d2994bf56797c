"""The book of runs: for each of the 3^13 ways to hold one colour, its best runs with 0, 1 and 2 okeys."""

from functools import cache
from typing import Annotated

import numpy as np

from okey101.solver.compiled import entry, kernel
from okey101.solver.masks import COLUMN, ROW, Masks, less, lowest
from okey101.solver.records import Int32, Record, new_record
from okey101.solver.shapes import WILDS_SHIFT, shapes

_HOLDINGS = 3**13
_AT_ONCE = 3**9
_RUN = ("mask", "span", "wilds", "value")
_MOST_RUNS = 512
_ONES = COLUMN << 1


class Book(Record):
    best: Annotated[list[Int32], _HOLDINGS]
    """One byte for each number of okeys."""
    ternary: Annotated[list[Int32], 1 << 13]
    """A colour's mask, read as digits in base 3."""
    first: Annotated[list[Int32], 16]
    """Where the runs whose lowest plain tile is this number start. Those with fewest okeys come first."""
    mask: Annotated[list[Int32], _MOST_RUNS]
    span: Annotated[list[Int32], _MOST_RUNS]
    wilds: Annotated[list[Int32], _MOST_RUNS]
    value: Annotated[list[Int32], _MOST_RUNS]


@cache
def book_of_runs(wrap: bool) -> Book:
    book = new_record(Book)
    # One of them is a group: a 13 with two okeys, which is worth more so.
    runs = [shape for shape in shapes(wrap).values() if shape.mask <= ROW]
    runs.sort(key=lambda run: (run.mask & -run.mask, run.wilds, -len(run.faces)))
    for name in _RUN:
        book[name][: len(runs)] = [getattr(run, name) for run in runs]
    book["first"] = np.searchsorted([run.mask & -run.mask for run in runs], 1 << np.arange(16))
    book["ternary"] = (np.arange(1 << 13)[:, None] >> np.arange(13) & 1) @ 3 ** np.arange(13)
    # A browser optimises code only between calls, so one long call would take it several times as long.
    once = twice = 0
    for first in range(1, _HOLDINGS, _AT_ONCE):
        once, twice = _fill(book, first, min(first + _AT_ONCE, _HOLDINGS), once, twice)
    return book


@entry
def _fill(book: Book, first: int, end: int, once: int, twice: int) -> tuple[int, int]:
    """A holding's lowest tile is left out or starts a run. Either way the rest is an earlier holding.

    It takes the masks of the holding before `first`, and gives those of its last.
    """
    for holding in range(first, end):
        digit = (twice + 2) & ~twice
        twice = (twice & -digit) | (once & digit)
        once = (once & -digit) | digit
        rest = book.best[holding - book.ternary[digit >> 1]]
        none, one, two = rest & 255, (rest >> 8) & 255, rest >> 16
        number = lowest(digit)
        for run in range(book.first[number], book.first[number + 1]):
            if (book.mask[run] & ~once) == 0:
                rest = book.best[holding - book.ternary[book.mask[run] >> 1]]
                rest = (rest + book.value[run] * 0x010101) << (8 * book.wilds[run])
                none = max(none, rest & 255)
                one, two = max(one, (rest >> 8) & 255), max(two, (rest >> 16) & 255)
        book.best[holding] = none | (one << 8) | (two << 16)
    return once, twice


@kernel
def _look_up(book: Book, once: int, twice: int, shift: int) -> int:
    firsts, seconds = ((once >> shift) & ROW) >> 1, ((twice >> shift) & ROW) >> 1
    return book.best[book.ternary[firsts] + book.ternary[seconds]]


@kernel
def runs_value(book: Book, once: int, twice: int, wilds: int) -> int:
    """The most that a rack makes in runs alone."""
    plain = one = two = 0
    for shift in range(0, 64, 16):
        best = _look_up(book, once, twice, shift)
        none = best & 255
        gain = ((best >> 8) & 255) - none
        plain += none
        two = max(two, max(one + gain, (best >> 16) - none))
        one = max(one, gain)
    return plain + (0 if wilds == 0 else one if wilds == 1 else two)


@kernel
def _may_start_a_run(once: int, wilds: int) -> int:
    """The faces that can be the lowest plain tile of a run. A 1 is that in 12-13-1 too."""
    if wilds == 0:
        return once & (_ONES | ((once >> 1) & (once >> 2)))
    return once & (_ONES | (once >> 1) | (once >> 2)) if wilds == 1 else once


@kernel
def next_run(book: Book, rack: Masks, value: int, faces: int) -> tuple[int, int, int]:
    """The code, span and worth of the lowest run among those that make up `runs_value`, which is `value`.

    Its lowest plain tile is one of `faces`.
    """
    once, twice, wilds = rack
    untried = _may_start_a_run(once, wilds) & faces
    while untried:
        place = lowest(untried)
        untried &= untried - 1
        number, shift = place & 15, place & 48
        for run in range(book.first[number], book.first[number + 1]):
            mask, used = book.mask[run] << shift, book.wilds[run]
            if used > wilds:
                break
            if (mask & ~once) == 0:
                rest_once, rest_twice = less(once, twice, mask)
                if book.value[run] + runs_value(book, rest_once, rest_twice, wilds - used) == value:
                    return mask | (used << WILDS_SHIFT), book.span[run] << shift, book.value[run]
    return 0, 0, value
