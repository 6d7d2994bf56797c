"""Gets each finished try judged once, and keeps its player's schedule in step."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from msgspec import DecodeError, json
from msgspec.structs import replace
from sqlalchemy import Connection

from okey101.analysis.review_types import Review
from okey101.coach import store as reviews
from okey101.coach.computing import StoredReview
from okey101.jobs import needs
from okey101.retries import store
from okey101.retries.judging import Attempt, judge_try, next_mistake, verdict_from_review
from okey101.retries.messages import DecisionAt, Try, TryVerdict
from okey101.retries.position import position_behind, try_at
from okey101.retries.schedule import Schedule
from okey101.rules.refusal import Refusal
from okey101.server.hub import Hub
from okey101.server.limits import PerAddress
from okey101.server.services import TIDY_SECONDS, Services
from okey101.storage.engine import StorageError, take_turn
from okey101.tables.practice import finished_try
from okey101.tables.state import Room, Table

ANSWER_SECONDS = 8.0
"""A request waits no longer for a verdict. The first after installing waits for the search to compile."""
MOST_WAITING = 20


class Retries:
    def __init__(self, services: Services, tables: Hub[Table]) -> None:
        self._services, self._database, self._tables = services, services.database, tables
        self.allowance = PerAddress("too_many_tries", services.config.tables_per_hour, 3600)
        """Apart from that of real tables, which a keen hour of tries must not use up."""
        services.background.every(TIDY_SECONDS, self._forget_idle)
        self._judging: dict[str, asyncio.Future[TryVerdict | Refusal | StorageError]] = {}
        """By the code of the try's table. The work goes on if its request ends."""

    def warm_up(self) -> None:
        """Loads the search while the player thinks."""
        search = self._services.workers.search
        if needs.search not in search.loaded and not search.queued:
            self._services.background.start(search.load(needs.search))

    async def schedule(self, player: str) -> Schedule:
        return await self._database.read(store.schedule_of, player, self._services.config.time_zone)

    async def drop(self, player: str, at: DecisionAt) -> None:
        if tried := (await self.schedule(player)).drop(at, self._services.clock.now()):
            await self._database.write(store.save_tried, player, at, tried)

    async def report(self, table: Table, player: str | None, people: Collection[str]) -> Try:
        """`people` are everyone that the player is."""
        found, tried = try_at(table), finished_try(table)
        if tried is None:
            self.warm_up()
            return found
        at, code = found.source, table.room.code
        position = position_behind(table, await self._source(at))
        review = await self._database.read(_review, at, position.seat)
        verdict = await self._database.read(store.find_verdict, code)
        if verdict is None:
            attempt = Attempt(position.seen, position.played, tried, found.came_back, review)
            verdict = await self._soon(table, attempt, player if position.person in people else None)
        if verdict is None:
            return found
        found = replace(found, verdict=verdict, next_in_hand=next_mistake(review, at))
        if player is None:
            return found
        schedule = await self.schedule(player)
        return replace(
            found, afterwards=schedule.afterwards(at), due=schedule.due(self._services.clock.now())
        )

    async def _source(self, at: DecisionAt) -> Room:
        try:
            return (await self._tables.open(at.code)).state.room
        except Refusal as refusal:
            raise Refusal("tried_hand_is_gone") if refusal.code == "no_such_table" else refusal from None

    async def _soon(self, table: Table, attempt: Attempt, owner: str | None) -> TryVerdict | None:
        """`owner` is the player, if the decision was their own."""
        code = table.room.code
        if code not in self._judging:
            if len(self._judging) >= MOST_WAITING:
                raise Refusal("worker_unavailable")
            self._judging[code] = asyncio.get_running_loop().create_future()
            self._services.background.start(self._judge(table, attempt, owner))
        judged = self._judging[code]
        await asyncio.wait([judged], timeout=ANSWER_SECONDS)
        result = judged.result() if judged.done() else None
        if isinstance(result, Exception):
            raise result
        return result

    async def _judge(self, table: Table, attempt: Attempt, owner: str | None) -> None:
        search = self._services.workers.search
        result: TryVerdict | Refusal | StorageError = Refusal("worker_unavailable")
        try:
            verdict = verdict_from_review(attempt) or await search.call(
                judge_try, attempt, needs=needs.search
            )
            await self._database.write(self._save, table, verdict, owner)
            result = verdict
        except (Refusal, StorageError) as error:
            result = error
        finally:
            self._judging.pop(table.room.code).set_result(result)

    def _save(self, connection: Connection, table: Table, verdict: TryVerdict, owner: str | None) -> None:
        take_turn(connection, f"retries/{owner}")
        if store.save_verdict(connection, table.room.code, verdict) and owner:
            found = try_at(table)
            schedule = store.schedule_of(connection, owner, self._services.config.time_zone)
            if tried := schedule.note(found.source, verdict, found.came_back, table.moved_at):
                store.save_tried(connection, owner, found.source, tried)

    async def _forget_idle(self) -> None:
        self.allowance.forget_idle()


def _review(connection: Connection, at: DecisionAt, seat: int) -> Review | None:
    with suppress(KeyError, DecodeError, UnicodeError):
        return json.decode(reviews.of_seat(connection, at.code, seat)[at.hand], type=StoredReview).review
    return None
