"""The daily deal on the static site, where it follows from the date. See also `web/standalone/daily.js`."""

from hashlib import sha256

from msgspec import json

from okey101.browser import notes
from okey101.browser.rows import PERSON, Store
from okey101.browser.stored import open_stored
from okey101.daily import computing
from okey101.daily.deal import SEAT, daily_table
from okey101.daily.messages import DailyTry, NewDaily
from okey101.live.wire import decode
from okey101.rules.refusal import Refusal
from okey101.tables.kind import TABLE
from okey101.tables.state import Seat, Table

CANDIDATES = 8
"""Fewer than on a server, since each device plays them all through."""


class _Note(NewDaily, kw_only=True):
    day: str


def seed_of(day: str) -> str:
    seeds = (sha256(f"okey101 daily {day} {number}".encode()).hexdigest() for number in range(CANDIDATES))
    return max(seeds, key=computing.spread)


def table_from(body: str, code: str, now: float) -> Table:
    note = decode(json.Decoder(_Note), body)
    return daily_table(code, note.day, seed_of(note.day), Seat(person=PERSON, name=note.name), note.pace, now)


async def answer(store: Store, parts: list[str], body: str | None, now: float) -> DailyTry:
    """Of `GET /api/daily/CODE`. The first one after the hand waits for the expert to play it."""
    if len(parts) != 1 or body is not None:
        raise Refusal("needs_server")
    room = (await open_stored(store, TABLE, parts[0])).state.room
    practice = room.policy.practice
    if practice is None or practice.kind != "daily":
        raise Refusal("not_on_device")
    found = DailyTry(practice.name, room.code)
    for record in room.records:
        assert record.scores and record.fairness
        found.score = record.scores[SEAT]
        found.expert = await _expert_score(store, record.fairness.shares[0].seed or "")
    return found


async def _expert_score(store: Store, seed: str) -> int:
    key = f"expert/{seed}"
    if (score := await notes.read(store, key, int)) is None:
        score = computing.expert_score(seed)
        await notes.write(store, key, score)
    return score
