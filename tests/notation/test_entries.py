import random

import pytest

from okey101.notation.entries import Entry, ending_of
from okey101.notation.typed_entries import parse_entries
from okey101.rules.hand import score
from okey101.rules.options import PRESETS
from okey101.rules.scoring import score_ending
from okey101.rules.tiles import points
from tests.positions import refused
from tests.random_play import random_hand, random_positions
from tests.solver.sizes import sized

NAMES = ["Ayşe", "Mehmet", "Can", "Deniz"]


def scores(text, preset="default", teams=False):
    """The entries are split by `/`; those left out never opened."""
    said = [*text.split("/"), *["açmadı"] * 4]
    _, ending = parse_entries(
        [f"{n}:{words}" for n, words in zip(NAMES, said, strict=False)], PRESETS[preset]
    )
    return [each.total for each in score_ending(ending, PRESETS[preset], teams)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bitti / 3 9 12 / çift 5 / açmadı", [-101, 24, 10, 202]),
        ("finished / 24 / 5 pairs / unopened", [-101, 24, 10, 202]),
        ("BİTTİ / 3,9, 12 / ÇİFT 5 / AÇAMADI", [-101, 24, 10, 202]),
        ("BITTI / 3\xa09\t12 / C\u0327I\u0307FT 5 / acmadi\r\n", [-101, 24, 10, 202]),
        ("okey bitti / 3 9 12 / çift 5", [-202, 48, 20, 404]),
        ("elden bitti / 3 9 12 / çift 5", [-202, 48, 20, 404]),
        ("elden okey", [-202, 404, 404, 404]),
        ("çift bitti / 7", [-101, 7, 202, 202]),
        ("bitti / okey / çift okey 5", [-101, 101, 212, 202]),
        ("okey okey 1 / 5", [203, 5, 202, 202]),
        ("345 / 5", [345, 5, 202, 202]),
        ("5 / açmadı okey", [5, 202, 202, 202]),
        ("bitti okey +101 / 5 +101 +101 / çift 5 gösterge / açmadı +130", [-101, 212, -81, 534]),
        ("INDICATOR 5 / 5 -101 / 5 \u2212101 / 5 –101", [-96, -96, -96, -96]),
    ],
)
def test_typed_entries(text, expected):
    assert scores(text) == expected


def test_house_rules_and_teams_reach_the_score():
    assert scores("bitti elden okey çift", "kahvehane") == [-808, 1616, 1616, 1616]
    assert scores("bitti elden / 5 / 9 +101", "kahvehane", teams=True) == [-101, 5, 101, 202]


@pytest.mark.parametrize(
    ("text", "code", "name"),
    [
        ("bitti / 5 / bitti", "two_finishers", "Can"),
        ("bitti / elden", "two_finishers", "Mehmet"),
        ("bitti açmadı", "finished_unopened", "Ayşe"),
        ("bitti 5", "finished_with_tiles", "Ayşe"),
        ("bitti okey okey", "finished_with_tiles", "Ayşe"),
        ("5 / çift açmadı", "unopened_with_pairs", "Mehmet"),
        ("5 / açmadı 101", "unopened_with_points", "Mehmet"),
        ("bitti /", "nothing_left", "Mehmet"),
        ("bitti / 0", "nothing_left", "Mehmet"),
        ("bitti / çift +101", "nothing_left", "Mehmet"),
        ("okey okey okey", "too_many_okeys", "Ayşe"),
        ("bitti okey / okey / açmadı okey", "too_many_okeys", "Ayşe, Mehmet, Can"),
        ("okey / 300", "too_many_okeys", "Ayşe, Mehmet"),
        ("346", "impossible_total", "Ayşe"),
        ("1 1 2 2 3 3 4 4 5 5 6 6 7 7", "too_many_left", "Ayşe"),
        ("çift 1 1 2 2 3 3 4 4 5 5 6 okey", "too_many_left", "Ayşe"),
        ("5 gösterge / 5 gösterge", "indicator_shown_twice", "Mehmet"),
        ("5 gösterge gösterge", "indicator_shown_twice", "Ayşe"),
        ("biti", "unknown_entry_word", "Ayşe"),
        ("3+9+12", "unknown_entry_word", "Ayşe"),
        ("3-9", "unknown_entry_word", "Ayşe"),
        ("5 + 101", "unknown_entry_word", "Ayşe"),
        ("1.5", "unknown_entry_word", "Ayşe"),
        ("5 +" + "9" * 5000, "number_too_large", "Ayşe"),
    ],
    ids=lambda value: value[:30],
)
def test_an_impossible_entry_is_named(text, code, name):
    with refused(code, name=name):
        scores(text)


def test_the_indicator_is_refused_where_the_rules_have_none():
    with refused("entry_shows_indicator", name="Mehmet"):
        scores("bitti / 5 gösterge", "kahvehane")


def test_names_stay_as_typed():
    texts = [" Ali Rıza : 5", "=1+1: 5", "a:b: 5", "Bitti 7: 5"]
    assert parse_entries(texts, PRESETS["default"])[0] == ("Ali Rıza", "=1+1", "a:b", "Bitti 7")


@pytest.mark.parametrize("text", ["Ayşe bitti", ": bitti"])
def test_an_entry_needs_its_name(text):
    with refused("entry_without_name", word=text):
        parse_entries([text, "B: 1", "C: 1", "D: 1"], PRESETS["default"])


def test_there_are_four_entries():
    with refused("four_entries_needed", have=5):
        parse_entries(["A: 1"] * 5, PRESETS["default"])
    with refused("four_entries_needed", have=3):
        ending_of([Entry()] * 3, (), NAMES)


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (Entry(opened="melds", left=(5, -1)), "negative_left"),
        (Entry(opened="melds", left=(5,), okeys=-1), "negative_left"),
        (Entry(opened="melds", left=(5,), with_okey=True), "double_without_finish"),
        (Entry(elden=True), "double_without_finish"),
        (Entry(opened="melds", left=(10**400,)), "impossible_total"),
        (Entry(okeys=10**400), "too_many_okeys"),
    ],
)
def test_what_only_a_program_could_enter(entry, code):
    with refused(code, name="Deniz"):
        ending_of([Entry(), Entry(), Entry(), entry], (), NAMES)


@sized("hands", 8, 60)
def test_every_played_hand_is_accepted_and_scores_the_same(hands):
    for seed in range(hands):
        rng = random.Random(seed)
        *_, hand = random_positions(random_hand(rng), rng)
        board, played = hand.board, score(hand)
        entries = [
            Entry(
                opened=opening.kind,
                finished=not rack,
                with_okey=not rack and board.piles[seat][-1] == board.okey,
                elden=not rack and opening.turn == board.turn,
                left=(sum(points(tile, board.okey) for tile in rack),),
            )
            if opening
            else Entry(okeys=rack.count(board.okey))
            for seat, (opening, rack) in enumerate(zip(board.openings, hand.racks, strict=True))
        ]
        entered = score_ending(ending_of(entries, board.fines, NAMES), board.rules, board.teams)
        assert [each.total for each in entered] == [each.total for each in played]
