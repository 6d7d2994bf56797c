import pytest

from okey101.rules.melds import Meld
from tests.positions import judged, refused


@pytest.mark.parametrize(
    ("group", "value"),
    [
        ("red-blue-black 13", 39),
        ("black-yellow-blue-red 1", 4),
        ("red-blue 9, okey", 27),
        ("okey, red 9, okey", 27),
        ("okey, okey, red-blue 9", 36),
        ("fake, red-blue-black 3", 12),
        ("fake, okey, red 3", 9),
    ],
)
def test_a_group_is_one_number_in_different_colours(group, value):
    assert judged(f"group: {group}").value == value


@pytest.mark.parametrize(
    "group",
    [
        "",
        "red-blue 9",
        "okey okey",
        "red-blue-blue 9",
        "red-blue-black-red 9",
        "red-blue 9, black 10",
        "red-blue-black-yellow 9, okey",
        "red-blue 9, fake",
        "fake, fake, red 3",
        "red 5-7",
    ],
)
def test_what_is_not_a_group(group):
    with refused("not_a_group"):
        judged(f"group: {group}")


@pytest.mark.parametrize(
    "pair", ["red 5 5", "red 5, okey", "okey, red 5", "okey okey", "fake fake", "okey fake"]
)
def test_a_pair_is_twins_or_an_okey_with_any_tile(pair):
    assert judged(pair).kind == "pair"


@pytest.mark.parametrize("pair", ["", "red 5", "red-blue 5", "red 5 6", "fake, red 3", "red 5 5, okey"])
def test_what_is_not_a_pair(pair):
    with refused("not_a_pair"):
        judged(f"pair: {pair}")


@pytest.mark.parametrize("kinds", [{}, {"run": ("red1",), "pair": ("red1",)}])
def test_a_meld_is_of_one_kind(kinds):
    with pytest.raises(ValueError, match="exactly one"):
        Meld(**kinds)
