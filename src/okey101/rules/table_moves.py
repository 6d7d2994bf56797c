"""Laying, adding and swapping. Each function gives the board and the mover's rack after the move."""

from msgspec.structs import replace

from okey101.rules import fines
from okey101.rules.board import Board, Opening
from okey101.rules.melds import TableMeld, judge, with_added, with_swapped
from okey101.rules.moves import Add, Lay, Swap
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import OpeningKind
from okey101.rules.seats import before, put
from okey101.rules.tiles import Tile, face, without

Rack = tuple[Tile, ...]


def lay(board: Board, rack: Rack, move: Lay) -> tuple[Board, Rack]:
    if not move.melds:
        raise Refusal("nothing_laid")
    opened = board.openings[move.seat] is not None
    if opened:
        _check_may_add(board, move.seat)
    tiles = [tile for meld in move.melds for tile in meld.tiles]
    rack = without(rack, tiles)
    melds = tuple(judge(meld.kind, meld.tiles, move.seat, board.okey, board.rules) for meld in move.melds)
    pairs = sum(meld.kind == "pair" for meld in melds)
    if 0 < pairs < len(melds):
        raise Refusal("pairs_mixed_with_melds")
    kind: OpeningKind = "pairs" if pairs else "melds"
    if not board.may_lay(move.seat, kind):
        raise Refusal("opened_with_melds" if pairs else "opened_with_pairs")
    if not opened:
        board = _open(board, kind, pairs or sum(meld.value for meld in melds), tiles)
    return _settle(board, board.melds + melds, rack, tiles)


def add(board: Board, rack: Rack, move: Add) -> tuple[Board, Rack]:
    meld, rack = _target(board, rack, move)
    grown = with_added(meld, move.tile, move.end, board.okey, board.rules)
    return _settle(board, put(board.melds, move.meld, grown), rack, [move.tile])


def swap(board: Board, rack: Rack, move: Swap) -> tuple[Board, Rack]:
    meld, rack = _target(board, rack, move)
    changed = with_swapped(meld, move.tile, board.okey, board.rules)
    return _settle(board, put(board.melds, move.meld, changed), (*rack, board.okey), [move.tile])


def _open(board: Board, kind: OpeningKind, size: int, tiles: list[Tile]) -> Board:
    seat, taken = board.on_turn, board.taken
    needed = board.minimum(seat, kind)
    if size < needed:
        raise Refusal("too_few_pairs" if kind == "pairs" else "opening_too_low", have=size, need=needed)
    fed: tuple[fines.Fine, ...] = ()
    if taken is not None:
        if taken not in tiles:
            raise Refusal("opening_needs_taken_tile", tile=taken)
        fed = fines.for_feeding(board.rules, before(seat), face(taken, board.okey)[1], kind == "pairs", taken)
    opening = Opening(kind, size, board.turn)
    return replace(board, openings=put(board.openings, seat, opening), fines=board.fines + fed)


def _check_may_add(board: Board, seat: int) -> None:
    if not board.may_add(seat):
        raise Refusal("just_opened" if board.openings[seat] else "not_opened")


def _target(board: Board, rack: Rack, move: Add | Swap) -> tuple[TableMeld, Rack]:
    _check_may_add(board, move.seat)
    if not 0 <= move.meld < len(board.melds):
        raise Refusal("no_such_meld", index=move.meld)
    return board.melds[move.meld], without(rack, [move.tile])


def _settle(board: Board, melds: tuple[TableMeld, ...], rack: Rack, laid: list[Tile]) -> tuple[Board, Rack]:
    taken = None if board.taken in laid else board.taken
    if not rack:
        raise Refusal("must_keep_a_discard")
    if taken is not None and len(rack) == 1:
        raise Refusal("taken_tile_left_alone", tile=taken)
    return replace(board, melds=melds, taken=taken), rack
