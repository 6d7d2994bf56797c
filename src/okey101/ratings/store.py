"""Ratings in the database."""

from sqlalchemy import Boolean, Column, Connection, Double, Index, Integer, Table, Text, delete, select

from okey101.players.messages import PlayerView
from okey101.players.store.players import players
from okey101.ratings.matches import SeatResult, new_ratings
from okey101.ratings.messages import Leader, OwnRating, RatingChange
from okey101.ratings.model import NEWCOMER, Rating, is_provisional, shown
from okey101.results.store import match_results
from okey101.storage.engine import take_turn, upsert
from okey101.storage.schema import metadata

LEADERS = 100
CHANGES_SHOWN = 100

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("established", Boolean, nullable=False),
    Index("ratings_leaders", "established", "mu"),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("ended_at", Double, nullable=False),
    Column("before", Integer, nullable=False),
    Column("after", Integer, nullable=False),
    Index("rating_changes_player", "player", "ended_at"),
)


def rate_match(connection: Connection, code: str) -> None:
    """Once, however often it is called."""
    take_turn(connection, "ratings")
    rows = connection.execute(select(match_results).filter_by(code=code).order_by(match_results.c.seat)).all()
    if not rows or connection.scalar(select(rating_changes.c.code).filter_by(code=code).limit(1)):
        return
    seats = [SeatResult(row.person, row.bot, row.place, row.rated, row.abandoned) for row in rows]
    rated = players.c.id.in_([seat.person for seat in seats if seat.rated])
    known = {
        player: _rating(connection, player)
        for player in connection.scalars(select(players.c.id).where(rated)).all()
    }
    before = {player: rating for player, (rating, _) in known.items()}
    for player, after in new_ratings(seats, before, rows[0].teams, rows[0].hands).items():
        latest = {"mu": after.mu, "sigma": after.sigma, "established": not is_provisional(after)}
        connection.execute(
            upsert(connection, ratings).values(player=player, matches=known[player][1] + 1, **latest)
        )
        change = {"before": shown(before[player]), "after": shown(after), "ended_at": rows[0].ended_at}
        connection.execute(rating_changes.insert().values(code=code, player=player, **change))


def own_rating(connection: Connection, player: str, changes: int | None = CHANGES_SHOWN) -> OwnRating:
    rating, matches = _rating(connection, player)
    query = select(rating_changes).filter_by(player=player).order_by(rating_changes.c.ended_at.desc())
    latest = [
        RatingChange(row.code, row.ended_at, row.before, row.after)
        for row in connection.execute(query.limit(changes))
    ]
    return OwnRating(shown(rating), is_provisional(rating), matches, tuple(reversed(latest)))


def leaders(connection: Connection) -> list[Leader]:
    query = select(ratings, players.c.name, players.c.avatar).join(players, players.c.id == ratings.c.player)
    query = query.where(ratings.c.established, ~players.c.banned)
    return [
        Leader(PlayerView(row.player, row.name, row.avatar), shown(Rating(row.mu, row.sigma)), row.matches)
        for row in connection.execute(query.order_by(ratings.c.mu.desc()).limit(LEADERS))
    ]


def erase(connection: Connection, player: str) -> None:
    take_turn(connection, "ratings")
    for table in (ratings, rating_changes):
        connection.execute(delete(table).filter_by(player=player))


def _rating(connection: Connection, player: str) -> tuple[Rating, int]:
    """With the number of matches behind it."""
    row = connection.execute(select(ratings).filter_by(player=player)).first()
    return (Rating(row.mu, row.sigma), row.matches) if row else (NEWCOMER, 0)
