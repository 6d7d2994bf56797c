"""Plain searches that try everything and ask `okey101.rules` what is legal. They use none of the solver."""

from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache
from itertools import combinations

from okey101.rules.melds import Meld, judge
from okey101.rules.moves import Add, Lay, Swap
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import COLOURS, NUMBERS, in_order, rack_points, tile_playing
from okey101.rules.turn import preview

KINDS = {"melds": ("run", "group"), "pairs": ("pair",)}


@cache
def _natural_melds(okey):
    """Every row, column and pair of tiles, whether or not the rules allow it."""
    found = [("pair", (okey, okey))]
    for number in NUMBERS:
        for colour in COLOURS:
            row = [tile_playing(colour, (number + step - 1) % 13 + 1, okey) for step in range(14)]
            found += [("run", tuple(row[:size])) for size in range(3, 15)]
            found.append(("pair", (row[0], row[0])))
        column = [tile_playing(colour, number, okey) for colour in COLOURS]
        found += [("group", tiles) for size in (3, 4) for tiles in combinations(column, size)]
    return found


@lru_cache(1000)
def melds_in(rack, okey, wrap):
    """Each legal meld that the rack could make, with okeys in every possible place."""
    found, wilds = {}, rack.count(okey)
    for kind, natural in _natural_melds(okey):
        if sum(tile not in rack for tile in natural) > wilds:
            continue
        for places in (p for used in range(wilds + 1) for p in combinations(range(len(natural)), used)):
            tiles = tuple(okey if place in places else tile for place, tile in enumerate(natural))
            if Counter(tiles) <= Counter(rack):
                with suppress(Refusal):
                    found[kind, tiles] = judge(kind, tiles, 0, okey, Rules(wrap=wrap))
    return list(found.values())


def lays(rack, okey, rules, kind):
    """For each set of tiles that laying melds of this kind can leave, the biggest size that leaves it."""
    rack = in_order(rack)
    pieces = {}
    for meld in melds_in(rack, okey, rules.wrap):
        if meld.kind in KINDS[kind]:
            places = _places(rack, meld.tiles)
            pieces[places] = max(pieces.get(places, 0), 1 if kind == "pairs" else meld.value)
    # Each tile has a hexadecimal digit of 4 plus its copies, so the 4 goes when too many are laid.
    fours = 4 * _places(rack, set(rack))
    sizes = {fours + _places(rack, rack): 0}
    for places, worth in 2 * list(pieces.items()):  # A rack can hold the same meld twice.
        for left in [left for left in sizes if (left - places) & fours == fours]:
            sizes[left - places] = max(sizes.get(left - places, 0), sizes[left] + worth)
    digits = {tile: 4 * rack.index(tile) for tile in rack}
    return {
        tuple(tile for tile, digit in digits.items() for _ in range(left >> digit & 3)): size
        for left, size in sizes.items()
    }


def _places(rack, tiles):
    return sum(16 ** rack.index(tile) for tile in tiles)


def biggest(rack, sizes, using=None, keep=1):
    """The biggest of the `lays` that hold the tile `using` and leave `keep` tiles, or 0."""
    fitting = (left for left in sizes if using is None or left.count(using) < rack.count(using))
    return max((sizes[left] for left in fitting if len(left) >= keep), default=0)


def turn_ends(view, adds_only=False):
    """Each rack from which the seat could discard after any legal table moves."""
    return {seen.rack for seen in turn_views(view, adds_only)}


def turn_views(view, adds_only=False):
    """Each position in which the seat could discard, those after the fewest table moves first."""
    waiting, known = [view], set()
    for seen in waiting:
        if seen.board.taken is None:
            yield seen
        for move in _table_moves(seen, adds_only):
            with suppress(Refusal):
                after = preview(seen, move)
                table = tuple(sorted((meld.tiles, meld.numbers) for meld in after.board.melds))
                if (state := (after.rack, after.board.taken, table)) not in known:
                    known.add(state)
                    waiting.append(after)


def _table_moves(view, adds_only):
    seat, rack, board = view.seat, view.rack, view.board
    for index, meld in enumerate(board.melds):
        for end, fitting in (("low", meld.low), ("high", meld.high)):
            tiles = (tile for tile in fitting if tile in rack and not (adds_only and tile == board.okey))
            yield from (Add(seat, tile, index, end) for tile in tiles)
        yield from (Swap(seat, tile, index) for tile, _ in meld.swaps if tile in rack and not adds_only)
    if not adds_only:
        for meld in melds_in(rack, board.okey, board.rules.wrap):
            yield Lay(seat, (Meld(**{meld.kind: meld.tiles}),))


def cost(rack, okey):
    """Lower is better: a finish, or else the points left."""
    return 0 if len(rack) == 1 else rack_points(rack, okey)
