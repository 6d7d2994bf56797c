"""Bots that someone runs as a client. They hold a seat as a person does, and count as bots."""

from okey101.rules.refusal import Refusal
from okey101.tables.commands import See
from okey101.tables.messages import Seen
from okey101.tables.standings import seat_view
from okey101.tables.state import Room, Table


def check_admitted(room: Room, person: str) -> None:
    """A program plays only at a friends' table, and never in a seat that was taken as a human's."""
    if room.policy.matched or room.policy.tournament or room.policy.practice:
        raise Refusal("no_programs_here")
    has_place = room.seat_of(person) is not None or room.claim_of(person) is not None
    if has_place and not room.is_program(person):
        raise Refusal("seat_of_a_person")


def seen(table: Table, person: str, request: See) -> Seen:
    room, seat = table.room, table.room.seat_of(person)
    if seat is None or not room.is_program(person):
        raise Refusal("programs_only")
    return Seen(request.id, table.step, seat_view(table, seat))
