"""What the queueing players saw, held against what the database has in the end."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection, select

from okey101.jobs.queue import jobs
from okey101.matchmaking.store import waiting
from okey101.players.participants import PAST, UNFINISHED
from okey101.players.store.participants import Part, participants
from okey101.ratings.model import NEWCOMER, Rating, shown
from okey101.ratings.routes import JOB
from okey101.ratings.store import rating_changes, ratings
from okey101.results.store import match_results

QUEUE_FAULTS = "seated_twice", "left_waiting", "with_blocked", "unrated", "rated_twice"

Place = tuple[str, str]
"""A table's code and a player."""


class Seating(NamedTuple):
    """What a player saw on being given a table."""

    code: str
    player: str
    created: float
    seats: tuple[str | None, ...]
    unfinished: int
    """How many tables they then had, with this one."""


@dataclass
class Experience:
    blocks: set[frozenset[str]] = field(default_factory=set)
    waiting: set[str] = field(default_factory=set)
    told: list[Place] = field(default_factory=list)
    seatings: list[Seating] = field(default_factory=list)
    played: set[Place] = field(default_factory=set)
    """From the first move to the standings."""


def audit(connection: Connection, seen: Experience) -> dict[str, int]:
    parts = [Part(*row) for row in connection.execute(select(participants).filter_by(matched=True))]
    results = connection.execute(select(match_results).where(match_results.c.person.is_not(None))).all()
    ended = {(part.code, part.person) for part in parts if part.stage in PAST}
    to_rate = seen.played | ended | {(row.code, row.person) for row in results if row.rated}
    matched = {part.code for part in parts}
    in_results = [(row.code, row.person) for row in results if row.code in matched]
    return {
        "matched_games": len(matched),
        "seated_twice": len({*_seated_twice(seen, parts, in_results)}),
        "left_waiting": len(seen.waiting.union(connection.scalars(select(waiting.c.player)))),
        "with_blocked": _with_blocked(seen, parts),
        **_audit_ratings(connection, to_rate),
    }


def _seated_twice(seen: Experience, parts: list[Part], in_results: list[Place]) -> Iterator[Place]:
    for places in (seen.told, in_results):
        yield from (place for place, count in Counter(places).items() if count > 1)
    yield from {(part.code, part.person) for part in parts}.difference(seen.told)
    for each in seen.seatings:
        if each.unfinished > 1 or each.seats.count(each.player) > 1:
            yield each.code, each.player
    created = {each.code: each.created for each in seen.seatings}
    stays = sorted(
        (part.person, created[part.code], inf if part.stage in UNFINISHED else part.changed_at, part.code)
        for part in parts
        if part.code in created
    )
    for (player, _, until, _), (next_player, since, _, code) in pairwise(stays):
        if player == next_player and since < until:
            yield code, player


def _with_blocked(seen: Experience, parts: list[Part]) -> int:
    tables: defaultdict[str, set[str | None]] = defaultdict(set)
    for part in parts:
        tables[part.code].add(part.person)
    for each in seen.seatings:
        tables[each.code].update(each.seats)
    return sum(pair <= people for people in tables.values() for pair in seen.blocks)


def _audit_ratings(connection: Connection, to_rate: set[Place]) -> dict[str, int]:
    changes = connection.execute(select(rating_changes).order_by(rating_changes.c.ended_at)).all()
    rated, due = Counter((row.code, row.player) for row in changes), Counter(to_rate)
    queued = set(connection.scalars(select(jobs.c.key).filter_by(kind=JOB)))
    unrated = (due - rated).total() + len(queued - {code for code, _ in due - rated})
    twice, out_of_order = (rated - due).total(), 0
    latest = {
        row.player: (row.matches, shown(Rating(row.mu, row.sigma)))
        for row in connection.execute(select(ratings))
    }
    for player in {*latest, *(row.player for row in changes)}:
        own = [row for row in changes if row.player == player]
        matches, rating = latest.get(player, (0, shown(NEWCOMER)))
        reached = [shown(NEWCOMER), *(row.after for row in own)]
        continued = [*(row.before for row in own), rating]
        if matches < len(own):
            unrated += len(own) - matches
        elif matches > len(own):
            twice += matches - len(own)
        elif sorted(reached) != sorted(continued):
            twice += 1
        else:
            # A job that a dead node had leased can be overtaken by that of the player's next game.
            out_of_order += reached != continued
    return {
        "rating_changes": len(changes),
        "unrated": unrated,
        "rated_twice": twice,
        "rated_out_of_order": out_of_order,
    }
