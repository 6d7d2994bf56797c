"""Changing or erasing a person's name everywhere at a table."""

from typing import TypeVar

from msgspec.structs import replace

from okey101.live.names import ERASED_NAME
from okey101.results.facts import Player
from okey101.tables import seating
from okey101.tables.state import ERASED, Line, Room, Seat, Table, Visitor, with_room

Named = TypeVar("Named", Seat, Visitor, Player, Line)


def lines_of(room: Room, person: str) -> list[Line]:
    """Their chat. A line from before lines had a person is known by its name."""
    names = {name for each, name in room.names() if each == person}
    return [
        line for line in room.chat if line.person == person or (line.person is None and line.name in names)
    ]


def renamed(table: Table, person: str, name: str) -> Table:
    return _replaced(table, person, person, seating.name_at(table.room, person, name))


def erased(table: Table, person: str) -> Table:
    """The person leaves, and their hands stay without a name. What they said goes."""
    room, seat = table.room, table.room.seat_of(person)
    own_lines, guests = lines_of(room, person), room.policy.guests
    if seat is not None and room.status != "finished":
        table = seating.leave(table, seat)
    table = with_room(
        table,
        chat=tuple(
            replace(line, text="…", phrase=None, to=None) if line in own_lines else line for line in room.chat
        ),
        visitors=tuple(each for each in room.visitors if each.person != person),
        removed=tuple(each for each in room.removed if each != person),
        latecomers=tuple(ERASED if each == person else each for each in room.latecomers),
        absent_host=None if room.absent_host == person else room.absent_host,
        policy=replace(room.policy, guests=guests and tuple(each for each in guests if each != person)),
    )
    return _replaced(table, person, ERASED, ERASED_NAME)


def _replaced(table: Table, person: str, new_person: str, name: str) -> Table:
    room, dealing, own_lines = table.room, table.room.dealing, lines_of(table.room, person)

    def mended(each: Named) -> Named:
        if each.person != person and each not in own_lines:
            return each
        loses_face = isinstance(each, Seat) and new_person == ERASED
        return replace(each, person=new_person, name=name, **({"avatar": None} if loses_face else {}))

    return with_room(
        table,
        seats=tuple(seat and mended(seat) for seat in room.seats),
        dealing=dealing and replace(dealing, seats=tuple(map(mended, dealing.seats))),
        lineups=tuple(replace(each, players=tuple(map(mended, each.players))) for each in room.lineups),
        visitors=tuple(map(mended, room.visitors)),
        chat=tuple(map(mended, room.chat)),
    )
