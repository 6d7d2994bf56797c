"""A reason must be true to a player's eye too, and read only one way."""

import re

import pytest

from okey101 import view
from okey101.analysis.reasons.feeding import places_given
from okey101.analysis.reasons.praise import PRAISES
from okey101.analysis.reasons.shedding import shedding
from okey101.analysis.reasons.turn import Turn
from okey101.locales import LANGUAGES, messages
from tests.analysis.reason_truths import is_true
from tests.analysis.staged_mistakes import FAR, MISTAKES, Mistake, opened
from tests.analysis.test_reasons import found_in, sentence

TILES = r"\{(tile|other|all|any|others)\}"
ABOUT_THIS_TURN = {
    *("fitting_discarded", "okey_discarded", "tile_returned", "okey_returned", "indicator_missed"),
    *("last_opening_missed", "last_pairs_opening_missed", "melds_were_better", "pairs_were_better"),
    *("opening_by_taking_missed", "pairs_opening_by_taking_missed"),
    *("high_tile_kept", "tiles_not_laid", "take_missed", "draw_was_better"),
    *("okey_kept", "okey_not_taken", "okey_swap_missed", "okey_by_taking_missed"),
    *("finish_missed", "finish_by_taking_missed", "finish_with_okey_missed", "okey_finish_missed"),
    *("okey_finish_by_drawing_missed", "finished_before_partner_opened", "finished_before_partner_shed"),
    *("feeding_risked", "feeding_likelier", "neighbour_fed", "neighbour_helped_to_open", "extra_turn_missed"),
}


def told(mistake):
    """Its reason, held to the position, and the Turkish sentence."""
    hand, played, better, found = found_in(mistake)
    assert is_true(hand, played, better, found.code, found.details)
    return found, sentence("tr", reason=found.code, details=found.details)


def test_ways_to_open_that_are_by_pairs_say_so_in_the_reason_and_the_praise():
    rack = "red-yellow-black 10 | yellow 6-8 | red 3 3 fake | blue 3 2 | black 1 3 4 4 6 10"
    rack += " | red 6 8 11 13 | yellow 7"
    found, text = told(Mistake(rack, "discard black 10", "discard black 6", {"stock": 20}, loss=39))
    assert text.startswith("Siyah 10 atılınca çift bozuldu; kalsa 4 çift vardı") and "çiftten" in text
    assert "çiftten" in sentence("tr", praise=PRAISES[found.code], details=found.details)


@pytest.mark.parametrize("code", MISTAKES)
def test_on_a_likely_last_turn_a_reason_is_about_that_turn_or_says_that_it_needs_another(code):
    mistake = MISTAKES[code]
    found = found_in(mistake._replace(setting=mistake.setting | {"stock": 3}, loss=3))[-1]
    text = sentence("tr", reason=found.code, details=found.details) if found else ""
    assert ("sıra bir daha gelirse" in text) == bool(found and found.code not in ABOUT_THIS_TURN)


def test_with_a_turn_to_come_no_reason_doubts_it():
    mistake = MISTAKES["fewer_ways_to_open"]
    assert not told(mistake._replace(setting={"stock": 4}))[0].details.last_turn


def test_on_a_likely_last_turn_the_points_left_come_before_a_draw_that_may_not():
    both = Mistake("black 2 3 | red 9 | blue 5", "discard black 2", "discard red 9", opened(), loss=8)
    assert told(both)[0].code == "no_way_to_finish"
    assert told(both._replace(setting=opened(stock=3)))[0].code == "high_tile_kept"


def test_no_okey_is_saved_for_later_when_the_draw_empties_the_stock():
    found = found_in(MISTAKES["take_cost_okey"]._replace(setting=opened(offered="red 9", stock=1)))[-1]
    assert not found or found.code in ABOUT_THIS_TURN


def test_a_tile_with_a_partner_on_the_rack_is_not_called_spare():
    rack = "red-yellow 13 okey | red-blue-black 3 | red 4 8 8 12 | yellow 1 4 7 10 10 | blue 1 7"
    rack += " | black 6 8 10 12"
    setting = {"stock": 14, "indicator": "red 5"}
    _, text = told(Mistake(rack, "discard black 12", "discard black 6", setting, loss=7))
    assert text.endswith("elde kalan siyah 6 ise perlere bir şey katmıyordu.")


def test_a_tile_that_lies_in_a_meld_is_not_said_to_add_nothing():
    both_in_melds = Mistake(
        f"{FAR} | red-yellow-blue-black 7 | black 8 | red 4-7", "discard black 7", "discard red 7"
    )
    found = found_in(both_in_melds)[-1]
    assert not found or found.code not in ("loose_tile_kept", "idle_tile_kept", "dead_tile_kept")


@pytest.mark.parametrize(
    ("code", "rack", "played", "better", "table"),
    [
        (
            "no_way_to_finish",
            "blue 8 9 okey | black 1 5 | red 1",
            "lay blue 8 9 okey; discard black 1",
            "add blue 9, 0, low; discard black 1",
            "blue 10-12",
        ),
        (
            "next_turn_spoilt",
            "red 7 okey | blue 12 | black 12 1 5 | yellow 9",
            "add okey, 0, high; discard blue 12",
            "discard red 7",
            "blue 4-6",
        ),
        (
            "place_given",
            "red 3 okey | blue 2 7 13 | black 5 10",
            "add red 3, 0, low; add okey, 0, high; discard blue 13",
            "discard blue 13",
            "red 4-6",
        ),
    ],
)
def test_an_okey_among_the_kept_tiles_is_named(code, rack, played, better, table):
    mistake = Mistake(rack, played, better, opened(table=table))
    hand = mistake.game().hand
    turns = [Turn(view(hand, 0), mistake.moves(each)) for each in (played, better)]
    [details] = [each.details for each in (*shedding(*turns), *places_given(*turns)) if each.code == code]
    assert is_true(hand, turns[0].moves, turns[1].moves, code, details)
    for language in LANGUAGES:
        assert re.search(r"\d (ve|and) okey ", sentence(language, reason=code, details=details))


def test_a_rack_that_goes_for_pairs_lets_a_high_near_meld_go():
    rack = "yellow 1 2 2 3 3 4 5 5 7-10 10 | fake | blue 2 6 10 | red 8 9 11 | black 1 8"
    setting = {"indicator": "red 1", "stock": 8, "opened": {3: "melds"}}
    found, _ = told(Mistake(rack, "discard black 1", "discard red 11", setting, loss=15))
    assert (found.code, found.details.size, found.details.points) == ("high_single_kept", 4, 20)


def test_no_tile_runs_into_a_number_or_a_counted_word_and_none_stands_in_brackets():
    counted = r"\{(size|points|count|versus)\}|\d|per|çift|taş|sayı|tane|ceza|pairs|points|tiles"
    for language in LANGUAGES:
        for text in messages(language, "reason").values():
            assert not re.search(rf"{TILES} ({counted})|\({TILES}\)", text), text
