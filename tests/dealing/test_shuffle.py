from collections import Counter
from functools import cache
from hashlib import shake_256
from itertools import islice, pairwise
from math import sqrt

from okey101.dealing.shuffle import _below, _stream, deal_from
from okey101.rules.hand import start
from okey101.rules.tiles import FAKE, FULL_SET, NAMES

DEALS = 6000


@cache
def deals():
    return [deal_from(number.to_bytes(4)) for number in range(DEALS)]


def dealt(deal):
    return [*(tile for rack in deal.racks for tile in rack), *deal.stock]


def assert_fits(counts, expected):
    """Pearson's statistic must lie within five deviations of its mean. The seeds are fixed, so it repeats."""
    assert set(counts) <= set(expected)
    statistic = sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())
    freedom = len(expected) - 1
    assert abs(statistic - freedom) < 5 * sqrt(2 * freedom)


def test_every_deal_is_a_whole_set_in_its_places():
    for deal in deals()[:200]:
        assert sorted([deal.indicator, *dealt(deal)]) == sorted(FULL_SET)
        assert start(deal).board.stock_size == 20


def test_a_seed_repeats_and_no_two_seeds_agree():
    assert deal_from((7).to_bytes(4)) == deals()[7]
    assert len(set(deals())) == DEALS


def test_the_dealer_changes_only_where_the_racks_are_cut():
    assert len({tuple(dealt(deal_from(b"seed", dealer))) for dealer in (None, 0, 1, 2, 3)}) == 1


def test_each_numbered_tile_is_the_indicator_equally_often():
    assert_fits(Counter(deal.indicator for deal in deals()), dict.fromkeys(NAMES[:-1], DEALS / 52))


def test_each_seat_wins_the_lot_equally_often():
    assert_fits(Counter(deal.dealer for deal in deals()), dict.fromkeys(range(4), DEALS / 4))


def test_each_tile_lands_in_each_place_equally_often():
    copies = {tile: 2 if tile == FAKE else 2 - 1 / 52 for tile in NAMES}
    expected = {(place, tile): DEALS * copies[tile] / 105 for place in range(105) for tile in NAMES}
    assert_fits(Counter(cell for deal in deals() for cell in enumerate(dealt(deal))), expected)


def test_twins_do_not_stay_together():
    side_by_side = sum(a == b for tiles in map(dealt, deals()) for a, b in pairwise(tiles))
    expected = DEALS * 52 * 2 / 105
    assert abs(side_by_side - expected) < 5 * sqrt(expected)


def test_no_bound_favours_a_number():
    for bound in range(2, 107):
        stream = iter(reversed(range(256)))
        picks = Counter(_below(bound, stream) for _ in range(256 // bound * bound))
        assert picks == dict.fromkeys(range(bound), 256 // bound)


def test_the_stream_goes_on_past_its_first_block():
    assert bytes(islice(_stream(b"seed"), 1000)) == shake_256(b"seed").digest(1000)
