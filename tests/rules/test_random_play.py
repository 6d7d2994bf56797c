"""What holds in every position, over whole hands of random moves under random house rules."""

import random
from collections import Counter
from functools import cache
from io import BytesIO

import msgspec
import pytest

from okey101.notation.json_lines import read_lines
from okey101.notation.record import Record, record_of
from okey101.notation.record_lines import record_line
from okey101.notation.replay import replay
from okey101.rules.hand import play, score, take_back, this_turn, view
from okey101.rules.melds import judge
from okey101.rules.moves import Discard, Draw, Return, TableMove
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import FULL_SET, NAMES
from okey101.rules.turn import is_legal
from tests.positions import refused
from tests.random_play import candidate_moves, random_hand, random_positions, shuffle_hidden
from tests.solver.sizes import slow

HANDS = 150


@pytest.fixture(params=[pytest.param(15, id="sample"), slow(HANDS, id="whole")])
def hands(request):
    return request.param


@cache
def played(seed):
    rng = random.Random(seed)
    return list(random_positions(random_hand(rng), rng))


def positions(hands):
    return (hand for seed in range(hands) for hand in played(seed))


@pytest.mark.slow
def test_the_random_hands_reach_every_move_and_every_fine():
    ends = [played(seed)[-1].board for seed in range(HANDS)]
    assert len({type(move) for board in ends for move in board.moves}) == 8
    assert len({fine.reason for board in ends for fine in board.fines}) == 5
    assert {0 in board.rack_sizes for board in ends} == {True, False}


def test_all_106_tiles_are_always_accounted_for(hands):
    whole = Counter(FULL_SET)
    for hand in positions(hands):
        board = hand.board
        places = [[board.indicator], hand.stock, *hand.racks, *board.piles, *(m.tiles for m in board.melds)]
        assert Counter(tile for place in places for tile in place) == whole
        assert board.rack_sizes == tuple(map(len, hand.racks))


def test_there_is_always_a_legal_move_that_needs_no_luck(hands):
    for hand in positions(hands):
        seen = view(hand, hand.board.on_turn)
        moves = [Draw(seen.seat), Return(seen.seat), *(Discard(seen.seat, tile) for tile in seen.rack[:1])]
        assert sum(is_legal(seen, move) for move in moves) == (0 if hand.board.over else 1)


def test_every_hand_ends_by_a_finish_or_with_the_stock(hands):
    for seed in range(hands):
        *before, last = played(seed)
        assert not any(hand.board.over or 0 in hand.board.rack_sizes for hand in before)
        assert isinstance(last.board.moves[-1], Discard)
        assert not last.stock or not last.racks[last.board.on_turn]


def test_a_refused_move_changes_nothing():
    rng, codes = random.Random(0), set()
    for hand in positions(15):
        before = msgspec.json.encode(hand)
        for move in candidate_moves(view(hand, hand.board.on_turn), rng):
            try:
                play(hand, move)
            except Refusal as refusal:
                codes.add(refusal.code)
        assert msgspec.json.encode(hand) == before
    assert len(codes) >= 15


def test_a_record_replays_to_the_same_hand_and_scores(hands):
    for seed in range(hands):
        for hand in (played(seed)[seed % 40], played(seed)[-1]):
            [(_, record)] = read_lines(BytesIO(record_line(record_of(hand))), Record)
            assert replay(record) == hand
        assert record.scores == tuple(each.total for each in score(hand))


def test_a_view_does_not_change_when_hidden_tiles_are_shuffled(hands):
    rng = random.Random(0)
    for hand in positions(min(hands, 30)):
        seat = rng.randrange(4)
        shuffled = shuffle_hidden(hand, seat, rng)
        assert shuffled.racks != hand.racks
        assert msgspec.json.encode(view(shuffled, seat)) == msgspec.json.encode(view(hand, seat))


def test_the_tiles_that_a_meld_says_it_takes_are_those_that_leave_it_a_meld():
    def stays(meld, tiles, numbers, board):
        try:
            return judge(meld.kind, tiles, 0, board.okey, board.rules).numbers[numbers] == meld.numbers
        except Refusal:
            return False

    for board in (played(seed)[-1].board for seed in range(40)):
        for meld in board.melds:
            assert set(meld.high) == {t for t in NAMES if stays(meld, (*meld.tiles, t), slice(-1), board)}
            if meld.kind == "run":
                assert set(meld.low) == {
                    t for t in NAMES if stays(meld, (t, *meld.tiles), slice(1, None), board)
                }


def test_taking_back_undoes_the_turns_table_moves_and_nothing_else():
    undone = 0
    for seed in range(40):
        for hand in played(seed):
            moves = this_turn(hand.board)
            if not any(isinstance(move, TableMove) for move in moves):
                with refused("nothing_to_take_back"):
                    take_back(hand)
                continue
            undone += 1
            began, back = played(seed)[len(hand.board.moves) - len(moves)].board, take_back(hand)
            assert (back.board.melds, back.board.openings) == (began.melds, began.openings)
            assert this_turn(back.board) == tuple(m for m in moves if not isinstance(m, TableMove))
            assert (back.stock, back.board.piles) == (hand.stock, hand.board.piles)
    assert undone > 100
