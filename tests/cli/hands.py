"""Records as plain JSON values. The indicator is yellow 2, so the okey is yellow 3."""

from okey101.rules.tiles import FULL_SET, without
from tests.positions import INDICATOR, tiles

RUNS = [list(tiles(f"{colour} 7-13")) for colour in ("red", "blue", "black")]
ELDEN = [
    {"seat": 0, "do": "lay", "melds": [{"run": run} for run in RUNS]},
    {"seat": 0, "do": "discard", "tile": "red1"},
]


def record(*moves, rack="red 7-13, blue 7-13, black 7-13, red 1", **keys):
    """Seat 0 starts with this rack, which by default finishes at once by the moves `ELDEN`."""
    first = tiles(rack)
    rest = list(without(FULL_SET, [INDICATOR, *first]))
    return {
        "format": 1,
        "rules": {},
        "teams": False,
        "dealer": 3,
        "indicator": INDICATOR,
        "racks": [list(first), rest[:21], rest[21:42], rest[42:63]],
        "stock": rest[63:],
        "moves": list(moves),
    } | keys
