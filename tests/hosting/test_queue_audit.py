"""The queue's zeros in the chaos and cluster benchmarks mean something only if their audit can count."""

import pytest
from sqlalchemy import delete, text

from benchmarks.crowd.queue_audit import QUEUE_FAULTS, Experience, Seating, audit
from okey101.players.store import players
from okey101.players.store.participants import participants
from okey101.ratings.store import rate_match, rating_changes
from okey101.results.store import match_results
from okey101.storage.migrate import upgrade
from tests.databases import transaction


class Evening:
    """Four players, and the games that they were given."""

    def __init__(self, connection):
        self.connection, self.seen = connection, Experience()
        self.people = tuple(players.create(connection, name, None, 0).id for name in "ABCD")

    def play(self, code, began, ended):
        for seat, person in enumerate(self.people):
            own = {"code": code, "person": person}
            part = {"kind": "game", "stage": "finished", "matched": True, "changed_at": ended}
            self.connection.execute(participants.insert(), own | part)
            game = {"source": "table", "teams": False, "ended_at": ended, "hands": 3, "rules": "{}"}
            result = {"seat": seat, "total": seat, "place": seat + 1, "rated": True, "abandoned": False}
            self.connection.execute(match_results.insert(), own | game | result)
            self.seen.told.append((code, person))
            self.seen.seatings.append(Seating(code, person, began, self.people, unfinished=1))
            self.seen.played.add((code, person))

    def faults(self):
        found = audit(self.connection, self.seen)
        return {key: found[key] for key in QUEUE_FAULTS if found[key]}


@pytest.fixture
def evening(tmp_path):
    with transaction(str(tmp_path / "okey101.db")) as connection:
        upgrade(connection)
        made = Evening(connection)
        made.play("FIRST", 0, 10)
        rate_match(connection, "FIRST")
        yield made


@pytest.mark.parametrize(("order", "out_of_order"), [(["SECOND", "THIRD"], 0), (["THIRD", "SECOND"], 4)])
def test_games_that_are_each_rated_once_pass_in_any_order(evening, order, out_of_order):
    evening.play("SECOND", 11, 20)
    evening.play("THIRD", 21, 30)
    for code in order:
        rate_match(evening.connection, code)
    assert evening.faults() == {}
    found = audit(evening.connection, evening.seen)
    assert (found["matched_games"], found["rated_out_of_order"]) == (3, out_of_order)


def test_a_table_made_before_the_last_one_ended(evening):
    evening.play("SECOND", 9, 20)
    rate_match(evening.connection, "SECOND")
    assert evening.faults() == {"seated_twice": 4}


def test_a_player_who_saw_two_tables_or_two_seats(evening):
    first, second = evening.seen.seatings[:2]
    evening.seen.seatings[:2] = first._replace(unfinished=2), second._replace(seats=(second.player,) * 2)
    assert evening.faults() == {"seated_twice": 2}


def test_a_table_never_told_of_and_one_given_twice(evening):
    evening.seen.told[0] = evening.seen.told[1]
    assert evening.faults() == {"seated_twice": 2}


def test_a_player_without_a_table(evening):
    evening.seen.waiting.add(evening.people[0])
    assert evening.faults() == {"left_waiting": 1}


def test_a_block_counts_only_at_one_table(evening):
    evening.seen.blocks = {frozenset(evening.people[:2]), frozenset((evening.people[0], "elsewhere"))}
    assert evening.faults() == {"with_blocked": 1}


def test_a_game_without_changes(evening):
    evening.play("SECOND", 11, 20)
    assert evening.faults() == {"unrated": 4}
    evening.connection.execute(delete(match_results))
    assert evening.faults() == {"unrated": 4}


def test_a_game_rated_again(evening):
    evening.connection.execute(delete(rating_changes))
    rate_match(evening.connection, "FIRST")
    assert evening.faults() == {"rated_twice": 4}


@pytest.mark.parametrize(
    ("damage", "faults"),
    [
        ("INSERT INTO waiting VALUES ('someone', 0, NULL, 0, 0)", {"left_waiting": 1}),
        ("INSERT INTO jobs VALUES ('rating', 'FIRST', 0, 0, NULL, NULL)", {"unrated": 1}),
        ("DELETE FROM ratings", {"unrated": 4}),
        ("UPDATE ratings SET mu = mu + 5", {"rated_twice": 4}),
        ("UPDATE rating_changes SET before = 1400", {"rated_twice": 4}),
    ],
)
def test_rows_that_disagree(evening, damage, faults):
    evening.connection.execute(text(damage))
    assert evening.faults() == faults
