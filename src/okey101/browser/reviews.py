"""The coach's reviews on the static site, which keeps them as notes."""

from contextlib import suppress
from hashlib import sha256

from msgspec import DecodeError, json

from okey101.browser.rows import Store
from okey101.coach.computing import StoredReview, stored_review
from okey101.coach.walkthrough import Coaching, ReviewRequest, coaching, ended_hand
from okey101.notation.record_lines import record_line
from okey101.rules.refusal import Refusal
from okey101.tables.standings import match_before
from okey101.tables.state import Room

_unstored: dict[str, str] = {}
"""Reviews for which the store had no room."""


async def coaching_for(store: Store, room: Room, wanted: ReviewRequest) -> Coaching:
    """Each request reviews one more hand, the wanted one first. The page asks until all are there."""
    ended_hand(room, wanted.hand)
    stored: dict[int, StoredReview] = {}
    hands = range(1, len(room.records) + 1)
    keys = {hand: review_key(room, hand, wanted.seat) for hand in hands}
    for hand, key in keys.items():
        if text := _unstored.get(key) or await store.read_note(key):
            with suppress(DecodeError):
                stored[hand] = json.decode(text, type=StoredReview)
    earlier = stored.get(wanted.hand)
    if earlier and earlier.has_reasons:
        earlier, due = None, next((hand for hand in hands if hand not in stored), None)
    else:
        due = wanted.hand
    if due:
        record, so_far = ended_hand(room, due), match_before(room, due)
        made = stored_review(record, wanted.seat, so_far, earlier.review if earlier else None).decode()
        try:
            await store.write_note(keys[due], made)
        except Refusal:
            _unstored[keys[due]] = made
        stored[due] = json.decode(made, type=StoredReview)
    return coaching(room, wanted.hand, wanted.seat, {hand: each.review for hand, each in stored.items()})


def review_key(room: Room, hand: int, seat: int) -> str:
    """It follows the record, since a backup can bring another course of the same match.

    No deal is dealt twice in a match, so courses that share a record also share the standings before it.
    """
    return f"review/{sha256(record_line(ended_hand(room, hand))).hexdigest()}/{seat}"
