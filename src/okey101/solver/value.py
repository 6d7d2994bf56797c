"""The most valuable runs and groups of a rack: a search over its groups, with the runs looked up."""

from typing import Annotated

from okey101.solver.compiled import entry, kernel
from okey101.solver.masks import COLUMN, FACES, Masks, count, less, lowest
from okey101.solver.records import Record
from okey101.solver.runs import Book, next_run, runs_value
from okey101.solver.shapes import WILDS_SHIFT

_MOST_GROUPS = 160
_DEPTH = 10


class Melds(Record):
    size: int
    chosen: Annotated[list[int], _DEPTH]
    """The codes of `size` melds."""
    spans: Annotated[list[int], _DEPTH]
    """Of the runs among them; 0 for a group."""


class Work(Melds):
    """The search's working space, and its answer."""

    groups: Annotated[list[int], _MOST_GROUPS]
    """The codes of the rack's groups, those with most okeys first."""
    worth: Annotated[list[int], _MOST_GROUPS]
    affordable: Annotated[list[int], 3]
    """Where the groups that need at most this many okeys start."""
    # The search's path.
    once: Annotated[list[int], _DEPTH]
    twice: Annotated[list[int], _DEPTH]
    wilds: Annotated[list[int], _DEPTH]
    value: Annotated[list[int], _DEPTH]
    group: Annotated[list[int], _DEPTH]


@kernel
def _list_groups(work: Work, once: int, wilds: int) -> int:
    a, b, c, d = once & 0xFFFF, (once >> 16) & 0xFFFF, (once >> 32) & 0xFFFF, once >> 48
    in_two, in_three = ((a | b) & (c | d)) | (a & b) | (c & d), (a & b & (c | d)) | (c & d & (a | b))
    listed = 0
    for used in range(wilds, -1, -1):
        work.affordable[used] = listed
        numbers = in_three if used == 0 else in_two if used == 1 else a | b | c | d
        while numbers:
            number = lowest(numbers)
            numbers &= numbers - 1
            column = mask = once & (COLUMN << number)
            while mask:
                size = count(mask) + used
                if size == 3 or size == 4:
                    work.groups[listed], work.worth[listed] = mask | (used << WILDS_SHIFT), size * number
                    listed += 1
                mask = (mask - 1) & column
    return listed


@kernel
def best_value(book: Book, work: Work, once: int, twice: int, wilds: int) -> int:
    """The most that the rack makes, if all of it may be laid. The groups are left in `work.chosen`."""
    listed = _list_groups(work, once, wilds)
    plain = _search(book, work, (once, twice, 0), listed, 0, 0)
    if not wilds:
        return plain
    # The same groups, with the okeys in the runs, set a mark that most groups with an okey cannot reach.
    rest_once, rest_twice = once, twice
    for step in range(work.size):
        rest_once, rest_twice = less(rest_once, rest_twice, work.chosen[step])
    gain = runs_value(book, rest_once, rest_twice, wilds) - runs_value(book, rest_once, rest_twice, 0)
    return _search(book, work, (once, twice, wilds), listed, plain, plain + gain)


@kernel
def _search(book: Book, work: Work, rack: Masks, listed: int, plain: int, mark: int) -> int:
    """The rack is known to make `plain` without its okeys, and at least `mark` with them."""
    once, twice, wilds = rack
    best = runs_value(book, once, twice, wilds)
    work.size = depth = value = 0
    group = work.affordable[wilds]
    while True:
        while group < listed:
            code = work.groups[group]
            spends_last_okey = wilds > 0 and ((code >> WILDS_SHIFT) & 3) == wilds
            is_hopeless = spends_last_okey and value + work.worth[group] + plain < max(best, mark)
            if not is_hopeless and not code & FACES & ~once:
                break
            group += 1
        if group < listed:
            work.once[depth], work.twice[depth], work.wilds[depth] = once, twice, wilds
            work.value[depth], work.group[depth] = value, group
            depth += 1
            once, twice = less(once, twice, work.groups[group] & FACES)
            wilds -= (work.groups[group] >> WILDS_SHIFT) & 3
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
def add_runs(book: Book, melds: Melds, once: int, twice: int, wilds: int) -> Masks:
    """Complete the groups that `best_value` chose with the runs. Gives the tiles that are left over."""
    for step in range(melds.size):
        melds.spans[step] = 0
        once, twice = less(once, twice, melds.chosen[step] & FACES)
        wilds -= (melds.chosen[step] >> WILDS_SHIFT) & 3
    value, faces = runs_value(book, once, twice, wilds), FACES
    while value:
        code, span, worth = next_run(book, (once, twice, wilds), value, faces)
        melds.chosen[melds.size], melds.spans[melds.size] = code, span
        melds.size += 1
        once, twice = less(once, twice, code & FACES)
        wilds -= (code >> WILDS_SHIFT) & 3
        value -= worth
        # The runs come from low to high, so the next starts no lower.
        faces = -1 << lowest(code & FACES)
    return once, twice, wilds


@entry
def choose_melds(book: Book, work: Work, once: int, twice: int, wilds: int) -> tuple[int, int, bool]:
    """The best value, how many codes of `work.chosen` make it, and whether a tile is left over."""
    value = best_value(book, work, once, twice, wilds)
    once, twice, wilds = add_runs(book, work, once, twice, wilds)
    return value, work.size, (once | wilds) != 0
