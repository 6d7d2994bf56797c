"""Ratings as players see them."""

from msgspec import Struct

from okey101.players.messages import PlayerView


class RatingChange(Struct):
    code: str
    at: float
    before: int
    after: int


class OwnRating(Struct):
    """The answer to `GET /api/player/rating`."""

    rating: int
    provisional: bool
    matches: int
    changes: tuple[RatingChange, ...]
    """The latest, oldest first."""


class Leader(Struct):
    """A line of `GET /api/leaderboard`."""

    player: PlayerView
    rating: int
    matches: int
