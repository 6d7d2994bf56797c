"""The presets, and the house rules that have neither a file of their own nor a place beside their default."""

import msgspec
import pytest

from okey101.rules.options import PRESETS
from tests.positions import FIVE_PAIRS, OPENING, Game, refused


def test_the_presets():
    off = ["wrap", "indicator_bonus", "return_fine"]
    on = ["okey_swap", "pairs_after_melds", "feeding_fine", "pairs_finish_doubles", "doubles_stack"]
    on += ["elden_only_first", "partner_cleared"]
    kahvehane = dict.fromkeys(off, False) | dict.fromkeys(on, True)
    assert msgspec.to_builtins(PRESETS) == {
        "default": {},
        "kahvehane": kahvehane,
        "katlamali": kahvehane | {"rising_opening": "all"},
    }


def test_add_when_opening_allows_all_table_moves_after_the_opening():
    rack = f"{OPENING}, red 1-3 6 8, yellow 1"
    game = Game(rack, table="red 5, okey, red 7", add_when_opening=True, okey_swap=True)
    with refused("not_opened"):
        game.add("red 8", 0, "high")
    game.lay(OPENING).lay("red 1-3").add("red 8", 0, "high").swap("red 6")
    assert game.holds("yellow 1, okey")


def test_pairs_after_melds_waits_for_someone_to_open_with_pairs():
    with refused("opened_with_melds"):
        Game("blue 5 5, red 9", opened={0: "melds", 1: "melds"}, pairs_after_melds=True).lay("blue 5 5")


def test_pairs_after_melds_does_not_double_the_rack():
    position = {"opened": {0: "melds", 1: "pairs"}, "offered": "red 1", "stock": "black 2"}
    game = Game("blue 5 5, red 9", pairs_after_melds=True, **position).draw().lay("blue 5 5")
    assert game.discard("black 2").scores[0] == 9


def test_pairs_after_melds_neither_mixes_a_move_nor_frees_who_opened_with_pairs():
    rack = "blue 5 5, red 1-3 9"
    with refused("pairs_mixed_with_melds"):
        Game(rack, opened={0: "melds", 1: "pairs"}, pairs_after_melds=True).lay("blue 5 5 | red 1-3")
    with refused("opened_with_pairs"):
        Game(rack, opened={0: "pairs", 1: "melds"}, pairs_after_melds=True).lay("red 1-3")


@pytest.mark.parametrize(
    ("rack", "offered", "melds", "fine"),
    [
        ("blue 10-13, black 8-13", "blue 9", "blue 9-13 | black 8-13", 90),
        ("blue 9-13, black 8-13", "blue 9", "blue 9-13 | black 8-13", 90),
        ("blue 10-13, black 8-13", "okey", "okey, blue 10-13 | black 8-13", 30),
        ("yellow 4-13, black 10-12", "fake", "fake, yellow 4-13 | black 10-12", 30),
        ("red 2 2 6 6, blue 4 4, black 8 8, yellow 9", "yellow 9", FIVE_PAIRS, 180),
    ],
)
def test_feeding_fine_falls_on_who_discarded_the_tile_of_an_opening(rack, offered, melds, fine):
    game = Game(f"{rack}, red 1", offered=offered, feeding_fine=True)
    assert game.take().lay(melds).fines == [(3, "fed", fine)]


def test_feeding_fine_is_only_for_an_opening_with_the_taken_tile():
    drew = Game(f"{OPENING}, red 1", offered="blue 9", feeding_fine=True).draw().lay(OPENING)
    later = Game("red 1 5 6", offered="red 7", opened={0: "melds"}, feeding_fine=True).take().lay("red 5-7")
    assert drew.fines == later.fines == []
