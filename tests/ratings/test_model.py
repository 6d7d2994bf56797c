import random
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

import pytest

from okey101.ratings.model import BOTS, NEWCOMER, Rating, chance, is_provisional, rate, shown
from okey101.rules.match import standings

GREEDY = BOTS["greedy"]
MIXED = (Rating(20, 6), Rating(-10, 15), Rating(5, 9), Rating(0, 12))


def steps(
    ratings: Sequence[Rating], places: Sequence[int], teams: bool = False, hands: int = 3
) -> list[float]:
    after = rate(ratings, places, teams, hands)
    return [new.mu - old.mu for old, new in zip(ratings, after, strict=True)]


def test_a_newcomer_is_provisional_and_shown_between_the_bots() -> None:
    assert is_provisional(NEWCOMER)
    assert not any(map(is_provisional, BOTS.values()))
    assert shown(BOTS["novice"]) < shown(GREEDY) == shown(NEWCOMER) == 1500 < shown(BOTS["expert"])


def test_a_better_place_earns_more_and_every_match_makes_a_rating_surer() -> None:
    third, first, last, second = steps([NEWCOMER] * 4, [3, 1, 4, 2])
    assert first > second > 0 > third > last
    assert first + second + third + last == pytest.approx(0)
    assert all(each.sigma < NEWCOMER.sigma for each in rate([NEWCOMER] * 4, [3, 1, 4, 2], False, 3))


@pytest.mark.parametrize("places", [(1, 2, 3, 4), (1, 2, 2, 4), (1, 1, 1, 4), (1, 1, 3, 3)])
def test_seats_do_not_matter(places: Sequence[int]) -> None:
    expected = steps(MIXED, places)
    for order in permutations(range(4)):
        found = steps([MIXED[at] for at in order], [places[at] for at in order])
        assert found == pytest.approx([expected[at] for at in order])


def test_a_tie_is_halfway_between_its_two_orders() -> None:
    one, other = steps(MIXED, [1, 2, 3, 4]), steps(MIXED, [2, 1, 3, 4])
    assert steps(MIXED, [1, 1, 3, 4]) == pytest.approx([fmean(it) for it in zip(one, other, strict=True)])


def test_partners_move_together_and_the_less_known_moves_more() -> None:
    found = steps(MIXED, [2, 1, 2, 1], teams=True)
    assert found[2] < found[0] < 0 < found[3] < found[1]
    assert steps(MIXED, [3, 1, 3, 1], teams=True) == found


def test_a_longer_match_says_more_and_one_in_teams_less() -> None:
    wins = [steps([NEWCOMER] * 4, [1, 2, 3, 4], hands=hands)[0] for hands in (1, 3, 11)]
    assert 0 < steps([NEWCOMER] * 4, [1, 2, 1, 2], teams=True)[0] < wins[1]
    assert wins == sorted(set(wins))
    chances = [chance([BOTS["expert"]], [GREEDY], hands) for hands in (1, 3, 11)]
    assert 0.5 < chances[0] < chances[1] < chances[2] < 1


def test_a_result_as_likely_as_predicted_earns_nothing_on_average() -> None:
    ahead = chance(MIXED[::2], MIXED[1::2], 3)
    won, lost = steps(MIXED, [1, 2, 1, 2], teams=True)[0], steps(MIXED, [2, 1, 2, 1], teams=True)[0]
    assert ahead * won + (1 - ahead) * lost == pytest.approx(0)
    assert ahead + chance(MIXED[1::2], MIXED[::2], 3) == pytest.approx(1)


def test_beating_weaker_bots_earns_less_and_losing_to_them_costs_more() -> None:
    for places in ([1, 2, 3, 4], [4, 1, 2, 3]):
        novice, greedy, expert = (steps([NEWCOMER, *[bot] * 3], places)[0] for bot in BOTS.values())
        assert novice < greedy < expert


@pytest.mark.parametrize(("teams", "least", "most"), [(False, 10, 30), (True, 50, 99)])
def test_some_tens_of_matches_end_being_provisional(teams: bool, least: int, most: int) -> None:
    rating, matches = NEWCOMER, 0
    while is_provisional(rating) and matches <= most:
        rating, matches = rate([rating, *[GREEDY] * 3], [1] * 4, teams, 3)[0], matches + 1
    assert least <= matches <= most


@pytest.mark.parametrize("level", [-25, 0, 25])
def test_a_rating_settles_near_the_true_level(level: int) -> None:
    rng, rating, history = random.Random(1), NEWCOMER, []
    for _ in range(3000):
        totals = [round(rng.gauss(-3 * each, 105 * 3**0.5)) for each in (level, 0, 0, 0)]
        place = {side.seats[0]: side.place for side in standings(totals, False)}
        rating = rate([rating, *[GREEDY] * 3], [place[seat] for seat in range(4)], False, 3)[0]
        history.append(rating.mu)
    assert fmean(history[200:]) == pytest.approx(level, abs=6)
    assert 3 < rating.sigma < 7
