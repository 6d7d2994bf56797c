"""The zeros of the chaos and cluster benchmarks mean something only if their audit can count."""

import pytest

from benchmarks.crowd.ledger import Ledger
from okey101.notation.record import record_of
from tests.samples import sample_hand

RECORD = record_of(sample_hand())


@pytest.fixture
def ledger():
    told = Ledger(chatty=True)
    told.moves = {(1, place): move for place, move in enumerate(RECORD.moves) if move.seat != 3}
    told.chat_line()
    return told


def test_a_faithful_record_passes_whatever_the_bot_did(ledger):
    assert ledger.audit([RECORD], ledger.said, range(3)) == (0, 0)


def test_what_is_missing_is_lost(ledger):
    assert ledger.audit([], [], range(3)) == (len(ledger.moves) + 1, 0)


def test_a_line_said_twice_and_a_move_never_acknowledged_are_doubled(ledger):
    ledger.moves.popitem()
    assert ledger.audit([RECORD], ledger.said * 2, range(3)) == (0, 2)
