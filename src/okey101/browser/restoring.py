"""Adds a backup's games to the store. Nothing that was played on either side is ever lost by it."""

from hashlib import sha256
from typing import Any, Literal

from msgspec import json

from okey101.browser.rows import KINDS, Row, Store, row_of, state_in
from okey101.live.tokens import CODE_LENGTH, CODE_LETTERS
from okey101.rules.refusal import Refusal
from okey101.tables.state import Table, with_room

Outcome = Literal["restored", "here", "kept_both"]


async def restore(store: Store, rows: list[Row]) -> list[Outcome]:
    return [await _restore(store, row) for row in rows]


async def _restore(store: Store, row: Row) -> Outcome:
    kind, code = KINDS[row.kind], row.code
    state = state_in(row, kind)
    while True:
        text = await store.read(code)
        own = json.decode(text, type=Row) if text else None
        if own and _includes(own, row):
            return "here"
        if own and _is_readable(own) and not _includes(row, own):
            code = _next_code(code)
            continue
        under_code = with_room(state, code=code) if isinstance(state, Table) else state
        new = row_of(kind, code, under_code, own.version + 1 if own else 1, row.changed_at, row.keys)
        if await store.write(json.encode(new).decode()):
            return "restored" if own or code == row.code else "kept_both"


def _includes(later: Row, earlier: Row) -> bool:
    """Whether `later` has all that was played or written in `earlier`. Versions also count mere visits."""
    if later.kind != earlier.kind or not (_is_readable(later) and _is_readable(earlier)):
        return False
    new, old = (state_in(row, KINDS[row.kind]) for row in (later, earlier))
    if not isinstance(new, Table):
        # Every change of a pad is a command, with a random key.
        return earlier.keys[-1] in later.keys if earlier.keys else True
    played = _played(old)
    return _played(new)[: len(played)] == played


def _played(table: Table) -> list[Any]:
    """Each deal, and then its moves."""
    hands = [(record.deal, record.moves) for record in table.room.records]
    if table.hand and not table.hand.board.over:
        hands.append((table.hand.deal, table.hand.board.moves))
    return [step for deal, moves in hands for step in (deal, *moves)]


def _is_readable(row: Row) -> bool:
    try:
        state_in(row, KINDS[row.kind])
    except Refusal:
        return False
    return True


def _next_code(code: str) -> str:
    """Where a game's other course is kept. It is always the same, so restoring twice makes no third copy."""
    draws = sha256(code.encode()).digest()[:CODE_LENGTH]
    return "".join(CODE_LETTERS[draw % len(CODE_LETTERS)] for draw in draws)
