"""The table moves worth comparing in a turn. The solver finds each; the rollouts choose between them."""

from collections.abc import Iterator

from msgspec.structs import replace

from okey101.bots.habits import KINDS, after_moves
from okey101.rules.board import Opening
from okey101.rules.melds import Meld
from okey101.rules.moves import Add, Lay, Move, Swap
from okey101.rules.seats import put
from okey101.rules.tiles import Tile
from okey101.rules.turn import is_legal, preview
from okey101.rules.view import View
from okey101.solver import add_all, best_opening, best_turn, leanest_opening

Moves = tuple[Move, ...]


def layouts(view: View) -> Iterator[Moves]:
    """For a seat that has drawn or taken. Some come twice; none comes if a taken tile has no use."""
    if not view.board.taken:
        yield ()
    if view.board.openings[view.seat]:
        yield from _after_opening(view)
        return
    for opening in dict.fromkeys(_openings(view)):
        yield (opening,)
        if view.board.rules.add_when_opening:
            yield from ((opening, *more) for more in _keeping_okeys(preview(view, opening)))


def _okeys_to_keep(view: View) -> list[list[Tile]]:
    okey = view.board.okey
    return [[okey] * kept for kept in range(view.rack.count(okey) + 1)]


def _keeping_okeys(view: View) -> list[Moves]:
    return [moves for spare in _okeys_to_keep(view) if (moves := best_turn(view, spare))]


def _after_opening(view: View) -> Iterator[Moves]:
    turns = _keeping_okeys(view)
    yield from turns
    if not turns:
        return
    # A tile may do more as the discard, or kept for a meld, or kept from the others.
    for tile in dict.fromkeys(_tiles(turns[0])):
        if tile != view.board.okey and (moves := best_turn(view, [tile])):
            yield moves
    for count in range(1, len(turns[0])):
        if not after_moves(view, turns[0][:count]).board.taken:
            yield turns[0][:count]
    if not view.board.taken and (adds := add_all(view)):
        yield adds


def _openings(view: View) -> Iterator[Lay]:
    for kind in KINDS:
        if not (biggest := best_opening(view, kind)):
            continue
        yield biggest
        for spare in _okeys_to_keep(view):
            if leanest := leanest_opening(view, kind, spare):
                yield leanest
                yield _smallest(view, leanest)
        if kind == "melds":
            yield from _planning_adds(view)
            yield from _trimmed(view, biggest)
            for tile in dict.fromkeys(_tiles((biggest,))):
                if other := leanest_opening(view, kind, [tile]):
                    yield other


def _smallest(view: View, opening: Lay) -> Lay:
    """The opening less the melds that it can do without, to which the others then cannot add."""
    for meld in reversed(opening.melds):
        fewer = Lay(view.seat, tuple(other for other in opening.melds if other is not meld))
        if is_legal(view, fewer):
            opening = fewer
    return opening


def _trimmed(view: View, opening: Lay) -> Iterator[Lay]:
    """The opening less one tile of a long meld, which can be added later or help a loose tile."""
    for index, meld in enumerate(opening.melds):
        tiles = meld.tiles
        for place in (0, len(tiles) - 1) if meld.run else range(len(tiles)):
            shorter = Meld(**{meld.kind: tiles[:place] + tiles[place + 1 :]})
            if len(tiles) > 3 and is_legal(view, lay := Lay(view.seat, put(opening.melds, index, shorter))):
                yield lay


def _planning_adds(view: View) -> Iterator[Lay]:
    """Openings whose leftovers suit the melds that are on the table, since those can be added next turn."""
    board = view.board
    if any(map(board.fits, view.rack)):
        openings = put(board.openings, view.seat, Opening("melds", 0, board.turn - 1))
        for moves in _keeping_okeys(replace(view, board=replace(board, openings=openings))):
            yield from (move for move in moves if isinstance(move, Lay) and is_legal(view, move))


def _tiles(moves: Moves) -> Iterator[Tile]:
    for move in moves:
        if isinstance(move, Lay):
            yield from (tile for meld in move.melds for tile in meld.tiles)
        elif isinstance(move, Add | Swap):
            yield move.tile
