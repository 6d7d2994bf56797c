"""The moves, and what they cost. Each is made for the seat on turn and trusts that it is legal."""

from okey101.bots.rollout import state
from okey101.bots.rollout.racks import columns, faces_at, more, number_of, okeys, places
from okey101.bots.rollout.state import BY_PAIRS, GROUP, HIGH_ONES, JOURNAL, OKEY, PAIR, RUN, UNOPENED
from okey101.rules.fines import FINE
from okey101.rules.melds import LONGEST_RUN
from okey101.rules.scoring import FINISHED
from okey101.rules.scoring import UNOPENED as UNOPENED_POINTS
from okey101.rules.tiles import OKEY_POINTS
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import FACES, count, less, total
from okey101.solver.shapes import WILDS_SHIFT


@kernel
def note(sim: Record, entry: tuple[int, int, int, int]) -> None:
    row = sim.entries & JOURNAL - 1
    sim.entries += 1
    sim.journal[row, 0], sim.journal[row, 1] = entry[0], sim.game.on_turn
    sim.journal[row, 2], sim.journal[row, 3], sim.journal[row, 4] = entry[1], entry[2], entry[3]


@kernel
def _spend(game: Record, me: Record, tiles: int) -> None:
    me.once, me.twice = less(me.once, me.twice, tiles)
    game.seen_once, game.seen_twice = more(game.seen_once, game.seen_twice, tiles)
    game.taken &= ~tiles


@kernel
def _survey(sim: Record, first: int) -> None:
    """Bring the table's masks up to date with the melds from `first` on."""
    game = sim.game
    ups, downs, fits, swaps = (game.ups, game.downs, game.fits, game.swaps) if first else (0, 0, 0, 0)
    for meld in range(first, game.melds):
        span, ends = game.span[meld], game.ends[meld]
        run_ends = ends if game.kind[meld] == RUN else 0
        ups |= run_ends & span << 1
        downs |= run_ends & span >> 1
        fits |= ends
        swaps |= span & ~game.plain[meld]
    game.ups, game.downs, game.fits = ups, downs, faces_at(fits)
    game.swaps = faces_at(swaps) if sim.okey_swap else 0


@kernel
def _run_ends(sim: Record, span: int) -> int:
    if count(span) == LONGEST_RUN:
        return 0
    return (span << 1 | span >> 1) & ~span & (FACES | HIGH_ONES if sim.wrap else FACES)


@kernel
def lay_melds(sim: Record, me: Record) -> None:
    """Lay the runs and groups of the rack that was solved last."""
    game, solved = sim.game, sim.solved[sim.latest]
    for index in range(solved.size):
        mask, wilds = solved.chosen[index] & FACES, solved.chosen[index] >> WILDS_SHIFT & 3
        span, meld = solved.spans[index], game.melds
        game.melds += 1
        if span:
            game.kind[meld], game.span[meld], game.plain[meld] = RUN, span, places(mask) & span
            game.ends[meld] = _run_ends(sim, span)
        else:
            is_full = count(mask) + wilds == 4
            game.kind[meld], game.span[meld], game.plain[meld] = GROUP, columns(mask) * is_full, mask
            game.ends[meld] = 0 if is_full else columns(mask) & ~mask
        note(sim, (state.MELD, mask, wilds, span))
        _spend(game, me, mask | OKEY * (wilds > 0))
        _spend(game, me, OKEY * (wilds > 1))
    note(sim, (state.LAY, 0, 0, 0))
    _survey(sim, game.melds - solved.size)


@kernel
def lay_pairs(sim: Record, me: Record, twins: int, singles: int) -> None:
    """Lay a pair of each face of `twins`, and each face of `singles` with an okey."""
    game = sim.game
    first = game.melds
    while twins | singles:
        with_okey = singles != 0
        tile = singles & -singles if with_okey else twins & -twins
        twins, singles = (twins, singles - tile) if with_okey else (twins - tile, singles)
        meld = game.melds
        game.melds += 1
        game.kind[meld], game.span[meld], game.plain[meld], game.ends[meld] = PAIR, tile * with_okey, 0, 0
        note(sim, (state.MELD, tile, int(with_okey), -1))
        _spend(game, me, tile)
        _spend(game, me, OKEY if with_okey else tile)
    note(sim, (state.LAY, 0, 0, 0))
    _survey(sim, first)


@kernel
def mark_opening(sim: Record, me: Record, way: int, size: int) -> None:
    """Call before laying, while a taken tile is still unused."""
    game = sim.game
    me.opened, me.opened_in = way, game.turn
    for step in range(1, 4):
        if sim.rising[step]:
            other = game.seats[game.on_turn + step & 3]
            other.minimum[way] = max(other.minimum[way], size + 1)
    if game.taken and sim.feeding_fine:
        number = sim.okey_number if game.taken == OKEY else number_of(game.taken)
        game.seats[game.on_turn + 3 & 3].fines += number * (20 if way == BY_PAIRS else 10)


@kernel
def add(sim: Record, me: Record, tile: int, wanted: int) -> None:
    """Add the tile at one of the places `wanted`, if possible where the rack can carry a run on."""
    game = sim.game
    meld = end = 0
    for other in range(game.melds):
        ends = game.ends[other] & wanted
        if ends:
            onward = places(me.once) & ~game.span[other] if game.kind[other] == RUN else 0
            onward = ends & (onward << 1 | onward >> 1)
            if onward or not end:
                meld, end = other, onward if onward else ends
    end &= -end
    note(sim, (state.ADD_LOW if end < game.span[meld] else state.ADD_HIGH, tile, meld, 0))
    if game.kind[meld] == RUN:
        game.span[meld] |= end
        game.ends[meld] = _run_ends(sim, game.span[meld])
    else:
        game.span[meld], game.ends[meld] = columns(end), 0
    game.plain[meld] |= 0 if tile == OKEY else end
    _spend(game, me, tile)
    _survey(sim, 0)


@kernel
def swap(sim: Record, me: Record, tile: int) -> None:
    game = sim.game
    meld = 0
    while not game.span[meld] & ~game.plain[meld] & places(tile):
        meld += 1
    game.plain[meld] |= game.span[meld] & places(tile)
    note(sim, (state.SWAP, tile, meld, 0))
    _spend(game, me, tile)
    me.once, me.twice = more(me.once, me.twice, OKEY)
    _survey(sim, 0)


@kernel
def discard(sim: Record, me: Record, tile: int) -> None:
    me.once, me.twice = less(me.once, me.twice, tile)
    if me.once and tile & (sim.game.fits | OKEY):
        me.fines += FINE
    sim.game.offered = tile
    note(sim, (state.DISCARD, tile, 0, 0))


@kernel
def write_scores(sim: Record) -> None:
    """Call after the hand's last discard."""
    game = sim.game
    last = game.seats[game.on_turn]
    finished = last.once == 0
    opened = 0
    for seat in range(4):
        opened += game.seats[seat].opened != UNOPENED
    doubles = 0
    if finished:
        doubles += game.offered == OKEY
        doubles += last.opened_in == game.turn and not (sim.elden_only_first != 0 and opened > 1)
        doubles += sim.pairs_finish_doubles != 0 and last.opened == BY_PAIRS
    for seat in range(4):
        each = game.seats[seat]
        if each.once == 0:
            points = FINISHED
        elif finished and sim.teams and sim.partner_cleared and seat == game.on_turn ^ 2:
            points = 0
        elif each.opened == UNOPENED:
            points = UNOPENED_POINTS
        else:
            points = total(each.once) + total(each.twice) + OKEY_POINTS * okeys(each.once, each.twice)
            points *= 2 if each.opened == BY_PAIRS else 1
        sim.scores[seat] = points * (1 << (doubles if sim.doubles_stack else min(doubles, 1))) + each.fines
