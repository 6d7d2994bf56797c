"""From a day's seed to its deal, and to one player's table."""

from okey101.dealing.commitment import commitment, fair_deal
from okey101.notation.record import Fairness, Share
from okey101.rules.hand import Hand, start
from okey101.tables.policy import Practice
from okey101.tables.practice import practice_table
from okey101.tables.seeds import dealt_seats
from okey101.tables.settings import Pace
from okey101.tables.state import Dealing, Seat, Table, with_room

SEAT = 0


def first_position(seed: str) -> Hand:
    """It is dealt as any match's first hand is, so `okey101 verify` checks its record."""
    return start(fair_deal(Fairness(_shares(seed), dealer_by_lot=True), 0))


def daily_table(code: str, day: str, seed: str, sitter: Seat, pace: Pace, now: float) -> Table:
    table = practice_table(code, Practice("daily", day), first_position(seed), SEAT, sitter, pace, now)
    return with_room(table, dealing=Dealing("dealt", _shares(seed), seats=dealt_seats(table.room)))


def _shares(seed: str) -> tuple[Share, ...]:
    return (Share(None, commitment(seed), seed),)
