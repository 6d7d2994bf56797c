"""Taking over a bot's seat. In mid-hand that would show anyone its rack, so the seat is promised instead."""

from msgspec.structs import replace

from okey101.rules.refusal import Refusal
from okey101.rules.seats import put
from okey101.tables import seating
from okey101.tables.commands import Claim
from okey101.tables.state import Room, Seat, Table, Visitor, with_room


def open_seats(room: Room) -> list[int]:
    """The bots' seats that nobody has claimed, if there is a hand left to play in them."""
    if room.status in ("lobby", "finished") or room.hand_number >= room.settings.hands:
        return []
    claimed = {each.claim for each in room.visitors}
    return [number for number, seat in enumerate(room.seats) if seat and seat.bot and number not in claimed]


def claim(table: Table, person: str, wish: Claim, now: float, program: bool = False) -> Table:
    room = table.room
    others = tuple(each for each in room.visitors if each.person != person)
    if wish.seat is None:
        return table if room.claim_of(person) is None else with_room(table, visitors=others)
    if room.claim_of(person) == wish.seat:
        return table
    if room.status not in ("dealing", "playing") or room.seat_of(person) is not None:
        return seating.sit(table, person, wish.seat, wish.name, now, wish.avatar, program)
    seating.check_welcome(room, person)
    # Otherwise anyone with the code could have bots play out a match that its people have put aside.
    if room.people and not room.is_running:
        raise Refusal("match_is_paused")
    if room.hand_number >= room.settings.hands:
        raise Refusal("last_hand_in_play")
    if wish.seat not in open_seats(room):
        raise Refusal("seat_taken" if wish.seat in room.people else "seat_promised")
    name = seating.name_at(room, person, wish.name, program)
    promised = Visitor(person=person, name=name, avatar=wish.avatar, claim=wish.seat, program=program)
    return with_room(table, visitors=(*others, promised))


def seat_from_queue(table: Table, person: str, name: str, avatar: int, now: float) -> Table:
    """Claim any open seat, also at a table that lets in nobody else."""
    policy, seats = table.room.policy, open_seats(table.room)
    if not seats or not table.room.settings.listed:
        raise Refusal("no_seat_left")
    invited = with_room(table, policy=replace(policy, guests=(person,)))
    table = claim(invited, person, Claim("queue", seats[0], name, avatar), now)
    return with_room(table, policy=policy, latecomers=(*table.room.latecomers, person))


def keep_promises(table: Table, now: float) -> Table:
    """For the end of a hand."""
    room = table.room
    if not room.visitors:
        return table
    seats = room.seats
    for each in room.visitors:
        if each.claim is not None:
            seat = Seat(
                person=each.person, name=each.name, avatar=each.avatar, away_since=now, program=each.program
            )
            seats = put(seats, each.claim, seat)
    table = with_room(table, seats=seats, visitors=())
    return seating.with_new_host(table) if room.host is None else table
