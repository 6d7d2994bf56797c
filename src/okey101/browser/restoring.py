"""Adds a backup's games to the store. Nothing that was played on either side is ever lost by it."""

from hashlib import sha256
from typing import Any, Literal, NamedTuple

from msgspec import json

from okey101.browser.rows import KINDS, Row, Store, row_of, state_in, write_row
from okey101.live.tokens import CODE_LENGTH, CODE_LETTERS
from okey101.rules.refusal import Refusal
from okey101.tables.state import Table, with_room

Outcome = Literal["restored", "here", "kept_both"]


class _Game(NamedTuple):
    """A row with its state, which is loaded once: that replays a table's hand."""

    row: Row
    state: Any


async def restore(store: Store, rows: list[Row]) -> list[Outcome]:
    return [await _restore(store, row) for row in rows]


async def _restore(store: Store, row: Row) -> Outcome:
    kind, code = KINDS[row.kind], row.code
    state = state_in(row, kind)
    saved = _Game(row, state)
    while True:
        text = await store.read(code)
        own = json.decode(text, type=Row) if text else None
        here = _game_in(own) if own else None
        if here and _includes(here, saved):
            return "here"
        if here and not _includes(saved, here):
            code = _next_code(code)
            continue
        under_code = with_room(state, code=code) if isinstance(state, Table) else state
        new = row_of(kind, code, under_code, own.version + 1 if own else 1, row.changed_at, row.keys)
        if await write_row(store, new):
            return "restored" if own or code == row.code else "kept_both"


def _includes(later: _Game, earlier: _Game) -> bool:
    """Whether `later` has all that was played or written in `earlier`. Versions also count mere visits."""
    if later.row.kind != earlier.row.kind:
        return False
    if not isinstance(later.state, Table):
        # Every change of a pad is a command, with a random key.
        return earlier.row.keys[-1] in later.row.keys if earlier.row.keys else True
    played = _played(earlier.state)
    return _played(later.state)[: len(played)] == played


def _played(table: Table) -> list[Any]:
    """Each deal, and then its moves."""
    hands = [(record.deal, record.moves) for record in table.room.records]
    if table.hand and not table.hand.board.over:
        hands.append((table.hand.deal, table.hand.board.moves))
    return [step for deal, moves in hands for step in (deal, *moves)]


def _game_in(row: Row) -> _Game | None:
    """None if it is damaged."""
    try:
        return _Game(row, state_in(row, KINDS[row.kind]))
    except Refusal:
        return None


def _next_code(code: str) -> str:
    """Where a game's other course is kept. It is always the same, so restoring twice makes no third copy."""
    draws = sha256(code.encode()).digest()[:CODE_LENGTH]
    return "".join(CODE_LETTERS[draw % len(CODE_LETTERS)] for draw in draws)
