import pytest
from okey101.storage.reviews import Key

from okey101.storage import reviews
from okey101.storage.engine import open_engine
from okey101.storage.migrate import migrate

FIRST, SECOND = Key("AAAAAA", 1, 0), Key("AAAAAA", 2, 0)


@pytest.fixture
def connection(database):
    engine = open_engine(database)
    migrate(engine)
    with engine.begin() as opened:
        yield opened
    engine.dispose()


def test_asking_again_moves_a_review_forward_but_never_back(connection):
    reviews.ask(connection, {FIRST: 10, SECOND: 20})
    reviews.ask(connection, {FIRST: 30})
    assert reviews.next_unclaimed(connection, 40) == FIRST
    reviews.ask(connection, {SECOND: 5})
    assert (reviews.next_unclaimed(connection, 40), reviews.queue_length(connection)) == (SECOND, 2)


def test_one_node_holds_a_review_until_its_claim_runs_out(connection):
    reviews.ask(connection, {FIRST: 10})
    assert [reviews.claim(connection, FIRST, 11, 20) for _ in range(2)] == [True, False]
    reviews.extend_claim(connection, FIRST, 30)
    assert reviews.next_unclaimed(connection, 25) is None
    assert reviews.next_unclaimed(connection, 31) == FIRST
    assert reviews.claim(connection, FIRST, 31, 40)


def test_the_first_result_stands_and_is_never_given_up(connection):
    reviews.ask(connection, {FIRST: 10, SECOND: 10})
    reviews.store(connection, FIRST, b"first")
    reviews.store(connection, FIRST, b"second")
    reviews.give_up(connection, 11)
    assert reviews.of_seat(connection, "AAAAAA", 0) == {1: (10, b"first")}
    assert reviews.queue_length(connection) == 0
