"""From a seed to a deal. Stored records and outside checkers rely on every step, so none may change."""

import hashlib
from collections.abc import Iterator
from itertools import count, islice

from okey101.rules.hand import RACK_SIZE, Deal
from okey101.rules.seats import SEATS, after
from okey101.rules.tiles import FAKE, FULL_SET

_BLOCK = 256


def deal_from(seed: bytes, dealer: int | None = None) -> Deal:
    """Shuffle and deal. With no `dealer`, one is drawn by lot from the same seed."""
    stream = _stream(seed)
    tiles = list(FULL_SET)
    for last in range(len(tiles) - 1, 0, -1):
        pick = _below(last + 1, stream)
        tiles[last], tiles[pick] = tiles[pick], tiles[last]
    # Drawing a place until it holds a numbered tile leaves the order of the others uniform.
    while tiles[place := _below(len(tiles), stream)] == FAKE:
        pass
    indicator = tiles.pop(place)
    if dealer is None:
        dealer = _below(len(SEATS), stream)
    rest = iter(tiles)
    racks = tuple(tuple(islice(rest, RACK_SIZE + (seat == after(dealer)))) for seat in SEATS)
    return Deal(dealer, indicator, racks, tuple(rest))


def _stream(seed: bytes) -> Iterator[int]:
    shake = hashlib.shake_256(seed)
    for done in count(0, _BLOCK):
        yield from shake.digest(done + _BLOCK)[done:]


def _below(bound: int, stream: Iterator[int]) -> int:
    """A uniform number below `bound`: bytes that would favour the small ones are skipped."""
    limit = 256 - 256 % bound
    return next(byte for byte in stream if byte < limit) % bound
