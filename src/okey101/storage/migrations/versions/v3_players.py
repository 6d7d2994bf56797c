"""Players and their devices, the queue, ratings and reports."""

import time
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _add_players()
    _add_matched_games()
    # What is stored already counts as used today, so that `--keep-days` deletes nothing at once.
    op.add_column("snapshots", Column("written_at", Double))
    op.execute(text("UPDATE snapshots SET written_at = :now").bindparams(now=time.time()))
    op.create_index("snapshots_written_at", "snapshots", ["written_at"])


def _create(table: str, keys: str, optional: str = "", **kinds: Any) -> None:
    """`keys` are the text columns of the primary key. Only the columns in `optional` may be null."""
    first = (Column(key, Text, primary_key=True) for key in keys.split())
    rest = (Column(key, kind, nullable=key in optional.split()) for key, kind in kinds.items())
    op.create_table(table, *first, *rest)


def _add_players() -> None:
    _create("installation", "name", id=Text)
    _create(
        "players",
        "id",
        name=LargeBinary,
        avatar=Integer,
        name_locked=Boolean,
        banned=Boolean,
        created_at=Double,
        seen_at=Double,
    )
    _create("devices", "secret", player=Text, system=Text, added_at=Double, seen_at=Double)
    _create(
        "sign_in_codes",
        "secret",
        "expires_at attempt device",
        player=Text,
        kind=Text,
        expires_at=Double,
        made_by=Text,
        attempt=Text,
        device=Text,
    )
    _create("disconnects", "device", mark=Text, asked_at=Double)
    _create("held_tokens", "player person")
    _create("participants", "code person", kind=Text, stage=Text, matched=Boolean, changed_at=Double)
    _create("blocks", "player blocked")
    _create(
        "reports", "table reporter person reason", id=Text, name=LargeBinary, chat=LargeBinary, made_at=Double
    )
    op.create_index("players_seen_at", "players", ["seen_at"])
    op.create_index("devices_player", "devices", ["player"])
    op.create_index("sign_in_codes_player", "sign_in_codes", ["player"])
    op.create_index("held_tokens_person", "held_tokens", ["person"])
    op.create_index("participants_person", "participants", ["person", "stage", "changed_at"])
    op.create_index("participants_stage", "participants", ["matched", "stage", "person"])
    op.create_index("blocks_blocked", "blocks", ["blocked"])


def _add_matched_games() -> None:
    _create("waiting", "player", "party", teams=Boolean, party=Text, since=Double, seen_at=Double)
    _create("ratings", "player", mu=Double, sigma=Double, matches=Integer, established=Boolean)
    _create("rating_changes", "code player", ended_at=Double, before=Integer, after=Integer)
    op.create_index("ratings_leaders", "ratings", ["established", "mu"])
    op.create_index("rating_changes_player", "rating_changes", ["player", "ended_at"])
    op.add_column("match_results", Column("abandoned", Boolean))
    op.add_column("match_results", Column("rated", Boolean))
