"""Ended hands with their results, and made-up reviews, written straight into a server's database."""

from msgspec.structs import replace

from okey101.live.tokens import new_code
from okey101.progress import store
from okey101.progress.quick_review import Loss, QuickReview
from okey101.results.routes import RESULTS
from okey101.results.store import hand_results
from okey101.tables.results import results_of
from okey101.tables.state import with_room
from tests import staged_tables
from tests.databases import transaction


def review_with(share=1.0, **losses):
    """By reason. `slip` is a loss too small to be a mistake."""
    made = (
        Loss(move, loss, reason != "slip", None if reason == "slip" else reason)
        for move, (reason, loss) in enumerate(losses.items())
    )
    return QuickReview(1, share, tuple(made))


def add_reviewed(server, person, hands):
    """`hands` are pairs of a time and a review. They have no table."""
    code = new_code()
    shared = {"code": code, "seat": 0, "source": "table", "teams": False, "score": 0, "person": person}
    with transaction(server.database) as connection:
        rows = [shared | {"hand": number, "ended_at": at} for number, (at, _) in enumerate(hands, 1)]
        connection.execute(hand_results.insert(), rows)
        store.save(connection, code, {(number, 0): review for number, (_, review) in enumerate(hands, 1)})


def end_hand(server, hand, names=("Oyuncu", None, None, None), automatic_turns=(), **room):
    """As if it had just ended on the server. Gives the code, and the body that hands in seat 0's token."""
    table, tokens = staged_tables.staged_table(hand, names, code=new_code(), now=server.clock.now())
    lineup = replace(table.room.lineups[0], automatic_turns=automatic_turns)
    table = with_room(table, lineups=(lineup,), **room)
    staged_tables.store(server, table)
    with transaction(server.database) as connection:
        server.app[RESULTS].save(connection, table.room.code, results_of(table))
    return table.room.code, {"tokens": [{"code": table.room.code, "token": tokens[0]}]}
