"""Questions about a rack, asked of all faces at once."""

from okey101.bots.rollout.state import HIGH_ONES, MEMORY, OKEY, ONES
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import COLUMN, FACES, ROW, count, highest, less, lowest
from okey101.solver.value import add_runs, best_value

_SCATTER = 0x2545F4914F6CDD1D


@kernel
def more(once: int, twice: int, mask: int) -> tuple[int, int]:
    return once | mask, twice | once & mask


@kernel
def size(once: int, twice: int) -> int:
    tiles: int = count(once) + count(twice)
    return tiles


@kernel
def okeys(once: int, twice: int) -> int:
    return (once & OKEY) + (twice & OKEY)


@kernel
def number_of(tile: int) -> int:
    place: int = lowest(tile)
    return place & 15


@kernel
def places(faces: int) -> int:
    """Where in a run these faces could lie."""
    return faces & FACES | (faces & ONES) << 13


@kernel
def faces_at(mask: int) -> int:
    return mask & FACES | (mask & HIGH_ONES) >> 13


@kernel
def columns(mask: int) -> int:
    """These faces' numbers, in every colour."""
    return ((mask | mask >> 16 | mask >> 32 | mask >> 48) & ROW) * COLUMN


@kernel
def top(faces: int) -> int:
    """One of the faces with the highest number."""
    number: int = highest(columns(faces) & ROW)
    faces &= COLUMN << number
    return faces & -faces


@kernel
def other_colours(faces: int) -> tuple[int, int, int]:
    """The faces, moved round by one, two and three colours."""
    return (
        (faces << 16 | faces >> 48) & FACES,
        (faces << 32 | faces >> 32) & FACES,
        (faces << 48 | faces >> 16) & FACES,
    )


@kernel
def completing(once: int, wrap: int) -> int:
    """The faces that make a meld with two of these, without an okey."""
    a, b, c = other_colours(once & FACES)
    row = places(once) if wrap else once & FACES
    ends = row << 1 & row << 2 | row << 1 & row >> 1 | row >> 1 & row >> 2
    return (faces_at(ends) if wrap else ends & FACES) | a & b | c & (a | b)


@kernel
def touching(once: int) -> int:
    """The faces that may make a meld with one of these and an okey."""
    a, b, c = other_colours(once & FACES)
    row = places(once)
    return faces_at(row << 1 | row << 2 | row >> 1 | row >> 2) | a | b | c


@kernel
def may_meld(once: int, twice: int, tile: int, wrap: int) -> bool:
    """False if the tile can be in no meld of this rack."""
    if twice & OKEY or tile == OKEY:
        return True
    return tile & (touching(once) if once & OKEY else completing(once, wrap)) != 0


@kernel
def worth(book: Record, sim: Record, once: int, twice: int) -> int:
    """The value of the rack's best melds."""
    sim.latest = (once + 3 * twice) * _SCATTER >> 55 & MEMORY - 1
    rack, work = sim.solved[sim.latest], sim.work
    if rack.once != once or rack.twice != twice:
        rack.value = best_value(book, work, once & FACES, twice & FACES, okeys(once, twice))
        rack.once, rack.twice, rack.size, rack.complete = once, twice, work.size, 0
        for index in range(work.size):
            rack.chosen[index] = work.chosen[index]
    value: int = rack.value
    return value


@kernel
def leftovers(book: Record, sim: Record) -> tuple[int, int]:
    """After `worth`: what its melds leave. They are then in `sim.solved[sim.latest]`."""
    rack = sim.solved[sim.latest]
    if not rack.complete:
        wilds = okeys(rack.once, rack.twice)
        once, twice, wilds = add_runs(book, rack, rack.once & FACES, rack.twice & FACES, wilds)
        rack.rest_once, rack.rest_twice, rack.complete = once | (wilds > 0), twice | (wilds > 1), 1
    return rack.rest_once, rack.rest_twice


@kernel
def arrange(book: Record, sim: Record, once: int, twice: int, keep_discard: bool) -> tuple[int, int, int]:
    """The best melds' worth and what they leave."""
    kept = 0
    while True:
        some_once, some_twice = less(once, twice, kept)
        value = worth(book, sim, some_once, some_twice)
        rest_once, rest_twice = leftovers(book, sim)
        rest_once, rest_twice = more(rest_once, rest_twice, kept)
        if rest_once or not keep_discard:
            return value, rest_once, rest_twice
        best, untried = -1, once
        while untried:
            tile = untried & -untried
            untried -= tile
            some_once, some_twice = less(once, twice, tile)
            value = worth(book, sim, some_once, some_twice)
            if value > best:
                best, kept = value, tile
