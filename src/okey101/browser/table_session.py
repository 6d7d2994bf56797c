"""A page's conversation with a table of one person and three bots."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import json

from okey101.browser import daily, lessons, retries
from okey101.browser.rows import PERSON, Store, row_of, write_row
from okey101.browser.session import Session
from okey101.browser.stored import Stored, create, open_stored
from okey101.live.kind import if_still_due
from okey101.live.messages import Done
from okey101.live.tokens import new_token
from okey101.live.wire import decode
from okey101.rules.refusal import Refusal
from okey101.tables import clock, computing, playing, presence, programs, seating, seeds
from okey101.tables.aids import view_for_aid, with_hint_noted
from okey101.tables.apply import own_seat
from okey101.tables.commands import Arrange, Ask, CatchUp, NewTable, Rematch, See
from okey101.tables.kind import TABLE
from okey101.tables.lineups import missed_turns
from okey101.tables.messages import Answer, Missed, Welcome, Worth
from okey101.tables.presence import Arrival
from okey101.tables.standings import seat_view
from okey101.tables.state import Table, with_room
from okey101.tables.worth import worth

THINKING_SECONDS = 1.0
"""A fast device never needs so long. On a slow one the expert then ends its round of rollouts, and moves."""

_NODE = "browser"
_SEED = secrets.randbits(32)


class TableSession(Session[Table]):
    _has_come_back = True
    _owes_review = False
    """A hand has ended here. It is reviewed while the player reads the scores."""

    async def welcome(self) -> Welcome:
        # A table can be read even when the store is full.
        with suppress(Refusal):
            await self.change(lambda table, _now: table)
        return Welcome(new_token(), await self.stored.store.read_note(self._layout_key), PERSON)

    async def handle(self, message: Any) -> object:
        await self.stored.refresh()
        table = self.stored.state
        match message:
            case Ask(question="hint"):
                seat = own_seat(table.room, PERSON)
                await self.change(lambda latest, _now: with_hint_noted(latest, seat, message))
                return _answer(self.stored.state, message)
            case Ask():
                return _answer(table, message)
            case See():
                return programs.seen(table, PERSON, message)
            case Arrange():
                return await self._arrange(table, message)
            case Rematch():
                return await self._rematch(table, message)
            case CatchUp():
                return Missed(message.id, missed_turns(table, PERSON))
        return await super().handle(message)

    async def change(self, apply: Callable[[Table, float], Table], key: str | None = None) -> None:
        if self._has_come_back and self.stored.state.room.status != "finished":
            await super().change(_attended)
        self._has_come_back = False
        ended = len(self.stored.state.room.records)
        await super().change(lambda table, now: _dealt(apply(table, now), now), key)
        room = self.stored.state.room
        self._owes_review |= room.policy.counts and len(room.records) > ended

    def warm_up(self) -> None:
        from okey101 import solver

        solver.solve([], "red1", self.stored.state.room.settings.rules)

    def came_back(self) -> None:
        self._has_come_back = True

    def wait(self) -> float | None:
        if self._has_come_back or self._owes_review:
            return 0.0
        due = clock.due(self.stored.state)
        return None if due is None else max(0.0, due.at - self.clock())

    async def do_what_is_due(self) -> None:
        if self._owes_review:
            self._owes_review = False
            await retries.after_hand(self.stored.store, self.clock())
        await self.change(lambda table, _now: table)
        table = self.stored.state
        due = clock.due(table)
        if due is None or due.at > self.clock():
            return
        if due.what != "move":
            await self.change(partial(if_still_due, TABLE, due))
            return
        hand, mover = playing.hand_in_play(table), clock.mover(table) or "safe"
        move = computing.choose_move(
            seat_view(table, hand.board.on_turn), mover, _SEED, 1.0, THINKING_SECONDS
        )
        await self.change(partial(clock.move_if_wanted, table.step, move))

    @property
    def _layout_key(self) -> str:
        return f"layout/{self.stored.row.code}"

    async def _arrange(self, table: Table, request: Arrange) -> Worth:
        seen = seat_view(table, own_seat(table.room, PERSON))
        # If it is lost, the page sends the next.
        with suppress(Refusal):
            await self.stored.store.write_note(self._layout_key, request.layout)
        return worth(request.id, seen, request.groups)

    async def _rematch(self, table: Table, request: Rematch) -> Done:
        room, store, now = table.room, self.stored.store, self.clock()
        # A backup may hold a match without its rematch.
        if room.rematch is None or await store.read(room.rematch) is None:
            seat = own_seat(room, PERSON)
            code = await create(store, TABLE, lambda new: seating.rematch_of(room, new, seat, now), now)
            await self.change(lambda latest, _now: with_room(latest, rematch=code))
        return Done(request.id, self.stored.row.version)


async def open_table(store: Store, code: str, now: float) -> Stored[Table]:
    """A new table is made here, from the note that the start page left, so that Python starts only once."""
    if await store.read(code) is None and (note := await store.read_note(f"new/{code}")):
        await write_row(store, row_of(TABLE, code, _table_from(note, code, now), 1, now))
    return await open_stored(store, TABLE, code)


def _table_from(note: str, code: str, now: float) -> Table:
    """A note is a request's body. For a lesson or a daily deal, that word and a space come first."""
    match note.partition(" "):
        case "lesson", _, body:
            return lessons.table_from(body, code, now)
        case "daily", _, body:
            return daily.table_from(body, code, now)
    return seating.new_table(code, PERSON, decode(json.Decoder(NewTable), note), now)


def _answer(table: Table, ask: Ask) -> Answer:
    seen = view_for_aid(table, own_seat(table.room, PERSON), ask)
    if ask.question == "hint":
        return computing.hint(seen, ask.id, "expert", _SEED, 1.0, THINKING_SECONDS)
    return computing.answer(seen, ask)


def _attended(table: Table, now: float) -> Table:
    """No tab says goodbye, so each return counts as a restart of the server: the clocks start again."""
    return presence.connected(presence.without_nodes(table, {_NODE}, now), _NODE, {PERSON: Arrival()}, now)


def _dealt(table: Table, now: float) -> Table:
    """There is nobody to exchange seeds with, so the device deals at once from its own."""
    return seeds.close_stage(table, now) if table.room.status == "dealing" else table
