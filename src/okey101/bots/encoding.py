"""From the types of the rules to the records of the rollouts, and back."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from okey101.bots.beliefs import public_tiles
from okey101.bots.rollout.mechanics import state
from okey101.bots.rollout.mechanics.tiles import HIGH_ONES, OKEY
from okey101.bots.rollout.policy.state import Sim
from okey101.bots.rollout.policy.styles import CAREFUL
from okey101.bots.weights import Networks
from okey101.rules.board import Board
from okey101.rules.melds import Meld, TableMeld
from okey101.rules.moves import Add, Discard, Draw, Lay, Move, Return, Show, Swap, Take
from okey101.rules.seats import partner
from okey101.rules.tiles import FACE, TILE, Tile
from okey101.rules.view import View
from okey101.solver.masks import BIT, COLUMN, FACES, bits
from okey101.solver.records import dtype_of, names_of, new_record

Games = NDArray[np.void]
"""`Game` records: positions that differ only in what the viewer has done in this turn."""

_SWITCHES = names_of(state.Switches)
_WAYS = {"melds": state.BY_MELDS, "pairs": state.BY_PAIRS}
_BARE_MOVES: dict[int, type[Draw | Take | Return | Show]] = {
    state.DRAW: Draw,
    state.TAKE: Take,
    state.RETURN: Return,
    state.SHOW: Show,
}


class Encoding:
    """For the hands with one okey."""

    def __init__(self, okey: Tile) -> None:
        self.okey = okey
        self.bit = bits(okey) | {okey: OKEY}
        self.tile = {bit: tile for tile, bit in self.bit.items()}

    def masks(self, tiles: Iterable[Tile]) -> tuple[int, int]:
        once = twice = 0
        for bit in map(self.bit.__getitem__, tiles):
            once, twice = once | bit, twice | (once & bit)
        return once, twice

    def tiles(self, mask: int) -> list[Tile]:
        return [tile for bit, tile in self.tile.items() if bit & mask]


encoding_for = cache(Encoding)


def new_sim(board: Board, networks: Networks) -> Sim:
    """Under the board's rules. It knows nothing yet of the hidden tiles."""
    sim, given = new_record(Sim), board.rules
    # As bytes, since NumPy copies records field by field.
    sim["networks"].view(np.uint8)[:] = networks.view(np.uint8)
    rules = sim["rules"]
    for name in _SWITCHES:
        rules[name] = getattr(given, name)
    rules["run_places"] = (FACES | HIGH_ONES) if given.wrap else FACES
    rules["teams"], rules["okey_number"] = board.teams, FACE[board.okey][1]
    if given.rising_opening != "off":
        rules["rising"] = 0, 1, not (board.teams and given.rising_opening == "opponents"), 1
    return sim


def game_of(view: View, style: int = CAREFUL) -> Games:
    """The viewer's position. Its side plays in this style, and the other seats greedily."""
    board, encoding = view.board, encoding_for(view.board.okey)
    games = np.zeros(1, dtype_of(state.Game))
    game = games[0]
    seats = game["seats"]
    for number, opening in enumerate(board.openings):
        seat = seats[number]
        seat["tiles"] = board.rack_sizes[number]
        if opening:
            seat["opened"], seat["opened_in"] = _WAYS[opening.kind], opening.turn
        else:
            seat["minimum"] = 0, board.minimum(number, "melds"), board.minimum(number, "pairs")
        if number in (view.seat, partner(view.seat, board.teams)):
            seat["style"] = style
    seats[view.seat]["once"], seats[view.seat]["twice"] = encoding.masks(view.rack)
    for fine in board.fines:
        seats[fine.seat]["fines"] += fine.points

    game["on_turn"], game["turn"], game["stock"] = board.on_turn, board.turn, board.stock_size
    game["phase"] = state.LAYING if board.phase == "play" else state.DRAWING
    seen = public_tiles(board)
    if offered := board.offered:
        game["offered"] = encoding.bit[offered]
        seen.remove(offered)
    if board.taken:
        game["taken"] = encoding.bit[board.taken]
    if board.rules.indicator_bonus and all(fine.reason != "indicator_shown" for fine in board.fines):
        game["indicator"] = encoding.bit[board.indicator]
    game["seen_once"], game["seen_twice"] = encoding.masks(seen)
    if board.melds:
        game["meld_count"] = len(board.melds)
        game["melds"][: len(board.melds)] = [_table_meld(meld, board.okey) for meld in board.melds]
    return games


def joined(games: Iterable[Games]) -> Games:
    # NumPy's own concatenation first compares the layouts, field by field.
    return np.frombuffer(bytearray().join(game.data for game in games), dtype_of(state.Game))


def journal_of(sim: Sim, okey: Tile) -> Iterator[Move]:
    """The moves of the last rollout."""
    encoding = encoding_for(okey)
    melds: list[Meld] = []
    for what, seat, tiles, detail, span in sim["journal"][: sim["entries"]].tolist():
        if what in _BARE_MOVES:
            yield _BARE_MOVES[what](seat)
        elif what == state.MELD:
            melds.append(_meld(encoding, tiles, detail, span))
        elif what == state.LAY:
            yield Lay(seat, tuple(melds))
            melds = []
        elif what == state.DISCARD:
            yield Discard(seat, encoding.tile[tiles])
        elif what == state.SWAP:
            yield Swap(seat, encoding.tile[tiles], detail)
        else:
            yield Add(seat, encoding.tile[tiles], detail, "low" if what == state.ADD_LOW else "high")


@lru_cache(maxsize=1024)
def _table_meld(meld: TableMeld, okey: Tile) -> tuple[int, int, int, int]:
    """Its kind, span, plain places and ends."""
    plain = encoding_for(okey).masks(meld.tiles)[0] & ~OKEY
    if meld.kind == "pair":
        return state.PAIR, plain if meld.swaps else 0, 0, 0
    if meld.colour is None:
        column = COLUMN << meld.numbers[0]
        return (state.GROUP, 0, plain, column & ~plain) if meld.high else (state.GROUP, column, plain, 0)
    first, length = BIT[TILE[meld.colour, meld.numbers[0]]], len(meld.tiles)
    plain = sum(first << step for step, tile in enumerate(meld.tiles) if tile != okey)
    ends = (first >> 1 if meld.low else 0) | (first << length if meld.high else 0)
    return state.RUN, (first << length) - first, plain, ends


def _meld(encoding: Encoding, mask: int, wilds: int, span: int) -> Meld:
    okey, tile = encoding.okey, encoding.tile
    if span < 0:
        return Meld(pair=(tile[mask], okey if wilds else tile[mask]))
    if span == 0:
        return Meld(group=(*encoding.tiles(mask), *[okey] * wilds))
    lowest = span & -span
    places = [lowest << step for step in range(span.bit_count())]
    faces = [place >> 13 if place & HIGH_ONES else place for place in places]
    return Meld(run=tuple(tile[face] if face & mask else okey for face in faces))
