import pytest
from msgspec.structs import replace

from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import start, view
from tests.positions import refused

DEAL = deal_from(b"test", dealer=1)


@pytest.mark.parametrize("dealer", range(4))
def test_the_seat_after_the_dealer_has_22_tiles_and_starts(dealer):
    hand, starter = start(deal_from(b"test", dealer)), (dealer + 1) % 4
    assert [len(rack) for rack in hand.racks] == [22 if seat == starter else 21 for seat in range(4)]
    assert (hand.board.on_turn, hand.board.phase, len(hand.stock)) == (starter, "play", 20)


def test_a_view_has_the_seats_own_rack():
    hand = start(DEAL)
    assert [sorted(view(hand, seat).rack) for seat in range(4)] == [sorted(rack) for rack in DEAL.racks]


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("bad_dealer", {"dealer": 4}),
        ("bad_dealer", {"dealer": -1}),
        ("bad_indicator", {"indicator": "fake"}),
        ("bad_rack_count", {"racks": DEAL.racks[:3]}),
        ("bad_rack_size", {"dealer": 0}),
        ("bad_tile_count", {"stock": DEAL.stock[1:]}),
        ("bad_tile_count", {"stock": (*DEAL.stock, "red1")}),
        ("unknown_tile", {"stock": ("Red1", *DEAL.stock[1:])}),
    ],
)
def test_a_deal_is_one_whole_set_in_its_places(code, change):
    with refused(code):
        start(replace(DEAL, **change))


def test_a_third_copy_is_named():
    with refused("bad_tile_count", tile=DEAL.indicator, have=3):
        start(replace(DEAL, stock=(DEAL.indicator, *DEAL.stock[1:])))
