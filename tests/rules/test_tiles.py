from collections import Counter

import pytest

from okey101.rules.tiles import FULL_SET, in_order, okey_of, points, without
from tests.positions import refused, tiles


def test_the_set_has_two_of_each_of_53_tiles():
    counts = Counter(FULL_SET)
    assert (len(FULL_SET), len(counts), set(counts.values())) == (106, 53, {2})
    assert {"red1", "yellow7", "blue13", "black13", "fake"} <= set(counts)


@pytest.mark.parametrize(
    ("indicator", "okey"), [("red1", "red2"), ("black12", "black13"), ("blue13", "blue1")]
)
def test_the_okey_follows_the_indicator(indicator, okey):
    assert okey_of(indicator) == okey


@pytest.mark.parametrize("indicator", ["fake", "green5", "red14", ""])
def test_the_indicator_is_a_numbered_tile(indicator):
    with refused("bad_indicator"):
        okey_of(indicator)


def test_on_a_rack_an_okey_costs_101_and_a_fake_the_okeys_number():
    assert [points(tile, "blue6") for tile in ("blue6", "fake", "red6", "red1")] == [101, 6, 6, 1]


def test_tiles_sort_by_colour_and_then_as_numbers():
    assert in_order(tiles("fake, black 1, red 10 9")) == tiles("red 9 10, black 1, fake")


def test_one_twin_leaves_at_a_time():
    assert without(tiles("red 5 5"), ["red5"]) == ("red5",)
    with refused("not_on_rack", tile="red5"):
        without(tiles("red 5 6"), ["red5", "red5"])
    with refused("unknown_tile", name="pink5"):
        without(tiles("red 5 6"), ["pink5"])
