import numpy as np
import pytest

from okey101 import PRESETS, bots, deal, view
from okey101.bots import winning
from okey101.bots.rollout.policy.styles import BOLD, CAREFUL
from okey101.bots.simulator import Simulator
from okey101.rules.match import standings
from okey101.rules.moves import Add
from tests.last_hands import GAMBLE, SO_FAR, at_the_choice, in_the_lead
from tests.positions import Game

MANY_ENDS = "red 5-7 | red 9-11 | blue 3-5 | blue 8-10 | black 6-8 | yellow 5-7 | yellow 9-11"
SCORES = np.random.default_rng(0).choice(np.array([-202, -101, 0, 20, 101, 202, 404], np.int32), (200, 3, 4))


def seen(totals, hands_left=0, seat=0, **setting):
    return view(deal(1, **setting), seat, totals, hands_left)


@pytest.mark.parametrize("teams", [False, True])
@pytest.mark.parametrize(("totals", "hands_left"), [(None, 0), ((900, 0, 0, 0), 2)])
def test_outside_a_match_and_early_in_one_only_the_own_score_counts(teams, totals, hands_left):
    early = seen(totals, hands_left, teams=teams)
    assert not winning.plays_to_win(early)
    assert not winning.is_behind(early)
    assert (winning.costs(early, SCORES) == SCORES[..., 0] + teams * SCORES[..., 2]).all()


@pytest.mark.parametrize("teams", [False, True])
@pytest.mark.parametrize("seat", range(4))
def test_in_the_last_hand_the_chance_is_the_share_of_first_place(teams, seat):
    totals = (101, 0, 0, 101)
    found = winning.chances(seen(totals, seat=seat, teams=teams), SCORES[:, 0])
    for scores, chance in zip(SCORES[:, 0], found, strict=True):
        first = [side for side in standings(scores + totals, teams) if side.place == 1]
        assert chance == sum(seat in side.seats for side in first) / len(first)
    assert {0, 0.5, 1} <= set(found)


def test_a_lead_is_worth_less_with_a_hand_to_come_and_where_doubles_stack():
    def chance(totals, **setting):
        return winning.chances(seen(totals, 1, **setting), np.zeros((1, 4), np.int32))[0]

    assert (chance((0, 0, 0, 0)), chance((0, 0, 0, 0), teams=True)) == (0.25, 0.5)
    lead = (0, 200, 0, 0)
    assert 0.5 < chance(lead, teams=True, rules=PRESETS["kahvehane"]) < chance(lead, teams=True) < 0.9


@pytest.mark.parametrize("hands_left", [0, 1])
@pytest.mark.parametrize("own", [-5000, 5000])
def test_a_decided_match_is_played_for_points(own, hands_left):
    extra = winning.costs(seen((own, 0, 0, 0), hands_left), SCORES) - SCORES[..., 0]
    assert abs(extra).max() < 0.1


@pytest.mark.parametrize("hands_left", [0, 1])
@pytest.mark.parametrize("own", [-300, 0, 300])
def test_a_point_more_always_costs_and_a_rivals_never_does(own, hands_left):
    late = seen((own, 0, 0, 0), hands_left)
    before, own_more, rival_more = (
        winning.costs(late, SCORES + more) for more in (0, *np.eye(4, dtype=int)[:2])
    )
    assert (own_more > before).all()
    assert (rival_more <= before).all()


@pytest.mark.parametrize(
    ("totals", "position"),
    [
        ((300, 0, 300, 300), "behind"),
        ((50, 0, 0, 0), "close"),
        ((0, 0, 900, 900), "close"),
        ((0, 200, 200, 200), "ahead"),
    ],
)
def test_where_a_seat_stands(totals, position):
    assert winning.position(seen(totals)) == position


def test_far_behind_the_hint_waits_for_the_okeys_finish_and_says_so():
    late = SO_FAR.view(at_the_choice(), 0)
    bold, plain = (bots.hint(each, 0, 1.0) for each in (late, winning.for_points(late)))
    assert (bold.moves, bold.reason, bold.for_match) == (GAMBLE, "keep_okey", "behind")
    assert (plain.reason, plain.for_match) == ("finish", None)


def test_in_the_lead_it_finishes_at_once_and_says_so():
    safe, plain = (bots.hint(each, 0, 1.0) for each in (in_the_lead(), winning.for_points(in_the_lead())))
    assert (safe.reason, safe.for_match) == ("finish", "ahead")
    assert (plain.reason, plain.for_match) == ("keep_okey", None)


@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (0, 900, 900, 900), (5000, 0, 0, 0)])
def test_it_says_nothing_of_standings_that_change_nothing(totals):
    hint = bots.hint(view(at_the_choice(), 0, totals), 0, 1.0)
    assert (type(hint.moves[0]), hint.reason, hint.for_match) == (Add, "finish", None)


def test_far_behind_with_an_okey_the_rollouts_play_boldly_and_finish_doubled_more_often():
    def style_and_doubled(totals):
        racks = "okey red 1 2 black 12", "yellow 1 13", "blue 1 13", "black 1 2"
        game = Game(*racks, table=MANY_ENDS, opened={0: "melds", 1: "melds", 2: "melds"}, stock=13)
        simulator = Simulator(late := view(game.hand, 0, totals), 0)
        return simulator.style, (simulator.scores(simulator.game(late), 4000)[:, 0, 0] == -202).mean()

    (behind, often), (level, seldom) = style_and_doubled((450, 450, 450, 0)), style_and_doubled((0, 0, 0, 0))
    assert (behind, level) == (BOLD, CAREFUL)
    assert often > 1.5 * seldom
