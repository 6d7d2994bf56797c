"""The moves, and their fines. Each is made for the seat on turn, and trusts that it is legal."""

from okey101.bots.rollout.mechanics import state
from okey101.bots.rollout.mechanics.melds import group_ends, meld_okeys, meld_tiles, run_ends
from okey101.bots.rollout.mechanics.state import (
    BY_PAIRS,
    GROUP,
    JOURNAL,
    PAIR,
    RUN,
    Seat,
    World,
    rack_of,
    seat_after,
    set_rack,
)
from okey101.bots.rollout.mechanics.tiles import (
    OKEY,
    Tiles,
    beside,
    columns,
    faces_at,
    first,
    minus,
    number_of,
    places,
    plus,
    size,
    without,
)
from okey101.rules.fines import FINE
from okey101.solver.compiled import kernel
from okey101.solver.masks import FACES


@kernel
def _note(world: World, what: int, tiles: int = 0, detail: int = 0, span: int = 0) -> None:
    entry = world.journal[world.entries & (JOURNAL - 1)]
    world.entries += 1
    entry.what, entry.seat, entry.tiles, entry.detail, entry.span = (
        what,
        world.game.on_turn,
        tiles,
        detail,
        span,
    )


@kernel
def _put_down(world: World, me: Seat, tiles: Tiles) -> None:
    game = world.game
    set_rack(me, without(rack_of(me), tiles))
    game.seen_once, game.seen_twice = plus(
        plus(Tiles(game.seen_once, game.seen_twice), tiles.once), tiles.twice
    )
    game.taken &= ~tiles.once


@kernel
def survey_table(world: World, start: int) -> None:
    """Bring the masks that sum up the table up to date, with the melds from `start` on."""
    game = world.game
    ups, downs, ends, wilds = (game.ups, game.downs, game.fits, game.swaps) if start else (0, 0, 0, 0)
    for index in range(start, game.meld_count):
        meld = game.melds[index]
        # A group that can grow has no span, so only runs have ups and downs.
        ups |= meld.ends & (meld.span << 1)
        downs |= meld.ends & (meld.span >> 1)
        ends |= meld.ends
        wilds |= meld.span & ~meld.plain
    game.ups, game.downs, game.fits = ups, downs, faces_at(ends)
    game.swaps = faces_at(wilds) * world.rules.okey_swap


@kernel
def _new_meld(world: World, kind: int, span: int, plain: int, ends: int) -> None:
    game = world.game
    meld = game.melds[game.meld_count]
    meld.kind, meld.span, meld.plain, meld.ends = kind, span, plain, ends
    game.meld_count += 1
    survey_table(world, game.meld_count - 1)


@kernel
def draw(world: World, me: Seat) -> None:
    game = world.game
    game.seen_once, game.seen_twice = plus(Tiles(game.seen_once, game.seen_twice), game.offered)
    game.stock -= 1
    set_rack(me, plus(rack_of(me), world.hidden.pool[game.stock]))
    game.phase = state.LAYING
    _note(world, state.DRAW)


@kernel
def take(world: World, me: Seat) -> None:
    game = world.game
    game.taken, game.phase = game.offered, state.LAYING
    set_rack(me, plus(rack_of(me), game.taken))
    _note(world, state.TAKE)


@kernel
def give_back(world: World, me: Seat) -> None:
    game = world.game
    set_rack(me, minus(rack_of(me), game.taken))
    me.fines += FINE * world.rules.return_fine
    game.taken, game.offered, game.phase = 0, 0, state.DRAWING
    _note(world, state.RETURN)


@kernel
def show(world: World, me: Seat) -> None:
    me.fines -= FINE
    world.game.indicator = 0
    _note(world, state.SHOW)


@kernel
def mark_opening(world: World, me: Seat, way: int, opening_size: int) -> None:
    """Call before laying, while a taken tile is still unused."""
    game, rules = world.game, world.rules
    me.opened, me.opened_in = way, game.turn
    for step in range(1, 4):
        if rules.rising[step]:
            other = seat_after(game, step)
            other.minimum[way] = max(other.minimum[way], opening_size + 1)
    if game.taken and rules.feeding_fine:
        number = rules.okey_number if game.taken == OKEY else number_of(game.taken)
        seat_after(game, 3).fines += number * (20 if way == BY_PAIRS else 10)


@kernel
def lay_meld(world: World, me: Seat, code: int, span: int) -> None:
    """One run or group. `end_lay` follows the last of a move."""
    faces = code & FACES
    if span:
        _new_meld(world, RUN, span, places(faces) & span, run_ends(span, world.rules.run_places))
    else:
        ends = group_ends(code)
        _new_meld(world, GROUP, 0 if ends else columns(faces), faces, ends)
    _note(world, state.MELD, faces, meld_okeys(code), span)
    _put_down(world, me, meld_tiles(code))


@kernel
def end_lay(world: World) -> None:
    _note(world, state.LAY)


@kernel
def lay_pairs(world: World, me: Seat, twins: int, singles: int) -> None:
    """Lay a pair of each face of `twins`, and each face of `singles` with an okey."""
    faces = twins | singles
    while faces:
        tile = first(faces)
        faces -= tile
        has_okey = int((tile & singles) != 0)
        _new_meld(world, PAIR, tile & singles, 0, 0)
        _note(world, state.MELD, tile, has_okey, -1)
        _put_down(world, me, Tiles(tile | (OKEY * has_okey), tile & twins))
    end_lay(world)


@kernel
def add(world: World, me: Seat, tile: int, wanted: int) -> None:
    """Add the tile at one of the places `wanted`, if possible where the rack can carry a run on."""
    game = world.game
    index = end = 0
    for other in range(game.meld_count):
        meld = game.melds[other]
        ends = meld.ends & wanted
        if ends:
            onward = ends & beside(places(me.once) & ~meld.span) if meld.kind == RUN else 0
            if onward or not end:
                index, end = other, first(onward if onward else ends)
    meld = game.melds[index]
    _note(world, state.ADD_LOW if end < meld.span else state.ADD_HIGH, tile, index)
    if meld.kind == RUN:
        meld.span |= end
        meld.ends = run_ends(meld.span, world.rules.run_places)
    else:
        meld.span, meld.ends = columns(end), 0
    meld.plain |= 0 if tile == OKEY else end
    _put_down(world, me, Tiles(tile, 0))
    survey_table(world, 0)


@kernel
def swap(world: World, me: Seat, tile: int) -> None:
    melds, index = world.game.melds, 0
    while not melds[index].span & ~melds[index].plain & places(tile):
        index += 1
    melds[index].plain |= melds[index].span & places(tile)
    _note(world, state.SWAP, tile, index)
    _put_down(world, me, Tiles(tile, 0))
    set_rack(me, plus(rack_of(me), OKEY))
    survey_table(world, 0)


@kernel
def discard(world: World, me: Seat, tile: int) -> None:
    """It ends the turn, or the hand."""
    game = world.game
    set_rack(me, minus(rack_of(me), tile))
    if me.once and tile & (game.fits | OKEY):
        me.fines += FINE
    me.tiles, game.offered, game.discard = size(rack_of(me)), tile, 0
    _note(world, state.DISCARD, tile)
    if me.once and game.stock:
        game.on_turn, game.turn, game.phase = (game.on_turn + 1) & 3, game.turn + 1, state.DRAWING
    else:
        game.phase = state.OVER
