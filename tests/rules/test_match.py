from typing import get_args

from okey101.rules.match import MatchLength, side_totals, standings, totals


def table(scores, teams=False):
    return [(each.seats, each.total, each.place, each.gap) for each in standings(scores, teams)]


def test_a_match_has_an_odd_number_of_hands_up_to_11():
    assert get_args(MatchLength) == (1, 3, 5, 7, 9, 11)


def test_totals_sum_the_hands():
    assert totals([]) == (0, 0, 0, 0)
    assert totals([(-101, 24, 10, 202), (202, 6, -101, 202)]) == (101, 30, -91, 404)


def test_the_lowest_total_wins():
    assert table([101, 30, -91, 404]) == [
        ((2,), -91, 1, 0),
        ((1,), 30, 2, 121),
        ((0,), 101, 3, 192),
        ((3,), 404, 4, 495),
    ]


def test_equal_totals_share_the_win():
    assert [place for _, _, place, _ in table([5, 9, 5, 9])] == [1, 1, 3, 3]


def test_seats_0_and_2_play_against_1_and_3():
    assert side_totals([-101, 24, 10, 202], teams=True) == (-91, 226)
    assert table([202, 24, 10, -101], teams=True) == [((1, 3), -77, 1, 0), ((0, 2), 212, 2, 289)]
