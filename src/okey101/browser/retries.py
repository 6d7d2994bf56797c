"""Second tries on the static site. Verdicts and the schedule are notes, and a day is the device's."""

from datetime import date, datetime, time, timedelta

from msgspec import Struct, json
from msgspec.structs import replace

from okey101.analysis.review_types import Review
from okey101.browser import notes
from okey101.browser.progress import mistakes_of, review_next
from okey101.browser.reviews import review_key
from okey101.browser.rows import PERSON, Store
from okey101.browser.stored import create, open_stored
from okey101.coach.computing import StoredReview
from okey101.live.messages import created
from okey101.live.wire import decode
from okey101.retries.judging import Attempt, judge_try, next_mistake
from okey101.retries.messages import DecisionAt, DueMistakes, NewTry, Try, TryVerdict
from okey101.retries.position import UNPLAYABLE, as_source, position_behind, position_in, retry_table, try_at
from okey101.retries.schedule import Schedule, Tried
from okey101.rules.refusal import Refusal
from okey101.tables.kind import TABLE
from okey101.tables.practice import finished_try
from okey101.tables.state import Room, Seat, Table

_TRIED = "retries/tried"
_OFFER = "retries/offer"


class _Offer(Struct):
    """For the start page, which has no Python: see `web/retries/on-device.js`."""

    midnight: float
    today: tuple[DecisionAt, ...]
    later: tuple[DecisionAt, ...]


async def answer(store: Store, parts: list[str], body: str | None, now: float) -> object:
    match parts:
        case [] if body is None:
            return DueMistakes(await update_offer(store, now))
        case [] if body is not None:
            return created(await _create(store, decode(json.Decoder(NewTry), body), now), None)
        case [code] if body is not None:
            return await _report(store, (await open_stored(store, TABLE, code)).state, now)
    raise Refusal("needs_server")


async def after_hand(store: Store, now: float) -> None:
    """Finds the mistakes of the hand just ended, so that they are offered tomorrow. This needs NumPy."""
    await review_next(store)
    await update_offer(store, now)


async def update_offer(store: Store, now: float) -> tuple[DecisionAt, ...]:
    """To be called when the player's mistakes may have changed. Gives those that are due."""
    return await _save(store, await _schedule(store), now)


async def _create(store: Store, wanted: NewTry, now: float) -> str:
    try:
        position = position_in((await open_stored(store, TABLE, wanted.code)).state.room, as_source(wanted))
    except Refusal as refusal:
        schedule = await _schedule(store)
        if refusal.code in UNPLAYABLE:
            schedule.drop(as_source(wanted), now)
        await _save(store, schedule, now)
        raise
    sitter = Seat(person=PERSON, name=wanted.name)
    return await create(store, TABLE, lambda code: retry_table(code, wanted, position, sitter, now), now)


async def _report(store: Store, table: Table, now: float) -> Try:
    found, tried = try_at(table), finished_try(table)
    if tried is None:
        return found
    at, key = found.source, f"retries/verdict/{table.room.code}"
    source = await _source(store, at)
    position = position_behind(table, source)
    review, schedule = await _review(store, source, at.hand, position.seat), await _schedule(store)
    verdict = await notes.read(store, key, TryVerdict)
    if verdict is None:
        verdict = judge_try(Attempt(position.seen, position.played, tried, found.came_back, review))
        await notes.write(store, key, verdict)
        if position.person == PERSON:
            schedule.note(at, verdict, found.came_back, table.moved_at)
    due = await _save(store, schedule, now)
    later = next_mistake(review, at)
    return replace(found, verdict=verdict, afterwards=schedule.afterwards(at), next_in_hand=later, due=due)


async def _source(store: Store, at: DecisionAt) -> Room:
    if await store.read(at.code) is None:
        raise Refusal("tried_hand_is_gone")
    return (await open_stored(store, TABLE, at.code)).state.room


async def _review(store: Store, room: Room, hand: int, seat: int) -> Review | None:
    stored = await notes.read(store, review_key(room, hand, seat), StoredReview)
    return stored.review if stored else None


async def _schedule(store: Store) -> Schedule:
    """It forgets the tries at matches that have been removed."""
    tried = await notes.read(store, _TRIED, list[tuple[DecisionAt, Tried]]) or []
    kept = json.decode(await store.table_versions(), type=dict[str, int])
    return Schedule(await mistakes_of(store), {at: each for at, each in tried if at.code in kept}, zone=None)


async def _save(store: Store, schedule: Schedule, now: float) -> tuple[DecisionAt, ...]:
    midnight = datetime.combine(date.fromtimestamp(now) + timedelta(days=1), time()).timestamp()
    offer = _Offer(midnight, schedule.due(now), schedule.due(midnight))
    await notes.write(store, _TRIED, list(schedule.tried.items()))
    await notes.write(store, _OFFER, offer)
    return offer.today
