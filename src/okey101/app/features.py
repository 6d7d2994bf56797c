"""The features of the server. Each may use those before it."""

from typing import Any

from okey101.app import site_routes
from okey101.can_i_open import routes as can_i_open
from okey101.clubs import routes as clubs
from okey101.coach import routes as coach
from okey101.daily import routes as daily
from okey101.lessons import routes as lessons
from okey101.matchmaking import routes as matchmaking
from okey101.moderation import routes as moderation
from okey101.pads import routes as pads
from okey101.players import routes as players
from okey101.profile import routes as profile
from okey101.progress import routes as progress
from okey101.ratings import routes as ratings
from okey101.results import routes as results
from okey101.retries import routes as retries
from okey101.tables import routes as tables
from okey101.tournaments import routes as tournaments

FEATURES = (
    site_routes.FEATURE,
    results.FEATURE,
    players.FEATURE,
    ratings.FEATURE,
    tables.FEATURE,
    pads.FEATURE,
    coach.FEATURE,
    progress.FEATURE,
    retries.FEATURE,
    lessons.FEATURE,
    daily.FEATURE,
    can_i_open.FEATURE,
    matchmaking.FEATURE,
    moderation.FEATURE,
    tournaments.FEATURE,
    clubs.FEATURE,
    profile.FEATURE,
)

PAGES = {url: page for feature in FEATURES for url, page in feature.pages.items()}
MESSAGE_TYPES: dict[str, Any] = {
    name: kind for feature in FEATURES for name, kind in feature.message_types.items()
}
"""Every type that crosses the wire: the source of `/api/schema.json` and of the pages' declarations."""
