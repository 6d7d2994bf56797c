from okey101.ratings.matches import SeatResult, new_ratings
from okey101.ratings.model import NEWCOMER, Rating


def seats(places, abandoned=""):
    return [
        SeatResult(name, None, place, True, name in abandoned)
        for name, place in zip("ABCD", places, strict=True)
    ]


def test_whoever_stays_loses_nothing_by_a_partner_who_leaves():
    after = new_ratings(seats((2, 1, 2, 1), "A"), dict.fromkeys("ABCD", NEWCOMER), teams=True, hands=3)
    assert after["A"].mu < NEWCOMER.mu < after["B"].mu and after["C"] == NEWCOMER


def test_leaving_together_with_stronger_players_gains_nothing():
    before = dict.fromkeys("BCD", Rating(40, 5)) | {"A": Rating(-40, 15)}
    assert new_ratings(seats((4, 4, 4, 4), "ABCD"), before, teams=False, hands=3)["A"] == before["A"]


def test_bots_have_no_rating_to_change_and_a_win_over_weak_ones_earns_less():
    def gain(level):
        table = [
            SeatResult("A", None, 1, True, False),
            *(SeatResult(None, level, n, False, False) for n in (2, 3, 4)),
        ]
        (after,) = new_ratings(table, {"A": NEWCOMER}, teams=False, hands=3).values()
        return after.mu - NEWCOMER.mu

    assert 0 < gain("novice") < gain("greedy") < gain("expert")
