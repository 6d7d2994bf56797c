"""Lets the matches end, and holds what the server kept against what it told the players."""

import asyncio
import time
from collections.abc import Sequence

from msgspec import json

from benchmarks.crowd.match import Match
from okey101.dealing.commitment import verify
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.rules.refusal import Refusal

STUCK_SECONDS = 20
"""Less than any clock, so that the server cannot hide a stuck table by moving for its players."""


async def verdict(matches: Sequence[Match], tasks: Sequence[asyncio.Task[None]]) -> dict[str, int]:
    """Call it once the servers are left in peace. A table that then stands still is stuck."""
    calm_since = time.monotonic()
    for match in matches:
        match.crowd.seconds_a_move = 0
    for match, task in zip(matches, tasks, strict=True):
        while not task.done() and time.monotonic() - max(calm_since, match.stepped_at) < STUCK_SECONDS:
            await asyncio.wait([task], timeout=1)
    totals = dict.fromkeys(("lost", "doubled", "stuck", "records", "bad_records", "moves"), 0)
    for match, task in zip(matches, tasks, strict=True):
        totals["moves"] += len(match.ledger.moves)
        if not task.done():
            totals["stuck"] += 1
            continue
        records = await _records(match)
        chat = [line.text for line in match.players[0].state.room.chat]
        lost, doubled = match.ledger.audit(records, chat, match.people)
        totals["lost"] += lost
        totals["doubled"] += doubled
        totals["records"] += len(records)
        totals["bad_records"] += match.settings.hands - sum(map(_holds, records))
    return totals


def failed(totals: dict[str, int]) -> bool:
    return any(totals[key] for key in ("lost", "doubled", "stuck", "bad_records"))


async def _records(match: Match) -> list[Record]:
    url = f"{match.crowd.nodes[0]}/api/tables/{match.code}/records"
    async with match.crowd.session.get(url, raise_for_status=True) as response:
        return json.Decoder(Record).decode_lines(await response.read())


def _holds(record: Record) -> bool:
    try:
        verify(record)
        return replay(record).board.over
    except Refusal:
        return False
