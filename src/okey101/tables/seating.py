"""Who sits at a table, who its host is, and what the host may change."""

from msgspec.structs import replace

from okey101.live.text import clean_name
from okey101.rules.refusal import Refusal
from okey101.rules.seats import put
from okey101.tables import seeds
from okey101.tables.commands import NewTable
from okey101.tables.policy import FRIENDS, Policy
from okey101.tables.settings import Level, Settings
from okey101.tables.state import Room, Seat, Table, with_room, with_seat

DEFAULT_BOT = Seat(bot="greedy")


def new_table(code: str, person: str, request: NewTable, now: float, policy: Policy = FRIENDS) -> Table:
    first = Seat(person=person, name=clean_name(request.name), away_since=now)
    others = [Seat(bot=level) for level in request.bots] if request.bots else [None] * 3
    room = Room(
        code=code, created=now, settings=request.settings, seats=(first, *others), host=None, policy=policy
    )
    table = _with_host(Table(room), 0)
    return start(table, now) if request.bots else table


def rematch_of(old: Room, code: str, host: int, now: float) -> Table:
    """The same seats at a new table. Friends get a lobby; one person with bots starts at once.

    Whatever the old table's policy was, this is a friends' table.
    """
    if old.status != "finished":
        raise Refusal("match_not_over")
    seats = tuple(
        Seat(person=seat.person, name=seat.name, away_since=now) if seat and seat.person else seat
        for seat in old.seats
    )
    table = Table(Room(code=code, created=now, settings=old.settings, seats=seats, host=host))
    return start(table, now) if len(old.people) == 1 else table


def sit(table: Table, person: str, number: int, typed_name: str, now: float) -> Table:
    room, name = table.room, clean_name(typed_name)
    own, there = room.seat_of(person), room.seats[number]
    if own == number:
        return with_seat(table, number, name=name)
    if not room.policy.admits(person):
        raise Refusal("not_invited")
    if there and (there.person or room.status == "lobby"):
        raise Refusal("seat_taken")
    if room.status == "finished":
        raise Refusal("match_is_over")
    if room.status != "lobby" and own is not None:
        raise Refusal("match_has_started")
    # Otherwise anyone could read a bot's rack from a second browser, and get up again.
    if room.status in ("dealing", "playing"):
        raise Refusal("sit_between_hands")
    seats = room.seats if own is None else put(room.seats, own, None)
    seats = put(seats, number, Seat(person=person, name=name, away_since=now))
    return _with_host(with_room(table, seats=seats), number if room.host in (None, own) else room.host)


def leave(table: Table, number: int) -> Table:
    room = table.room
    if room.policy.leaving == "keeps_scores" and room.status not in ("lobby", "finished"):
        return with_seat(table, number, stand_in=True)
    return set_seat(table, number, None)


def set_seat(table: Table, number: int, bot: Level | None) -> Table:
    """Put a bot in a seat, or free it. A match cannot have an empty seat, so there it gets a bot anyway."""
    room = table.room
    if room.status == "finished":
        raise Refusal("match_is_over")
    seat = Seat(bot=bot) if bot else None if room.status == "lobby" else DEFAULT_BOT
    table = with_room(table, seats=put(room.seats, number, seat))
    return with_new_host(table) if number == room.host else table


def with_new_host(table: Table) -> Table:
    """Make someone who is present the host; failing that, anyone seated."""
    return _with_host(table, next(iter([*table.room.present, *table.room.people]), None))


def configure(table: Table, settings: Settings) -> Table:
    room = table.room
    allowed = replace(room.settings, pace=settings.pace, listed=settings.listed)
    if room.status != "lobby" and settings != allowed:
        raise Refusal("match_has_started")
    return with_room(table, settings=settings)


def start(table: Table, now: float) -> Table:
    if table.room.status != "lobby":
        raise Refusal("match_has_started")
    return seeds.begin(with_room(table, seats=tuple(seat or DEFAULT_BOT for seat in table.room.seats)), now)


def _with_host(table: Table, number: int | None) -> Table:
    return with_room(table, host=number if table.room.policy.started_by == "host" else None)
