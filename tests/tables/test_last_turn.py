"""What a seat is told of its last turn, against what then happens."""

import random

from msgspec.structs import replace

from okey101.rules.moves import Discard
from okey101.tables import views
from okey101.tables.settings import Settings
from tests.positions import Game
from tests.random_play import random_hand, random_positions
from tests.staged_tables import staged_table


def told(hand, seat=0, aids=True):
    own = views.own_view(staged_table(hand, settings=Settings(aids=aids))[0], seat)
    return own.last_turn, own.surely_last_turn


def test_the_sure_warning_is_never_untrue_and_the_stock_ends_nobodys_hand_unwarned():
    sure = untrue_maybes = 0
    for seed in range(60):
        rng = random.Random(seed)
        *positions, end = random_positions(random_hand(rng), rng)
        table = staged_table(positions[0])[0]
        for hand in positions:
            own = views.own_view(replace(table, hand=hand), hand.board.on_turn)
            is_last = end.board.turn < hand.board.turn + 4
            assert not own.surely_last_turn or (is_last and own.last_turn)
            if is_last and all(end.racks) and isinstance(end.board.moves[len(hand.board.moves)], Discard):
                assert own.last_turn
            sure += own.surely_last_turn
            untrue_maybes += own.last_turn and not is_last
    assert sure and untrue_maybes


def test_with_one_tile_in_the_stock_it_is_sure_only_once_that_tile_must_be_drawn():
    def game():
        return Game("red 1 9", offered="black 5", stock=1)

    assert told(game().hand) == told(game().take().hand) == (True, False)
    assert told(game().draw().hand) == told(game().take().give_back().hand) == (True, True)
    assert told(game().draw().hand, seat=1) == told(game().draw().hand, aids=False) == (False, False)
