"""Who sits at a table, who its host is, and what the host may change."""

from collections.abc import Sequence

from msgspec.structs import replace

from okey101.live.names import distinct_name, is_bot_label
from okey101.live.text import LONGEST_NAME, clean_name
from okey101.rules.refusal import Refusal
from okey101.rules.seats import put
from okey101.tables import seeds
from okey101.tables.commands import NewTable
from okey101.tables.policy import FRIENDS, MATCHED, Policy
from okey101.tables.settings import Level, Settings
from okey101.tables.state import ERASED, Room, Seat, Table, with_room, with_seat

DEFAULT_BOT = Seat(bot="greedy")
PLAIN_NAME = "Oyuncu"
PROGRAM_LABEL = "[bot] "
"""It comes first, since a narrow screen cuts a name's end."""


def new_table(
    code: str, person: str, request: NewTable, now: float, policy: Policy = FRIENDS, avatar: int | None = None
) -> Table:
    first = Seat(person=person, name=_own_name(request.name), avatar=avatar, away_since=now)
    policy = replace(policy, chat="seated") if request.private_chat else policy
    others = [Seat(bot=level) for level in request.bots] if request.bots else [None] * 3
    room = Room(
        code=code, created=now, settings=request.settings, seats=(first, *others), host=None, policy=policy
    )
    table = _with_host(Table(room), 0)
    return start(table, now) if request.bots else table


def matched_table(code: str, people: Sequence[Seat | None], settings: Settings, now: float) -> Table:
    """For people from the queue. None is a bot's seat."""
    seats: list[Seat] = []
    for each in people:
        names = [seat.name for seat in seats if seat.person]
        seats.append(
            replace(each, name=distinct_name(each.name, names), away_since=now) if each else DEFAULT_BOT
        )
    room = Room(code=code, created=now, settings=settings, seats=tuple(seats), host=None, policy=MATCHED)
    return Table(room, waiting_since=now)


def rematch_of(old: Room, code: str, host: int, now: float) -> Table:
    """The same seats at a new table. Friends get a lobby; one person with bots starts at once.

    Whatever the old table's policy was, this is a friends' table. A program came for one match, so its
    seat is free.
    """
    if old.status != "finished":
        raise Refusal("match_not_over")
    if old.policy.matched or old.policy.tournament or old.policy.practice or old.closed:
        raise Refusal("no_rematch_here")
    seats = tuple(
        Seat(
            bot=seat.bot,
            person=seat.person,
            name=seat.name,
            avatar=seat.avatar,
            away_since=now if seat.person else None,
        )
        if seat and not seat.program and seat.person not in (ERASED, *old.removed)
        else None
        for seat in old.seats
    )
    room = Room(code=code, created=now, settings=old.settings, seats=seats, host=host)
    table = Table(replace(room, policy=Policy(chat=old.policy.chat), removed=old.removed, is_rematch=True))
    return start(table, now) if len(old.people) == 1 else table


def name_at(room: Room, person: str, typed: str, program: bool = False) -> str:
    """The name, made to differ from that of everyone else who has played here or is about to."""
    others = (name for other, name in room.names() if other != person)
    if program or room.is_program(person):
        labelled = PROGRAM_LABEL + clean_name(typed).removeprefix(PROGRAM_LABEL)
        return distinct_name(labelled[:LONGEST_NAME].rstrip(), others)
    return distinct_name(_own_name(typed), others)


def check_welcome(room: Room, person: str) -> None:
    if person in room.removed:
        raise Refusal("removed_from_table")
    if not room.policy.admits(person):
        raise Refusal("not_invited")


def sit(
    table: Table,
    person: str,
    number: int,
    typed_name: str,
    now: float,
    avatar: int | None = None,
    program: bool = False,
) -> Table:
    room, name = table.room, name_at(table.room, person, typed_name, program)
    own, there = room.seat_of(person), room.seats[number]
    if own == number:
        # Among strangers a new name every few seconds would be a way to chat.
        if room.policy.matched:
            return table
        assert there
        return with_seat(table, number, name=there.name if room.policy.tournament else name, avatar=avatar)
    check_welcome(room, person)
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
    seats = put(seats, number, Seat(person=person, name=name, avatar=avatar, away_since=now, program=program))
    table = with_room(table, seats=seats, visitors=tuple(v for v in room.visitors if v.person != person))
    return _with_host(table, number if room.host in (None, own) and not program else room.host)


def leave(table: Table, number: int) -> Table:
    room = table.room
    if room.policy.tournament and room.status == "lobby":
        return table
    # Its author may be mending it. Meanwhile nobody has to wait, and the host can still free the seat.
    if room.people[number].program and room.status not in ("lobby", "finished"):
        return with_seat(table, number, stand_in=True)
    is_free = (
        room.policy.leaving == "frees_seat"
        or room.people[number].person in room.latecomers
        or room.status == "finished"
        or (room.status == "lobby" and not room.policy.matched)
    )
    if is_free:
        return set_seat(table, number, None)
    table = with_seat(table, number, stand_in=True)
    is_out = room.policy.matched and number not in room.abandoned
    return with_room(table, abandoned=(*room.abandoned, number)) if is_out else table


def remove(table: Table, host: str, name: str) -> Table:
    """It goes by name, so that standing up first is no escape."""
    room, person = table.room, table.room.person_named(name)
    if person is None:
        raise Refusal("no_such_player", name=name[:LONGEST_NAME])
    if person in (host, room.absent_host):
        raise Refusal("host_cannot_be_removed")
    if (seat := room.seat_of(person)) is not None and room.status != "finished":
        table = set_seat(table, seat, None)
    visitors = tuple(each for each in room.visitors if each.person != person)
    return with_room(table, visitors=visitors, removed=tuple(dict.fromkeys((*room.removed, person))))


def set_seat(table: Table, number: int, bot: Level | None) -> Table:
    """Put a bot in a seat, or free it. A match cannot have an empty seat, so there it gets a bot anyway."""
    room = table.room
    if room.status == "finished":
        raise Refusal("match_is_over")
    seat = Seat(bot=bot) if bot else None if room.status == "lobby" else DEFAULT_BOT
    table = with_room(table, seats=put(room.seats, number, seat))
    return with_new_host(table) if number == room.host else table


def with_new_host(table: Table) -> Table:
    """Make someone who is present the host; failing that, anyone seated. Never a program."""
    humans = table.room.humans
    return _with_host(table, min(humans, key=lambda number: not humans[number].nodes, default=None))


def lend_host(table: Table) -> Table:
    """The host is away, so someone else has their powers until they are back."""
    room = table.room
    assert room.host is not None
    return with_new_host(with_room(table, absent_host=room.absent_host or room.people[room.host].person))


def configure(table: Table, settings: Settings) -> Table:
    room = table.room
    allowed = replace(room.settings, pace=settings.pace, listed=settings.listed)
    if room.status != "lobby" and settings != allowed:
        raise Refusal("match_has_started")
    return with_room(table, settings=settings)


def start(table: Table, now: float) -> Table:
    """Bots get the empty seats and, at a matched table, those of people who have not come."""
    room = table.room
    if room.status != "lobby":
        raise Refusal("match_has_started")
    seats = tuple(
        seat if seat and (seat.ready or not room.policy.matched) else DEFAULT_BOT for seat in room.seats
    )
    return seeds.begin(with_room(table, seats=seats, visitors=()), now)


def close(table: Table) -> Table:
    """End it where it is. The hands that have ended stay, and the one in play is dropped."""
    if table.room.status == "finished":
        return table
    room = replace(table.room, status="finished", closed=True, dealing=None, visitors=(), on_hold=False)
    return Table(room, step=table.step + 1)


def _own_name(typed: str) -> str:
    name = clean_name(typed)
    return PLAIN_NAME if is_bot_label(name) else name


def _with_host(table: Table, number: int | None) -> Table:
    return with_room(table, host=number if table.room.policy.started_by == "host" else None)
