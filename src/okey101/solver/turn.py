"""Whole turns, from a seat's view."""

from collections import Counter
from collections.abc import Sequence

from okey101.rules.melds import Meld, judge
from okey101.rules.moves import Add, Lay, TableMove, Take
from okey101.rules.scoring import OpeningKind
from okey101.rules.tiles import Tile
from okey101.rules.turn import preview
from okey101.rules.view import View
from okey101.solver.masks import Masks, masks_of
from okey101.solver.melds import best_melds
from okey101.solver.packing import Goal, Piece, pack
from okey101.solver.pairs import best_pairs
from okey101.solver.pieces import changes, new_melds, new_pairs
from okey101.solver.shapes import Shape, melds_of


def best_turn(view: View, spare: Sequence[Tile] = ()) -> tuple[TableMove, ...] | None:
    """For a seat that has opened: the table moves that finish, or else leave the fewest points on the rack.

    They use the taken tile; None if nothing can. One tile stays on the rack for each entry of `spare`.
    """
    board = view.board
    if not board.may_add(view.seat):
        return None if board.taken else ()
    chosen = pack(*_turn_to_pack(view, spare))
    return None if chosen is None else _moves(view, chosen)


def _turn_to_pack(view: View, spare: Sequence[Tile]) -> tuple[list[Piece], Masks, Goal]:
    board = view.board
    held = Counter(view.rack) - Counter(spare)
    masks = once, twice, _ = masks_of(held.elements(), board.okey)
    goal = Goal(len(view.rack) - held.total(), use_taken=board.taken is not None)
    if board.rules.okey_swap:
        held[board.okey] += sum(meld.tiles.count(board.okey) for meld in board.melds)
    pieces = list(changes(board, held, swaps=True))
    if board.may_lay(view.seat, "melds"):
        pieces += new_melds(board, (once, twice, held[board.okey]))
    if board.may_lay(view.seat, "pairs"):
        pieces += new_pairs(board, (once, twice, held[board.okey]))
    return pieces, masks, goal


def add_all(view: View, spare: Sequence[Tile] = ()) -> tuple[Add, ...]:
    """Adds for all that fits, the taken tile first. Okeys stay, and one tile for each entry of `spare`."""
    board = view.board
    if view.seat != board.on_turn or board.phase != "play" or not board.may_add(view.seat):
        return ()
    held = Counter(view.rack) - Counter([*spare, board.okey, board.okey])
    masks, spared = masks_of(held.elements(), board.okey), len(view.rack) - held.total()
    pieces = list(changes(board, held, swaps=False))
    chosen = pack(pieces, masks, Goal(spared, use_taken=board.taken is not None))
    if chosen is None:  # The taken tile stays, and it may not stay alone.
        chosen = pack(pieces, masks, Goal(spared, keep=2))
    return tuple(move for move in _moves(view, chosen or []) if isinstance(move, Add))


def best_opening(view: View, kind: OpeningKind) -> Lay | None:
    """The biggest opening of this kind that uses the taken tile, if it is big enough."""
    board = view.board
    if kind == "pairs":
        melds = best_pairs(view.rack, board.okey, board.taken)
        size = len(melds)
    else:
        melds = best_melds(view.rack, board.okey, board.rules, board.taken)
        size = sum(judge(meld.kind, meld.tiles, view.seat, board.okey, board.rules).value for meld in melds)
    return Lay(view.seat, melds) if size >= board.minimum(view.seat, kind) else None


def leanest_opening(
    view: View, kind: OpeningKind, spare: Sequence[Tile] = (), must_finish: bool = False
) -> Lay | None:
    """The opening of this kind that finishes, or else leaves the fewest points; None if there is none."""
    board = view.board
    held = Counter(view.rack) - Counter(spare)
    masks = masks_of(held.elements(), board.okey)
    pieces = list((new_pairs if kind == "pairs" else new_melds)(board, masks))
    spared, size = len(view.rack) - held.total(), board.minimum(view.seat, kind)
    chosen = pack(pieces, masks, Goal(spared, 1, size, board.taken is not None, must_finish))
    return _lays(view, chosen)[0] if chosen else None


def can_use_offered(view: View) -> bool:
    """Whether the seat could take its neighbour's discard and get it onto the table."""
    if view.seat != view.board.on_turn or view.board.offered is None:
        return False
    taken = preview(view, Take(view.seat))
    if not view.board.openings[view.seat]:
        return bool(best_opening(taken, "melds") or best_opening(taken, "pairs"))
    if not view.board.may_add(view.seat):
        return False
    pieces, masks, goal = _turn_to_pack(taken, ())
    # Any turn will do, and a piece that wins no okey cannot help another to use the tile.
    return pack([piece for piece in pieces if piece.uses_taken or piece.wilds < 0], masks, goal) is not None


def _moves(view: View, chosen: list[Piece]) -> tuple[TableMove, ...]:
    """Okeys are won first, and the taken tile is played as early as it can be."""
    steps: list[tuple[bool, bool, Sequence[TableMove]]] = [
        (piece.wilds >= 0, not piece.uses_taken, piece.play)
        for piece in chosen
        if not isinstance(piece.play, Shape | Meld)
    ]
    for lay in _lays(view, chosen):
        steps.insert(0, (True, not any(view.board.taken in meld.tiles for meld in lay.melds), [lay]))
    return tuple(move for *_, moves in sorted(steps, key=lambda step: step[:2]) for move in moves)


def _lays(view: View, chosen: list[Piece]) -> list[Lay]:
    melds = melds_of([piece.play for piece in chosen if isinstance(piece.play, Shape)], view.board.okey)
    pairs = tuple(piece.play for piece in chosen if isinstance(piece.play, Meld))
    return [Lay(view.seat, some) for some in (melds, pairs) if some]
