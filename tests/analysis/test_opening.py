import random
import unicodedata

import pytest

from okey101.analysis.opening import answer
from okey101.analysis.opening_types import Opener, RackQuestion
from okey101.rules.options import PRESETS, Rules
from okey101.rules.tiles import FAKE, FULL_SET, without
from okey101.solver import melds, solve
from tests.analysis.plain_outlook import with_plain_outlook
from tests.positions import refused
from tests.solver.crowded import crowded_rack
from tests.solver.sizes import sized, slow

OPENS = "kırmızı 10-13, siyah-mavi-sarı 13, siyah 9-11, sarı 1"
FOUR_PAIRS = "red 1 1 3 3 5 5 7 7 9, black 2"
DENSE = RackQuestion(indicator="red 13", tiles="red 2-6, yellow 1-5, blue 1-5, black 1-5, okey okey")


def ask(tiles, **terms):
    return answer(RackQuestion(indicator="mavi 1", tiles=tiles, **terms))


def test_a_rack_that_opens_waits_for_nothing():
    found = ask(OPENS)
    assert (found.value, found.opens_with_melds, found.opens_with_pairs) == (115, True, False)
    assert (found.okey, found.openers, found.lacks_discard) == ("blue2", (), False)


def test_a_fifth_pair_comes_from_a_twin_or_the_okey():
    assert ask(FOUR_PAIRS).openers == tuple(Opener(tile, None, 5) for tile in ("red9", "blue2", "black2"))


def test_a_tile_must_stay_for_the_discard():
    found = ask("red 1 1 3 3 5 5 7 7 9 9")
    assert (found.opens_with_pairs, found.lacks_discard) == (False, True)


def test_earlier_openings_count_only_under_a_rising_minimum():
    marks = {"melds_to_beat": 115, "pairs_to_beat": 5}
    assert ask(OPENS, **marks).opens_with_melds
    found = ask(OPENS, rules=PRESETS["katlamali"], **marks)
    assert (found.melds_needed, found.pairs_needed, found.opens_with_melds) == (116, 6, False)
    assert Opener("red9", 124, None) in found.openers


def test_a_one_follows_thirteen_only_by_the_rules():
    assert [ask("red 12 13 1 5", rules=Rules(wrap=wrap)).value for wrap in (True, False)] == [26, 0]


def test_an_indicator_alone_tells_the_okey():
    assert (ask("").okey, ask("").rack) == ("blue2", ())


@pytest.mark.parametrize("seed", [*range(10), *map(slow, range(10, 30))])
def test_the_openers_are_those_of_the_best_discard(seed):
    rng = random.Random(seed)
    indicator = rng.choice([tile for tile in FULL_SET if tile != FAKE])
    rack = rng.sample(without(FULL_SET, [indicator]), 21 + seed % 2)
    unseen = without(FULL_SET, [indicator, *rack])
    found = answer(RackQuestion(indicator=indicator, tiles=" , ".join(rack)))

    def draws_that_open(kept):
        return [tile for tile in unseen if solve([*kept, tile], indicator).can_open]

    if solve(rack, indicator).can_open:
        expected = []
    elif len(rack) == 21:
        expected = draws_that_open(rack)
    else:
        expected = draws_that_open(without(rack, [found.discard or rack[0]]))
        assert len(expected) == max(len(draws_that_open(without(rack, [tile]))) for tile in rack)
    assert {opener.tile for opener in found.openers} == set(expected)
    assert (found.discard is not None) == (len(rack) == 22 and bool(expected))


@sized("racks", 24, 300)
def test_crowded_racks_under_a_rising_minimum_get_the_plain_answer(racks):
    waiting = 0
    for rng in map(random.Random, range(racks)):
        indicator, rack = crowded_rack(rng, rng.choice([9, 21, 22, 22]), rng.randrange(3))
        rules = Rules(wrap=rng.random() < 0.5, rising_opening="all")
        now = solve(rack, indicator, rules)
        marks = {
            "melds_to_beat": now.value + rng.randrange(12),
            "pairs_to_beat": now.pairs + rng.randrange(2),
        }
        found = answer(RackQuestion(indicator=indicator, tiles=", ".join(rack), rules=rules, **marks))
        assert found == with_plain_outlook(found, rules)
        waiting += bool(found.openers)
    assert waiting > racks / 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "question",
    [
        DENSE,
        RackQuestion(
            indicator="red 3",
            tiles="red 8-12, yellow 9-13, blue 9-13, black 9-13, okey okey",
            rules=Rules(rising_opening="all"),
            melds_to_beat=232,
        ),
    ],
)
def test_the_densest_racks_get_the_plain_answer(question):
    found = answer(question)
    assert found == with_plain_outlook(found, question.rules)


def test_a_dense_rack_is_not_searched_again_for_each_draw(monkeypatch):
    search, searches = melds.choose_melds, []
    monkeypatch.setattr(melds, "choose_melds", lambda *rack: searches.append(1) or search(*rack))
    found = answer(DENSE)
    assert not (found.opens_with_melds or found.opens_with_pairs)
    # The rack with a discard kept and without, and once less each tile that could be that discard.
    assert 0 < len(searches) <= 2 + len(found.rack)


@pytest.mark.parametrize(
    "typed",
    [
        "KIRMIZI 10–13; SİYAH-MAVİ-SARI 13\r\nSİYAH 9 10 11\r\nSARI 1\r\n",
        unicodedata.normalize("NFD", "\ufeffkırmızı\xa010-13, SİYAH-mavi-sarı 13, siyah 9-11, sarı 1"),
    ],
)
def test_tiles_are_read_as_people_type_them(typed):
    assert ask(typed) == ask(OPENS)


def test_a_word_that_cannot_be_read_is_quoted():
    with refused("ambiguous_colour", word="s5"):
        ask("k5 s5")
