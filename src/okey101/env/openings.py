"""The openings that the actions offer. The solver finds each."""

from collections import Counter
from collections.abc import Iterator

from okey101.bots.habits import KINDS
from okey101.rules.melds import Meld
from okey101.rules.moves import Lay
from okey101.rules.scoring import OpeningKind
from okey101.rules.tiles import Tile, rack_points, without
from okey101.rules.turn import is_legal
from okey101.rules.view import View
from okey101.solver import best_opening, leanest_opening, solve
from okey101.solver.masks import masks_of
from okey101.solver.packing import Goal, pack
from okey101.solver.pieces import changes, new_melds, new_pairs
from okey101.solver.shapes import Shape, melds_of

_WAYS = ("", "_highest", "_smallest", "_for_adding", "_keeping_okey", "_keeping_two_okeys")
OPENINGS = tuple(f"open_{kind}{way}" for kind in KINDS for way in _WAYS)


def openings(view: View) -> Iterator[tuple[str, Lay]]:
    """For a seat that has drawn or taken, and has not opened: each opening with its action's name."""
    # Most racks cannot open, and this is the quickest way to tell.
    if not solve(view.rack, view.board.indicator, view.board.rules).can_open:
        return
    okey = view.board.okey
    keeping: dict[Tile, Lay] = {}
    for kind in KINDS:
        if not (highest := best_opening(view, kind)):
            continue
        leanest = thriftiest = leanest_opening(view, kind) or highest
        yield f"open_{kind}", leanest
        yield f"open_{kind}_highest", highest
        for way, okeys in (("okey", 1), ("two_okeys", 2)):
            if view.rack.count(okey) >= okeys and (opening := leanest_opening(view, kind, [okey] * okeys)):
                thriftiest = opening
                yield f"open_{kind}_keeping_{way}", opening
        yield f"open_{kind}_smallest", _smallest(view, thriftiest)
        if opening := _for_adding(view, kind):
            yield f"open_{kind}_for_adding", opening
        left = without(view.rack, (tile for meld in leanest.melds for tile in meld.tiles))
        for tile in set(view.rack) - set(keeping):
            if opening := leanest if tile in left else leanest_opening(view, kind, [tile]):
                keeping[tile] = opening
    yield from ((f"keep {tile}", opening) for tile, opening in keeping.items())


def _smallest(view: View, opening: Lay) -> Lay:
    """The opening less each meld that it can do without, the cheapest to hold first."""
    melds = list(opening.melds)
    for meld in sorted(melds, key=lambda meld: rack_points(meld.tiles, view.board.okey)):
        fewer = melds.copy()
        fewer.remove(meld)
        if is_legal(view, Lay(view.seat, tuple(fewer))):
            melds = fewer
    return Lay(view.seat, tuple(melds))


def _for_adding(view: View, kind: OpeningKind) -> Lay | None:
    """The opening that leaves the least once its leftovers have been added to the melds on the table."""
    board = view.board
    if not any(map(board.fits, view.rack)):
        return None
    masks = masks_of(view.rack, board.okey)
    pieces = list((new_pairs if kind == "pairs" else new_melds)(board, masks))
    # The taken tile has to be in the opening itself.
    pieces += [add._replace(uses_taken=False) for add in changes(board, Counter(view.rack), swaps=False)]
    goal = Goal(size=board.minimum(view.seat, kind), use_taken=board.taken is not None)
    plays = [piece.play for piece in pack(pieces, masks, goal) or []]
    melds = melds_of([play for play in plays if isinstance(play, Shape)], board.okey)
    melds += tuple(play for play in plays if isinstance(play, Meld))
    return Lay(view.seat, melds) if melds else None
