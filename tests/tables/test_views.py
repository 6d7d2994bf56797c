import random

import pytest
from msgspec import json
from msgspec.structs import replace

from okey101.rules.hand import view
from okey101.rules.moves import Discard, Draw, Return, Show, Take
from okey101.rules.tiles import FULL_SET
from okey101.rules.turn import discard_fines, is_legal
from okey101.solver import best_pairs
from okey101.tables import playing, views
from okey101.tables.settings import Settings
from okey101.tables.worth import pairs_held, worth
from tests.positions import OPENING, Game, meld, refused
from tests.random_play import random_hand, random_positions, shuffle_hidden
from tests.staged_tables import staged_table


def positions(count):
    for seed in range(count):
        rng = random.Random(seed)
        for hand in random_positions(random_hand(rng), rng):
            if not hand.board.over:
                yield staged_table(hand)[0], rng


def sent_to(table, seat):
    return json.encode(
        [views.room_view(table), views.board_view(table.hand.board), views.own_view(table, seat)]
    )


def test_a_seats_bytes_do_not_change_when_the_tiles_it_cannot_see_are_shuffled():
    for table, rng in positions(15):
        seat = rng.randrange(4)
        shuffled = replace(table, hand=shuffle_hidden(table.hand, seat, rng))
        assert sent_to(shuffled, seat) == sent_to(table, seat)


def test_what_the_page_is_told_agrees_with_the_rules():
    for table, _ in positions(30):
        seat = table.hand.board.on_turn
        own, seen = views.own_view(table, seat), view(table.hand, seat)
        moves = {
            "draw": Draw(seat),
            "take": Take(seat),
            "return": Return(seat),
            "show": Show(seat),
            "discard": Discard(seat, seen.rack[0]),
        }
        assert {name for name, move in moves.items() if is_legal(seen, move)} == moves.keys() & own.can
        assert own.fined == tuple(tile for tile in seen.rack if discard_fines(seen.board, seen.rack, tile))
        assert views.own_view(table, (seat + 1) % 4).can == ()


def test_a_table_without_aids_marks_no_tile_and_gives_no_warning():
    hand = Game("okey, red 8 9", table="red 5-7", stock=2).hand
    aided, unaided = (
        views.own_view(staged_table(hand, settings=Settings(aids=on))[0], 0) for on in (True, False)
    )
    assert (set(aided.fined), aided.last_turn) == ({"red8", "yellow3"}, True)
    assert (unaided.fined, unaided.last_turn) == ((), False)


@pytest.mark.parametrize(
    ("arranged", "laid", "value"),
    [
        ("red 7 6 5", "red 5-7", 18),
        ("red 1 13 12", "red 12 13 1", 26),
        ("okey, red 12 13", "okey, red 12 13", 36),
        ("red 12 13, okey", "red 12 13, okey", 26),
        ("red 13, okey, okey", "group: red 13, okey, okey", 39),
        ("red 5, okey, okey", "red 5, okey, okey", 18),
        ("red 5 7 6", None, 0),
        ("red 5", None, 0),
    ],
)
def test_a_group_on_the_rack_is_read_as_the_player_means_it(arranged, laid, value):
    game = Game(arranged)
    answer = worth("id", view(game.hand, 0), [game.tiles(arranged)])
    assert [group and group.meld for group in answer.groups] == [laid and meld(laid)]
    assert answer.melds_value == value


def test_pairs_are_counted_apart_and_tiles_that_have_left_count_for_nothing():
    game = Game("red 5-7 | blue 4 4 | black 9, okey")
    groups = [game.tiles(text) for text in ("red 5-7", "blue 4 4", "black 9, okey", "yellow 9-11")]
    answer = worth("id", view(game.hand, 0), groups)
    assert (answer.melds_value, answer.pairs, answer.groups[3]) == (18, 2, None)


def test_the_pairs_held_are_as_many_as_the_solver_finds_however_the_rack_lies():
    rng = random.Random(1)
    few_faces = [tile for tile in FULL_SET if tile.startswith(("yellow", "fake"))]
    for _ in range(300):
        rack = tuple(rng.sample(few_faces, rng.randint(1, 22)))
        assert pairs_held(rack, "yellow3") == len(best_pairs(rack, "yellow3"))


def test_moves_sent_together_stand_or_fall_together_and_hold_no_draw():
    game = Game(f"{OPENING} | red 1", offered="black 13")
    table, _ = staged_table(game.hand)
    with refused("one_move_at_a_time"):
        playing.play(table, 0, table.step, [Draw(0), Discard(0, "red1")], 0)
    with refused("stale"):
        playing.play(table, 0, table.step - 1, [Draw(0)], 0)
