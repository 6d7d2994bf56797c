"""The records of a hand in play. Tiles are masks, as in `tiles`."""

from typing import Annotated

from okey101.bots.rollout.mechanics.tiles import Tiles
from okey101.solver.compiled import kernel
from okey101.solver.records import Byte, Record, Unsigned
from okey101.solver.value import Melds, Work

UNOPENED, BY_MELDS, BY_PAIRS = range(3)
RUN, GROUP, PAIR = range(3)
DRAWING, LAYING, DISCARDING, OVER = range(4)
DRAW, TAKE, RETURN, SHOW, MELD, LAY, ADD_LOW, ADD_HIGH, SWAP, DISCARD = range(10)
"""The journal's entries. `LAY` closes a list of `MELD`s."""

ARRANGEMENTS = 512
JOURNAL = 512
"""The journal is a ring of this size, far beyond any hand."""
_MOST_MELDS = 52


class Seat(Record):
    once: int
    twice: int
    """These two are its rack. All else is public."""
    tiles: int
    """How many it held when its last turn ended."""
    opened: int
    opened_in: int
    """The turn."""
    minimum: Annotated[list[int], 3]
    """By the way of opening."""
    fines: int
    style: int
    """How it plays: see `policy.styles`."""


class TableMeld(Record):
    kind: int
    span: int
    """The places of a run, the column of a full group, or the face of a pair with one okey."""
    plain: int
    """The places that are not held by okeys."""
    ends: int
    """Where it can grow."""


class Game(Record):
    """A position. Copying it is all that it takes to try a move and go back."""

    seats: Annotated[list[Seat], 4]
    on_turn: int
    turn: int
    phase: int
    stock: int
    """Its size."""
    offered: int
    taken: int
    discard: int
    """In the phase `DISCARDING`: the tile, or 0 to leave it to the seat."""
    indicator: int
    """0 once it cannot be shown."""
    seen_once: int
    seen_twice: int
    """These two are out of play for good: on the table, or buried in a pile."""
    ups: int
    downs: int
    fits: int
    """These three are the `Ends` of all the melds."""
    swaps: int
    """The faces that win an okey. `start_from` works these four out, so a position need not have them."""
    meld_count: int
    melds: Annotated[list[TableMeld], _MOST_MELDS]


class Switches(Record):
    """The house rules that have the same name in `okey101.Rules`."""

    return_fine: int
    add_when_opening: int
    okey_swap: int
    pairs_after_melds: int
    feeding_fine: int
    pairs_finish_doubles: int
    doubles_stack: int
    elden_only_first: int
    partner_cleared: int


class HouseRules(Switches):
    run_places: int
    """All the places that a run may cover."""
    teams: int
    rising: Annotated[list[int], 4]
    """Whether an opening raises the minimum of the seat this far along."""
    okey_number: int


class HiddenRack(Record):
    known_once: int
    known_twice: int
    missing: int
    """How many tiles it holds besides."""
    passed: int
    """Whether its seat has ended a turn, and so would have laid what it could."""
    odds: Annotated[list[Byte], 64]
    """Out of 255, by the tile's bit: how likely it is to stay when it is dealt."""
    once: int
    twice: int
    """These two are the rack as it was dealt last."""


class Hidden(Record):
    """What is known of the tiles that the viewer cannot see."""

    racks: Annotated[list[HiddenRack], 4]
    order: Annotated[list[int], 4]
    """In which the seats are dealt to."""
    pool: Annotated[list[int], 106]
    """After a deal its first tiles are the stock, with the next draw last."""
    pool_size: int
    random: Unsigned


class Arrangement(Melds):
    """The most valuable melds of the tiles `once` and `twice`."""

    once: int
    twice: int
    value: int
    complete: int
    """Until then `chosen` has the groups only, and the fields below are not set."""
    used_once: int
    used_twice: int


class Entry(Record):
    what: int
    seat: int
    tiles: int
    detail: int
    """The okeys in a `MELD`, or which meld is added to or swapped in."""
    span: int
    """Of a `MELD`: 0 for a group and -1 for a pair."""


class World(Record):
    """All that the mechanics work on."""

    game: Game
    rules: HouseRules
    hidden: Hidden
    scores: Annotated[list[int], 4]
    entries: int
    journal: Annotated[list[Entry], JOURNAL]
    """The moves since the rollout began."""
    work: Work
    arrangements: Annotated[list[Arrangement], ARRANGEMENTS]
    """A cache, since games on the same deal mostly meet the same racks."""


@kernel
def rack_of(seat: Seat) -> Tiles:
    return Tiles(seat.once, seat.twice)


@kernel
def set_rack(seat: Seat, rack: Tiles) -> None:
    seat.once, seat.twice = rack


@kernel
def seat_after(game: Game, steps: int) -> Seat:
    """From the seat on turn: 1 is the next, 2 the partner, and 3 the one whose discard it may take."""
    return game.seats[(game.on_turn + steps) & 3]
