"""The coach, on hands with planted blunders and on the expert's own."""

import random
from collections import Counter
from itertools import count, islice
from statistics import fmean

import pytest
from msgspec.structs import replace

from okey101 import Discard, Draw, Show, deal, make_bot, score, view
from okey101.analysis import review as coach
from okey101.analysis.review import judge, review
from okey101.bots.habits import discards_in_order
from okey101.rules.hand import play, play_all, start
from okey101.rules.seats import SEATS, partner
from okey101.rules.turn import fined_tiles
from tests.bots.positions import ended, positions
from tests.positions import Game, refused
from tests.random_play import random_hand, random_positions
from tests.solver.sizes import slow


@pytest.fixture(params=[pytest.param(0.05, id="sample"), slow(1, id="whole")])
def effort(request, monkeypatch):
    """The share of its rollouts that the coach gets."""
    for name in ("_RACE_ROLLOUTS", "_MEASURING_DEALS"):
        monkeypatch.setattr(coach, name, round(getattr(coach, name) * request.param))
    return request.param


def after_draws():
    """Positions of greedy hands in which a seat has just drawn, each with the hand's end."""
    for seed in count():
        *hands, end = positions(deal(seed))
        yield from ((hand, end) for hand in hands[1:] if isinstance(hand.board.moves[-1], Draw))


def planted(hand, end, tile=None):
    """The verdict on a bare discard in place of greedy's turn, and what it came to cost."""
    seat = hand.board.on_turn
    spoilt = ended(play(hand, Discard(seat, tile or discards_in_order(view(hand, seat))[0])))
    verdict = next(each for each in review(spoilt, seat).decisions if each.move == len(hand.board.moves))
    assert verdict.mistake
    return verdict, score(spoilt)[seat].total - score(end)[seat].total


def test_a_missed_finish_costs_what_it_came_to(effort):
    last_chances = (
        (hand, end)
        for hand, end in after_draws()
        if not hand.board.stock_size and not end.racks[hand.board.on_turn]
    )
    for hand, end in islice(last_chances, 2):
        verdict, cost = planted(hand, end)
        assert verdict.loss == cost > 101
        assert not play_all(hand, verdict.best).racks[hand.board.on_turn]


def test_a_missed_opening_on_the_last_turn_costs_about_what_it_came_to(effort):
    last_chances = (
        (hand, end)
        for hand, end in after_draws()
        if hand.board.stock_size < 2
        and (opening := end.board.openings[hand.board.on_turn])
        and opening.turn == hand.board.turn
    )
    for hand, end in islice(last_chances, 3):
        verdict, cost = planted(hand, end)
        assert verdict.loss == pytest.approx(cost, abs=15)
        assert play_all(hand, verdict.best).board.openings[hand.board.on_turn]


def test_a_needless_fine_costs_about_101(effort):
    def fitting(hand):
        fined = fined_tiles(hand.board, hand.racks[hand.board.on_turn])
        return [tile for tile in fined if tile != hand.board.okey]

    def loss(stock):
        hand, end = next(
            (hand, end)
            for hand, end in after_draws()
            if fitting(hand) and not end.board.openings[hand.board.on_turn] and hand.board.stock_size == stock
        )
        return planted(hand, end, fitting(hand)[0])[0].loss

    assert loss(stock=0) == 101
    assert loss(stock=2) == pytest.approx(101, abs=10)
    # Earlier in the hand, the tile itself may be missed too.
    assert 90 < loss(stock=7) < 150


def test_a_forgotten_indicator_costs_its_bonus():
    verdict = judge(view(Game("yellow 2 red 9", turn=3, stock=3).hand, 0), (Discard(0, "red9"),), seed=0)
    assert verdict.best[0] == Show(0)
    assert verdict.loss == pytest.approx(101, abs=3)


def test_a_take_is_judged_with_its_return_and_a_forced_draw_not_at_all():
    game = Game("red 9 1", offered="blue 1", stock=3)
    seen = view(game.hand, 0)
    assert judge(seen, (Draw(0),), seed=0) is None
    verdict = judge(seen, game.take().give_back().draw().board.moves, seed=0)
    assert (verdict.best, verdict.loss) == ((Draw(0),), 101)


def test_few_of_the_experts_own_decisions_are_flagged(effort):
    deals, fewest, share = (4, 70, 0.05) if effort == 1 else (1, 10, 0.2)
    hands = [ended(deal(seed), make_bot("expert", 1, effort)) for seed in range(deals)]
    flags = [each.mistake for hand in hands for seat in SEATS for each in review(hand, seat).decisions]
    assert len(flags) > fewest
    assert fmean(flags) < share


def test_careless_hands_under_random_rules_add_up(effort):
    rng = random.Random(1)
    for seat in SEATS:
        first = random_hand(rng)
        *_, hand = random_positions(first, rng)
        found, moves, judged_to = review(hand, seat), hand.board.moves, 0
        side = {seat, partner(seat, hand.board.teams)} - {None}
        assert found.deal + found.luck + found.skill == found.score == sum(score(hand)[s].total for s in side)
        assert found.skill == round(sum(each.loss for each in found.decisions)) > 0
        for each in found.decisions:
            assert each.move >= judged_to
            judged_to = each.move + len(each.played)
            assert moves[each.move : judged_to] == each.played
            play_all(first, [*moves[: each.move], *each.best])
            assert (each.loss > 0) == (each.best != each.played)
            assert each.loss > each.ci95 or not each.mistake


def with_unseen_tiles_shuffled(hand, seat, rng):
    """The same moves on a deal in which the tiles that never came to the seat's sight have changed places."""
    racks, stock = [list(rack) for rack in hand.deal.racks], list(hand.deal.stock)
    drawers = [move.seat for move in hand.board.moves if isinstance(move, Draw)]
    places = [(stock, index) for index in range(len(drawers), len(stock))]
    for other in set(SEATS) - {seat}:
        kept = Counter(tile for tile in hand.racks[other] if tile != hand.board.indicator)
        own = [(stock, index) for index, drawer in enumerate(drawers) if drawer == other]
        for tiles, index in own + [(racks[other], index) for index in range(len(racks[other]))]:
            kept[tiles[index]] -= 1
            places += [(tiles, index)] * (kept[tiles[index]] >= 0)
    shuffled = rng.sample([tiles[index] for tiles, index in places], len(places))
    for (tiles, index), tile in zip(places, shuffled, strict=True):
        tiles[index] = tile
    other_deal = replace(hand.deal, racks=tuple(map(tuple, racks)), stock=tuple(stock))
    return play_all(start(other_deal), hand.board.moves)


@pytest.mark.parametrize("seat", [0, 3])
def test_the_verdict_does_not_depend_on_tiles_that_the_seat_never_saw(seat, effort):
    hand = ended(deal(seat))
    other = with_unseen_tiles_shuffled(hand, seat, random.Random(seat))
    assert other.racks != hand.racks
    assert review(other, seat) == review(hand, seat)


def test_a_hand_in_play_is_refused():
    with refused("hand_not_over"):
        review(deal(1), 0)
