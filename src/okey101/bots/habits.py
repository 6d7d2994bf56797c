"""What all our bots do alike."""

from collections.abc import Iterable, Sequence
from functools import reduce

from okey101.rules.moves import Lay, Move, Show, TableMove
from okey101.rules.scoring import OpeningKind
from okey101.rules.tiles import Tile, face, points, without
from okey101.rules.turn import discard_fines, is_legal, preview
from okey101.rules.view import View
from okey101.solver import best_melds, best_opening, best_turn, leanest_opening

KINDS: tuple[OpeningKind, ...] = ("melds", "pairs")


def can_show(view: View) -> bool:
    return view.board.indicator in view.rack and is_legal(view, Show(view.seat))


def after_moves(view: View, moves: Iterable[Move]) -> View:
    return reduce(preview, moves, view)


def unfined(view: View) -> list[Tile]:
    """The tiles that can be discarded for nothing."""
    return [tile for tile in dict.fromkeys(view.rack) if not discard_fines(view.board, view.rack, tile)]


def all_table_moves(view: View) -> Sequence[TableMove] | None:
    """The opening if there is one, or after opening all that can be laid. None if a taken tile has no use."""
    if view.board.openings[view.seat]:
        return best_turn(view)
    for kind in KINDS:
        if opening := best_opening(view, kind):
            finish = leanest_opening(view, kind, must_finish=True)
            return [finish or _leaving_a_free_discard(view, kind, opening)]
    return None if view.board.taken else []


def _leaving_a_free_discard(view: View, kind: OpeningKind, opening: Lay) -> Lay:
    """This opening, or a smaller one if every tile that it leaves would be fined as a discard."""
    if view.board.rules.add_when_opening or unfined(preview(view, opening)):
        return opening
    for tile in sorted(unfined(view), key=lambda tile: points(tile, view.board.okey)):
        smaller = leanest_opening(view, kind, spare=[tile])
        if smaller and unfined(preview(view, smaller)):
            return smaller
    return opening


def discards_in_order(view: View) -> list[Tile]:
    """The rack's tiles, unfined ones first: from the loosest before opening, and from the highest after."""
    board, okey = view.board, view.board.okey
    free = unfined(view)
    tiles = list(dict.fromkeys(view.rack))
    if board.openings[view.seat]:
        return sorted(tiles, key=lambda tile: (tile not in free, tile == okey, -points(tile, okey)))
    melds = best_melds(view.rack, okey, board.rules)
    loose = without(view.rack, [tile for meld in melds for tile in meld.tiles])
    faces = [face(tile, okey) for tile in loose if tile != okey]

    def order(tile: Tile) -> tuple[bool, bool, bool, int, int]:
        return (
            tile not in free,
            tile == okey,
            tile not in loose,
            _ties(face(tile, okey), faces),
            points(tile, okey),
        )

    return sorted(tiles, key=order)


def _ties(own: tuple[str, int], faces: list[tuple[str, int]]) -> int:
    """How closely a face is tied to these others: by a run or a group that one tile completes, or a pair."""
    colour, number = own
    ties = 2 * (faces.count(own) - 1)
    for other_colour, other_number in set(faces):
        if other_colour == colour:
            ties += {1: 2, 2: 1}.get(abs(other_number - number), 0)
        elif other_number == number:
            ties += 2
    return ties
