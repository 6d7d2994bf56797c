"""The table of a try shows nothing that its seat could not see, and keeps the position that it was given."""

import pytest
from msgspec import json
from msgspec.structs import replace

from okey101.results.facts import Player
from okey101.retries.messages import DecisionAt, NewTry
from okey101.retries.position import position_in, retry_table, try_at
from okey101.rules.moves import Discard, Draw, Lay
from okey101.rules.seats import put
from okey101.tables import commands, stored
from okey101.tables.aids import view_for_aid
from okey101.tables.kind import TABLE
from okey101.tables.state import Lineup, Seat
from okey101.tables.views import own_view, records_file
from tests.ended_matches import played_out
from tests.positions import refused
from tests.retries.mistakes import blunder
from tests.staged_tables import staged_table
from tests.web.table_hands import opened_earlier


def table_at(hand, move):
    position = position_in(staged_table(hand)[0].room, DecisionAt("STAGED", 1, move))
    return retry_table("RETRY2", NewTry("STAGED", 1, move), position, Seat(person="A", name="A"), 0.0)


def after(table, *moves):
    for move in moves:
        table = TABLE.apply(table, "A", commands.Play("id", table.step, (move,)), 1.0)
    return table


def sent(table):
    return json.decode(TABLE.view(table, 1).whole("A", 1.0))


def test_only_a_decisions_first_move_can_be_tried():
    hand = blunder().hand
    moves = hand.board.moves
    laid = next(index for index, move in enumerate(moves) if isinstance(move, Lay))
    for move in (-1, laid + 1, len(moves)):
        with refused("no_such_decision"):
            table_at(hand, move)


def test_a_record_that_no_longer_replays_is_refused():
    room = staged_table(blunder().hand)[0].room
    record = room.records[0]
    broken = replace(record, moves=(Draw(record.moves[0].seat), *record.moves[1:]))
    with refused("hand_cannot_be_replayed"):
        position_in(replace(room, records=(broken,)), DecisionAt("STAGED", 1, blunder().move))


def test_it_tells_the_tile_that_was_drawn_or_is_offered():
    hand, move = blunder().hand, blunder().move
    drew, to_draw = try_at(table_at(hand, move)), try_at(table_at(hand, move - 1))
    assert (drew.drawn, drew.offered) == (blunder().drawn, None)
    assert (to_draw.drawn, to_draw.offered) == (None, hand.board.moves[move - 2].tile)


def test_bots_stay_who_they_were_and_other_people_become_bots():
    room = staged_table(blunder().hand, ("Ayşe", "Bora", None, None))[0].room
    players = put(room.lineups[0].players, 2, Player("bot", bot="expert"))
    wanted = NewTry("STAGED", 1, blunder().move)
    position = position_in(replace(room, lineups=(Lineup(players),)), wanted)
    table = retry_table("RETRY2", wanted, position, Seat(person="A", name="A"), 0.0)
    assert [seat.bot for seat in table.room.seats] == [None, "greedy", "expert", "greedy"]
    assert b"Bora" not in stored.snapshot(table)
    assert try_at(table).bots_for_people
    assert not try_at(table_at(blunder().hand, blunder().move)).bots_for_people


def test_a_try_that_draws_is_not_shown_the_tile():
    before = table_at(blunder().hand, blunder().move - 1)
    table = after(before, Draw(0))
    assert sent(table)["you"]["rack"] == sent(before)["you"]["rack"]
    with refused("try_is_over"):
        view_for_aid(table, 0, commands.Ask("id", "melds"))


def test_a_try_that_ends_the_hand_shows_no_rack_and_no_score():
    hand = blunder().hand
    moves = hand.board.moves
    last = max(index for index, move in enumerate(moves[:-1], 1) if isinstance(move, Draw | Discard))
    table = after(table_at(hand, last), *moves[last:])
    room = sent(stored.load(stored.snapshot(table)))["room"]
    assert (room["status"], room["result"], room["sheet"], room["totals"]) == ("finished", None, [], [0] * 4)
    assert records_file(table.room)[1] == b""


@pytest.mark.parametrize("lays_more", [False, True])
def test_what_was_laid_before_the_try_cannot_be_taken_back(lays_more):
    game = opened_earlier("red 5-7, red 9-11, black 1, blue 1 2, yellow 9")
    game.take().lay("red 5-7").give_back().draw()
    first = len(game.board.moves)
    before = table = table_at(played_out(game.hand), first)
    if lays_more:
        table = after(table, game.lay("red 9-11").board.moves[-1])
        assert "take_back" in own_view(table, 0).can
        table = TABLE.apply(table, "A", commands.TakeBack("id", table.step), 1.0)
    assert table.hand == before.hand
    assert "take_back" not in own_view(table, 0).can
    with refused("nothing_to_take_back"):
        TABLE.apply(table, "A", commands.TakeBack("id", table.step), 1.0)
