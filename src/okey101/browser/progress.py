"""Progress on the static site. Quick reviews are made when a page asks, and are kept as notes."""

from hashlib import sha256
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import json

from okey101.browser import notes
from okey101.browser.rows import PERSON, Store
from okey101.browser.stored import open_stored
from okey101.notation.record import Record
from okey101.notation.record_lines import record_line
from okey101.notation.so_far import MatchSoFar
from okey101.progress.figures import progress_of
from okey101.progress.quick_review import (
    HANDS_READ,
    LEFT_OUT,
    Mistake,
    PlayedHand,
    QuickReview,
    mistakes_in,
    quick_review,
    share_of,
    uncounted_turns,
)
from okey101.rules.refusal import Refusal
from okey101.tables.kind import TABLE
from okey101.tables.lineups import hands_of
from okey101.tables.standings import match_before


class _Hand(NamedTuple):
    ended_at: float
    """A table keeps only the time of its latest move, so this is that."""
    code: str
    number: int
    seat: int
    record: Record
    uncounted: tuple[int, ...]
    so_far: MatchSoFar
    key: str
    """Of its note. It follows from the play, since a backup can bring a match back under another code."""


class _Known:
    """What has been read from a store, since a page asks again for each hand."""

    def __init__(self) -> None:
        self.tables: dict[tuple[str, int], list[_Hand]] = {}
        """By code and version."""
        self.reviews: dict[str, tuple[float, QuickReview]] = {}
        """By key, with the hand's time as it was first seen."""


_known: WeakKeyDictionary[Store, _Known] = WeakKeyDictionary()


async def answer(store: Store, parts: list[str], body: str | None, now: float) -> object:
    """Each request for reviews makes one. The page asks until no hand waits."""
    if parts == ["reviews"] and body is not None:
        await review_next(store)
    elif parts or body is not None:
        raise Refusal("needs_server")
    return progress_of(await played_hands(store), zone=None)


async def mistakes_of(store: Store) -> list[Mistake]:
    """Those that count, in the hands reviewed so far. The latest hand's come first. It needs no NumPy."""
    return mistakes_in(await played_hands(store))


async def played_hands(store: Store) -> list[PlayedHand]:
    """The latest first."""
    played = []
    for hand in await _hands(store):
        ended_at, review = await _noted(store, hand) or (hand.ended_at, None)
        played.append(PlayedHand(hand.code, hand.number, hand.seat, ended_at, review))
    return sorted(played, key=lambda each: -each.ended_at)


async def review_next(store: Store) -> bool:
    """Reviews the latest hand that waits, which needs NumPy. False if none did."""
    for hand in await _hands(store):
        if not await _noted(store, hand):
            noted = hand.ended_at, quick_review(hand.record, hand.seat, hand.uncounted, hand.so_far)
            _known[store].reviews[hand.key] = noted
            # Without room for the note, the review lasts as long as the page.
            await notes.write(store, hand.key, noted)
            return True
    return False


async def _noted(store: Store, hand: _Hand) -> tuple[float, QuickReview] | None:
    reviews = _known[store].reviews
    if hand.key not in reviews:
        if not share_of(hand.record.moves, hand.seat, hand.uncounted):
            reviews[hand.key] = hand.ended_at, LEFT_OUT
        elif noted := await notes.read(store, hand.key, tuple[float, QuickReview]):
            reviews[hand.key] = noted
    return reviews.get(hand.key)


async def _hands(store: Store) -> list[_Hand]:
    """The latest first. Two courses of one match share their first hands, which count once."""
    known = _known.setdefault(store, _Known())
    versions = json.decode(await store.table_versions(), type=dict[str, int])
    known.tables = {
        (code, version): known.tables.get((code, version)) or await _hands_at(store, code)
        for code, version in versions.items()
    }
    found = (hand for hands in known.tables.values() for hand in hands)
    latest_first = sorted(found, key=lambda hand: (hand.ended_at, hand.code, hand.number), reverse=True)
    return list({hand.key: hand for hand in latest_first}.values())[:HANDS_READ]


async def _hands_at(store: Store, code: str) -> list[_Hand]:
    try:
        table = (await open_stored(store, TABLE, code)).state
    except Refusal as refusal:
        if refusal.code in ("damaged_on_device", "not_on_device"):
            return []
        raise
    room, hands = table.room, []
    for number, seat in hands_of(room, PERSON).items() if room.policy.counts else ():
        record, uncounted = room.records[number - 1], uncounted_turns(room, number)
        key = f"progress/{sha256(record_line(record) + json.encode(uncounted)).hexdigest()}/{seat}"
        hands.append(
            _Hand(table.moved_at, code, number, seat, record, uncounted, match_before(room, number), key)
        )
    return hands
