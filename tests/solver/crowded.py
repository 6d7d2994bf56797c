"""Random racks and tables whose tiles lie close together, so that melds compete for them."""

from msgspec.structs import replace

from okey101.rules.board import Board, Opening
from okey101.rules.melds import judge
from okey101.rules.tiles import COLOURS, FACE, FULL_SET, face, in_order, okey_of, without
from okey101.rules.view import View
from tests.random_play import random_rules
from tests.solver.exhaustive import melds_in


def crowded_tiles(rng, at_least):
    """An indicator, and the shuffled plain tiles of a few colours and neighbouring numbers."""
    colours = rng.sample(COLOURS, rng.choice([1, 2, 3, 3, 4, 4]))
    width = at_least // (2 * len(colours)) + rng.choice([2, 2, 3, 5, 13])
    first = rng.randrange(13)
    numbers = {(first + step) % 13 + 1 for step in range(width)}
    faces = {(colour, number) for colour in colours for number in numbers}
    indicator = rng.choice([tile for tile in FACE if FACE[tile] in faces or rng.random() < 0.3])
    okey = okey_of(indicator)
    tiles = [tile for tile in without(FULL_SET, [indicator, okey, okey]) if face(tile, okey) in faces]
    rng.shuffle(tiles)
    return indicator, tiles


def crowded_rack(rng, size, okeys):
    indicator, tiles = crowded_tiles(rng, size)
    return indicator, in_order([okey_of(indicator)] * okeys + tiles[: size - okeys])


def unopened_view(rng, size, okeys):
    """Seat 0 has drawn or taken, and others may have set the mark for a rising opening."""
    indicator, rack = crowded_rack(rng, size, okeys)
    marks = [None, Opening("melds", rng.randint(101, 130), 1), Opening("pairs", rng.randint(5, 7), 2)]
    return _view(rng, random_rules(rng), indicator, rack, (), (None, *rng.choices(marks, k=3)))


def opened_view(rng, size, okeys):
    """Seat 0 opened in an earlier turn. Each of the okeys is on its rack or on the table."""
    rules = random_rules(rng)
    indicator, tiles = crowded_tiles(rng, size + 12)
    okey, held = okey_of(indicator), rng.randint(0, min(okeys, size))
    rest, table = in_order([okey] * (okeys - held) + tiles[size:][:24]), []
    for _ in range(rng.randint(1, 5)):
        wanted = rng.choice(["run", "run", "group", "group", "pair"])
        melds = [meld for meld in melds_in(rest, okey, rules.wrap) if meld.kind == wanted]
        if melds:
            (meld,) = rng.choices(melds, [3.0 ** -len(meld.tiles) for meld in melds])
            table.append(judge(meld.kind, meld.tiles, 1, okey, rules))
            rest = without(rest, meld.tiles)
    free = [tile for tile in (*tiles[:size], *rest) if tile != okey]
    if rng.random() < 0.5:
        playable = {tile for meld in table for tile in (*meld.low, *meld.high, *dict(meld.swaps))}
        free.sort(key=lambda tile: rng.random() - 0.7 * (tile in playable))
    rack = in_order([okey] * held + free[: size - held])
    kinds = rng.choices(["melds", "pairs"], [3, 1], k=4)
    openings = tuple(Opening(kind, 101 if kind == "melds" else 5, seat) for seat, kind in enumerate(kinds))
    return _view(rng, rules, indicator, rack, tuple(table), openings)


def before_taking(view):
    """The taken tile, or else the rack's first, is back on the neighbour's pile."""
    tile = view.board.taken or view.rack[0]
    board = replace(view.board, taken=None, phase="draw", piles=((tile,),) * 4)
    return View(view.seat, without(view.rack, [tile]), board)


def _view(rng, rules, indicator, rack, melds, openings):
    taken = rng.choice(rack) if len(rack) > 1 and rng.random() < 0.5 else None
    table = (rules, rng.random() < 0.5, 3, indicator, okey_of(indicator), 0, (len(rack), 21, 21, 21), 8)
    return View(0, rack, Board(*table, turn=8, taken=taken, melds=melds, openings=openings))
