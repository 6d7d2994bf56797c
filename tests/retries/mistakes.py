"""Ended hands with a known mistake, and tables at which a player made it."""

from functools import cache
from itertools import accumulate, count, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from okey101.analysis.review import judge
from okey101.progress import store as progress
from okey101.progress.quick_review import Loss, QuickReview
from okey101.rules.hand import Hand, play, play_all, start, view
from okey101.rules.moves import Discard, Draw
from okey101.rules.seats import put
from okey101.tables.playing import advance
from okey101.tables.serving.tables import TABLES
from okey101.tables.settings import Settings
from okey101.tables.state import Seat, with_room
from tests.databases import transaction
from tests.ended_matches import dealt, played_out
from tests.staged_tables import staged_table

DAY = 24 * 3600


class Blunder(NamedTuple):
    hand: Hand
    move: int
    drawn: str
    wrong: str
    right: str
    """The discard that the coach names."""


def positions(hand):
    board = hand.board
    return list(accumulate(board.moves, play, initial=start(hand.deal, board.rules, board.teams)))


@cache
def blunder():
    """Seat 0 has drawn, and throws a tile that fits a meld. The coach would only discard another."""
    for seed in count():
        steps = positions(played_out(dealt(seed)))
        for earlier, before in pairwise(steps):
            board, rack = before.board, before.racks[0]
            fitting = [tile for tile in rack if board.fits(tile) and tile != board.okey]
            if board.moves[-1] == Draw(0) and len(board.melds) > 7 and fitting and not board.openings[0]:
                wrong = Discard(0, fitting[0])
                decision = judge(view(before, 0), (wrong,), 0)
                if len(decision.best) == 1 and decision.loss > 50:
                    hand = played_out(play(before, wrong))
                    return Blunder(hand, decision.move, earlier.stock[0], wrong.tile, decision.best[0].tile)
    raise AssertionError


def about_to_end(hand, person, code, now):
    """A match of this one hand before its last move, with the person in seat 0."""
    before = play_all(start(hand.deal, hand.board.rules), hand.board.moves[:-1])
    table, _ = staged_table(before, settings=Settings(hands=1), code=code, now=now)
    return with_room(table, seats=put(table.room.seats, 0, Seat(person=person, name="Ayşe", away_since=now)))


def played_by(server, person, hand, losses=(), **changes):
    """Gives the code. `losses` are the mistakes that its quick review found, by move."""
    stored, now = server.app[TABLES].hub.stored, server.clock.now()
    review = QuickReview(1, 1.0, tuple(Loss(move, loss, True, None) for move, loss in dict(losses).items()))
    with transaction(server.database) as connection:
        code = stored.create(
            connection, lambda code: replace(about_to_end(hand, person, code, now), **changes)
        )
        stored.change(connection, code, lambda table: advance(table, hand.board.moves[-1:], now))
        progress.save(connection, code, {(1, 0): review})
    return code
