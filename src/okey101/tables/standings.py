"""The standings that bots, hints and the coach play by."""

from okey101.notation.so_far import NO_MATCH, MatchSoFar, match_after
from okey101.rules.view import View
from okey101.tables.playing import hand_in_play
from okey101.tables.state import Room, Table


def seat_view(table: Table, seat: int) -> View:
    """The seat's view of the hand in play, with the standings and the hands left."""
    room = table.room
    out_of_time = room.policy.ends_at is not None and table.moved_at >= room.policy.ends_at
    return _match_before(room, room.hand_number, out_of_time).view(hand_in_play(table), seat)


def match_before(room: Room, hand: int) -> MatchSoFar:
    """For an ended hand, from 1. Nothing that happens later changes it."""
    ended_the_match = hand == len(room.records) and room.status == "finished" and not room.closed
    return _match_before(room, hand, ended_the_match)


def _match_before(room: Room, hand: int, is_last: bool) -> MatchSoFar:
    if room.policy.practice:
        return NO_MATCH
    return match_after(room.records[: hand - 1], hand if is_last else room.settings.hands)
