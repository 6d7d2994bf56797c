"""The most valuable runs and groups of a rack: a search over its groups, with the runs looked up."""

import numpy as np

from okey101.solver.compiled import Record, entry, kernel
from okey101.solver.masks import COLUMN, FACES, count, less, lowest
from okey101.solver.runs import next_run, runs_value
from okey101.solver.shapes import WILDS_SHIFT

_MOST_GROUPS = 160
_DEPTH = 10
WORK = np.dtype(
    [
        ("groups", "i8", _MOST_GROUPS),  # The codes of the rack's groups, those with most okeys first.
        ("worth", "i8", _MOST_GROUPS),
        ("affordable", "i8", 3),  # Where the groups that need at most this many okeys start.
        *(
            (name, "i8", _DEPTH) for name in ("once", "twice", "wilds", "value", "group")
        ),  # The search's path.
        ("chosen", "i8", _DEPTH),  # The answer: `size` codes.
        ("spans", "i8", _DEPTH),  # Of the chosen runs; 0 for a group.
        ("size", "i8"),
    ]
)


@kernel
def _list_groups(work: Record, once: int, wilds: int) -> int:
    a, b, c, d = once & 0xFFFF, once >> 16 & 0xFFFF, once >> 32 & 0xFFFF, once >> 48
    in_two, in_three = (a | b) & (c | d) | a & b | c & d, a & b & (c | d) | c & d & (a | b)
    listed = 0
    for used in range(wilds, -1, -1):
        work.affordable[used] = listed
        numbers = in_three if used == 0 else in_two if used == 1 else a | b | c | d
        while numbers:
            number = lowest(numbers)
            numbers &= numbers - 1
            column = mask = once & COLUMN << number
            while mask:
                size = count(mask) + used
                if size == 3 or size == 4:
                    work.groups[listed], work.worth[listed] = mask | used << WILDS_SHIFT, size * number
                    listed += 1
                mask = mask - 1 & column
    return listed


@kernel
def best_value(book: Record, work: Record, once: int, twice: int, wilds: int) -> int:
    """The most that the rack makes, if all of it may be laid. The groups are left in `work.chosen`."""
    listed = _list_groups(work, once, wilds)
    best = runs_value(book, once, twice, wilds)
    work.size = depth = value = group = 0
    while True:
        while group < listed and work.groups[group] & FACES & ~once:
            group += 1
        if group < listed:
            work.once[depth], work.twice[depth], work.wilds[depth] = once, twice, wilds
            work.value[depth], work.group[depth] = value, group
            depth += 1
            once, twice = less(once, twice, work.groups[group] & FACES)
            wilds -= work.groups[group] >> WILDS_SHIFT & 3
            value += work.worth[group]
            group = max(group, work.affordable[wilds])
            with_runs = value + runs_value(book, once, twice, wilds)
            if with_runs > best:
                best, work.size = with_runs, depth
                for step in range(depth):
                    work.chosen[step] = work.groups[work.group[step]]
        elif depth:
            depth -= 1
            once, twice, wilds = work.once[depth], work.twice[depth], work.wilds[depth]
            value, group = work.value[depth], work.group[depth] + 1
        else:
            return best


@kernel
def add_runs(book: Record, work: Record, once: int, twice: int, wilds: int) -> tuple[int, int, int]:
    """After `best_value`, complete `work.chosen` with the runs. Gives the tiles that are left over."""
    for step in range(work.size):
        work.spans[step] = 0
        once, twice = less(once, twice, work.chosen[step] & FACES)
        wilds -= work.chosen[step] >> WILDS_SHIFT & 3
    value = runs_value(book, once, twice, wilds)
    while value:
        code, span, worth = next_run(book, once, twice, wilds, value)
        work.chosen[work.size], work.spans[work.size] = code, span
        work.size += 1
        once, twice = less(once, twice, code & FACES)
        wilds -= code >> WILDS_SHIFT & 3
        value -= worth
    return once, twice, wilds


@entry
def choose_melds(book: Record, work: Record, once: int, twice: int, wilds: int) -> tuple[int, int, bool]:
    """The best value, how many codes of `work.chosen` make it, and whether a tile is left over."""
    value = best_value(book, work, once, twice, wilds)
    once, twice, wilds = add_runs(book, work, once, twice, wilds)
    return value, work.size, once | wilds != 0
