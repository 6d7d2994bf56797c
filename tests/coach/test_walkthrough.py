import random
from itertools import accumulate

import pytest
from msgspec.structs import replace

from okey101.analysis.review_types import Decision, Review
from okey101.coach.walkthrough import Split, coaching, walkthrough
from okey101.notation.record import record_of
from okey101.rules.hand import play, start
from okey101.rules.moves import Discard, Lay
from okey101.rules.options import PRESETS
from okey101.rules.tiles import in_order
from okey101.solver import solve
from okey101.tables.state import with_room
from okey101.tables.views import summary
from tests.ended_matches import dealt, played_out, with_okey_thrown_away
from tests.random_play import random_rules
from tests.staged_tables import staged_table


@pytest.mark.parametrize("seed", range(12))
def test_every_position_has_the_true_racks_sorted_for_the_way_their_seats_opened(seed):
    ended = played_out(dealt(seed, random_rules(random.Random(seed))))
    rules = ended.board.rules
    walk = walkthrough(summary(staged_table(ended)[0].room), record_of(ended))

    hands = accumulate(walk.moves, play, initial=start(ended.deal, rules))
    for position, hand in zip(walk.positions, hands, strict=True):
        assert position.board.melds == hand.board.melds
        for rack, tiles, opening in zip(position.racks, hand.racks, ended.board.openings, strict=True):
            assert in_order(sum(rack.melds, rack.loose)) == tiles
            assert rack.kind == (opening.kind if opening else "melds")
            if rack.loose:
                best = solve(tiles, ended.deal.indicator, rules)
                assert rack.worth == (best.value if rack.kind == "melds" else best.pairs)


def test_the_better_turn_is_played_on_the_table_and_the_match_is_summed_once_all_hands_are_in():
    hand = with_okey_thrown_away()
    table = staged_table(hand)[0]
    room = with_room(table, records=(record_of(hand),) * 2, lineups=table.room.lineups * 2).room
    kept = next(tile for tile in hand.deal.racks[0] if tile != hand.board.okey)
    moves = hand.board.moves
    blunder = Decision(0, moves[:1], (Discard(0, kept),), 120.0, 5.0, True)
    sound = Decision(1, moves[1:2], moves[1:2], 0.0, 0.0, False)
    first, second = Review((blunder, sound), 303, 40, 143, 120), Review((), -101, 10, -111, 0)

    waiting = coaching(room, 2, 0, {1: first})
    assert (waiting.verdicts, waiting.hands, waiting.match) == (
        None,
        (Split(303, 40, 143, 120, 0), None),
        None,
    )
    done = coaching(room, 1, 0, {1: first, 2: second})
    assert (done.verdicts[0].better.piles[0], done.verdicts[0].better.fines) == ((kept,), ())
    assert done.verdicts[1].better is None
    assert done.match == Split(202, 50, 32, 120, 0)


def test_a_stand_ins_turns_and_other_peoples_hands_are_not_the_players():
    hand = with_okey_thrown_away()
    table = staged_table(hand)[0]
    (own,) = table.room.lineups
    other = replace(own, players=(replace(own.players[0], person="other"), *own.players[1:]))
    lineups = replace(own, automatic_turns=(0,)), other, own
    room = with_room(table, records=(record_of(hand),) * 3, lineups=lineups).room
    moves = hand.board.moves[:1]
    review = Review((Decision(0, moves, moves, 120.0, 5.0, True),), 303, 40, 143, 120)

    said = [coaching(room, number, 0, dict.fromkeys((1, 2, 3), review)) for number in (1, 2, 3)]
    assert [each.verdicts[0].stand_in for each in said] == [True, False, False]
    assert (said[0].match, said[1].match) == (Split(606, 80, 286, 240, 120), Split(303, 40, 143, 120, 0))


def test_only_the_hinted_turn_of_that_hand_is_marked_and_it_gets_no_praise():
    hand = played_out(dealt(1))
    table, moves = staged_table(hand)[0], hand.board.moves
    discards = [index for index, move in enumerate(moves) if isinstance(move, Discard)]
    first, second = [turn for turn, index in enumerate(discards) if moves[index].seat == 0][:2]
    lineups = table.room.lineups[0], replace(table.room.lineups[0], automatic_turns=(first,))
    room = with_room(table, records=(record_of(hand),) * 2, lineups=lineups, hinted=((1, second),)).room
    played = [(discards[turn], (moves[discards[turn]],)) for turn in (first, second)]
    decisions = tuple(Decision(index, own, own, 0, 0, False, praise="well") for index, own in played)

    def marks(number):
        verdicts = coaching(room, number, 0, {number: Review(decisions, 0, 0, 0, 0)}).verdicts
        return [(each.hinted, each.decision.praise) for each in verdicts]

    assert marks(1) == [(False, "well"), (True, None)]
    assert marks(2) == [(False, None), (False, "well")]


def test_a_better_turn_that_opens_raises_what_the_others_need():
    hand = played_out(dealt(1, PRESETS["katlamali"]))
    moves = hand.board.moves
    index, lay = next((index, move) for index, move in enumerate(moves) if isinstance(move, Lay))
    review = Review((Decision(index, (), (lay,), 50.0, 2.0, True),), 0, 0, 0, 0)
    (verdict,) = coaching(staged_table(hand)[0].room, 1, lay.seat, {1: review}).verdicts
    opened = hand.board.openings[lay.seat]
    rivals = [seat for seat, each in enumerate(hand.board.openings) if not each or each.kind == opened.kind]
    assert len(rivals) > 1
    assert {verdict.needed[seat] for seat in rivals} == {opened.size + 1}
