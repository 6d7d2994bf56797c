"""A player's figures. Each query reads only that player's own rows, by an index."""

from collections.abc import Collection

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Integer,
    case,
    cast,
    func,
    literal_column,
    select,
)

from okey101.profile.messages import BestHand, Day, Figures
from okey101.results.store import hand_results, match_results

DAYS_SHOWN = 90
BEST_SHOWN = 5
_DAY = 24 * 3600

_hands, _matches = hand_results.c, match_results.c


def figures(connection: Connection, people: Collection[str]) -> Figures:
    own = _hands.person.in_(people) & (_hands.played_by == "person")
    sums = select(
        func.count(),
        _sum(_hands.score),
        _count(_hands.outcome.in_(("finished", "opened", "pairs"))),
        _count(_hands.outcome == "unopened"),
        _count(_hands.outcome == "finished"),
        _count(_hands.fines > 0),
        _sum(case((_hands.fines > 0, _hands.fines))),
    )
    best = select(_hands.code, _hands.hand, _hands.seat, _hands.score, _hands.ended_at)
    best = best.where(own, _hands.outcome == "finished").order_by(_hands.score, _hands.ended_at.desc())
    best_hands = tuple(BestHand(*row) for row in connection.execute(best.limit(BEST_SHOWN)))
    matches, wins = _whole_matches(connection, people)
    hands, score, opened, unopened, finished, fined, fines = connection.execute(sums.where(own)).one()
    days = _days(connection, own)
    return Figures(matches, wins, hands, score, opened, unopened, finished, fined, fines, days, best_hands)


def _whole_matches(connection: Connection, people: Collection[str]) -> tuple[int, int]:
    """How many, and how many were won."""
    same_seat = _hands.code == _matches.code, _hands.seat == _matches.seat
    dealt = select(_count(_hands.person == _matches.person)).where(*same_seat).scalar_subquery()
    played = select(_hands.code).where(*same_seat, _hands.played_by == "person").exists()
    query = select(func.count(), _count(_matches.place == 1))
    query = query.where(_matches.person.in_(people), dealt == _matches.hands, played)
    count, won = connection.execute(query).one()
    return count, won


def _days(connection: Connection, own: ColumnElement[bool]) -> tuple[Day, ...]:
    # PostgreSQL rounds when it casts and SQLite truncates, so the division is of whole numbers.
    day = (cast(_hands.ended_at, BigInteger) // literal_column(str(_DAY), Integer)).label("day")
    query = select(day, func.count(), _sum(_hands.score)).where(own, _hands.ended_at.is_not(None))
    rows = connection.execute(query.group_by(day).order_by(day.desc()).limit(DAYS_SHOWN)).all()
    return tuple(Day(float(number * _DAY), hands, score) for number, hands, score in reversed(rows))


def _sum(value: ColumnElement[int]) -> ColumnElement[int]:
    return func.coalesce(func.sum(value), 0)


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(condition)
