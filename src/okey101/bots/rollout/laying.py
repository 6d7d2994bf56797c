"""How a seat that has opened plays. It is quick rather than exact: melds, then adds, then okeys."""

from okey101.bots.rollout import state
from okey101.bots.rollout.choices import chooses
from okey101.bots.rollout.moves import add, lay_melds, lay_pairs, swap
from okey101.bots.rollout.opening import after_pairs, choose_pairs
from okey101.bots.rollout.racks import arrange, completing, faces_at, more, places, size, top, touching
from okey101.bots.rollout.state import BY_MELDS, BY_PAIRS, OKEY
from okey101.solver.compiled import Record, kernel
from okey101.solver.masks import FACES, ROW, count, less, lowest

_AT_AN_END, _AS_A_BRIDGE, _IN_A_MELD, _IN_A_PAIR = range(4)


@kernel
def _may_pair(sim: Record, me: Record) -> bool:
    for seat in range(4 if sim.pairs_after_melds else 0):
        if sim.game.seats[seat].opened == BY_PAIRS:
            return True
    return bool(me.opened == BY_PAIRS)


@kernel
def _chain(ups: int, downs: int, held: int) -> int:
    """The places that tiles at `held` can fill, going on from these places."""
    ups, downs = ups & held, downs & held
    for _ in range(3):
        ups, downs = ups | ups << 1 & held, downs | downs >> 1 & held
    return ups | downs


@kernel
def _colour(tile: int) -> int:
    row: int = ROW << (lowest(tile) & 48)
    return row


@kernel
def _okey_use(
    book: Record, sim: Record, me: Record, rack: tuple[int, int], tile: int
) -> tuple[int, int, int]:
    """The way in which one okey sheds most faces, `tile` among them if it is a face; those; and its place."""
    game = sim.game
    once, twice = rack
    room = size(once, twice) - 2
    tile &= FACES
    way, shed, place = _AT_AN_END, 0, places(game.fits)
    held = places(once)
    gaps = game.ups & held >> 1 | game.downs & held << 1
    while gaps and room:
        gap = gaps & -gaps
        gaps -= gap
        chain = faces_at(_chain((gap & game.ups) << 1, (gap & game.downs) >> 1, held))
        if count(chain) > count(shed) and (tile == 0 or (tile & chain and count(chain) <= room)):
            way, shed, place = _AS_A_BRIDGE, chain, gap
    near = once & (touching(tile) | tile if tile else touching(once))
    if me.opened == BY_MELDS and room >= 2 and near & near - 1:
        rest = arrange(book, sim, near | OKEY, 0, count(near) > room)[1]
        melded = near & ~rest
        if count(melded) > count(shed) and tile & ~melded == 0:
            way, shed = _IN_A_MELD, melded
    if not shed and room and once & FACES and _may_pair(sim, me):
        way, shed = _IN_A_PAIR, tile if tile else top(once & FACES)
    return way, shed, place


@kernel
def _after_okey(once: int, twice: int, shed: int) -> tuple[int, int]:
    rest_once, rest_twice = less(once, twice, shed | OKEY)
    return (rest_once, rest_twice) if rest_once else (shed & -shed, 0)


@kernel
def can_lay(book: Record, sim: Record, me: Record, tile: int) -> bool:
    """Whether the offered tile could reach the table. It is sure only for a seat that holds nothing back."""
    game = sim.game
    once, twice = more(me.once, me.twice, tile)
    tiles = size(once, twice)
    if tile & (game.fits | game.swaps) or (tile == OKEY and game.fits):
        return True
    if me.opened == BY_MELDS and tiles > 3 and tile & completing(me.once, sim.wrap):
        return True
    if tiles > 2 and tile & twice & FACES and _may_pair(sim, me):
        return True
    chain = faces_at(_chain(game.ups, game.downs, places(once)))
    if tile & chain and count(once & _colour(tile) & (chain | game.fits)) < tiles:
        return True
    if not me.once & OKEY or tile == OKEY:
        return False
    return _okey_use(book, sim, me, (once, twice), tile)[1] != 0


@kernel
def _add_all(sim: Record, me: Record) -> None:
    game = sim.game
    while True:
        fitting, keep = me.once & game.fits, 1
        if game.taken & fitting:
            fitting = game.taken
        elif game.taken:
            fitting, keep = fitting & _colour(game.taken), 2
        if not fitting or size(me.once, me.twice) <= keep:
            return
        tile = top(fitting)
        add(sim, me, tile, places(tile))


@kernel
def _leaves_a_discard(game: Record, me: Record, rest_once: int, rest_twice: int) -> bool:
    """A taken tile that is still unused is no discard."""
    unused: int = game.taken & ~(me.once ^ rest_once | me.twice ^ rest_twice)
    return size(rest_once, rest_twice) > (unused != 0)


@kernel
def _lay_plain(book: Record, sim: Record, me: Record) -> None:
    game = sim.game
    if me.opened == BY_MELDS and me.once & completing(me.once, sim.wrap):
        value, once, twice = arrange(book, sim, me.once & FACES, me.twice & FACES, me.once & OKEY == 0)
        if value and _leaves_a_discard(game, me, once | me.once & OKEY, twice | me.twice & OKEY):
            lay_melds(sim, me)
    if me.twice & FACES and _may_pair(sim, me):
        twins, singles = choose_pairs(me.once, me.twice, 0, game.taken)
        once, twice = after_pairs(me.once, me.twice, twins, singles)
        if twins and _leaves_a_discard(game, me, once, twice):
            lay_pairs(sim, me, twins, singles)


@kernel
def _spends_okey(book: Record, sim: Record, me: Record) -> bool:
    game = sim.game
    way, shed, place = _okey_use(book, sim, me, (me.once, me.twice), game.taken)
    if not shed and (not game.fits or game.taken & FACES):
        return False
    once, twice = _after_okey(me.once, me.twice, shed)
    has_free_discard = me.once & FACES & ~game.fits
    if (
        not game.taken
        and game.stock
        and has_free_discard
        and not chooses(sim, me, state.SPEND_OKEY, (once, twice), count(shed))
    ):
        return False
    if way == _IN_A_MELD:
        lay_melds(sim, me)
    elif way == _IN_A_PAIR:
        lay_pairs(sim, me, 0, shed)
    else:
        add(sim, me, OKEY, place)
    return True


@kernel
def swap_all(sim: Record, me: Record) -> None:
    while me.once & sim.game.swaps:
        swap(sim, me, top(me.once & sim.game.swaps))


@kernel
def lay_all(book: Record, sim: Record, me: Record) -> None:
    game = sim.game
    while True:
        swap_all(sim, me)
        if game.taken & ~completing(me.once, sim.wrap):
            _add_all(sim, me)
        _lay_plain(book, sim, me)
        _add_all(sim, me)
        if not (me.once & OKEY and size(me.once, me.twice) > 1 and _spends_okey(book, sim, me)):
            return
