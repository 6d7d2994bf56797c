"""What each command does, and who may give it."""

from okey101.live.text import LONGEST_CHAT, clean_text
from okey101.rules.refusal import Refusal
from okey101.tables import claims, clock, commands, playing, presence, programs, seating, seeds
from okey101.tables.state import Line, Room, Table, with_chat

IDEMPOTENT = commands.Play, commands.TakeBack, commands.CommitSeed, commands.RevealSeed, commands.Ready
"""Commands that quote a step or a hand, and so cannot take effect twice."""
MOST_CHAT_LINES = 2000
"""At one table, in all. Each line is stored for good."""


def own_seat(room: Room, person: str) -> int:
    seat = room.seat_of(person)
    if seat is None:
        raise Refusal("not_seated")
    return seat


def apply_command(
    table: Table, person: str, command: commands.Command, now: float, program: bool = False
) -> Table:
    """The table after this person's command, or a `Refusal`. `program`: the client says that it is one."""
    if program:
        programs.check_admitted(table.room, person)
    program = program or table.room.is_program(person)
    # People decide when they have read the scores, and how long to wait for each other.
    if program and table.room.humans and isinstance(command, commands.Ready | commands.GoOn):
        return table
    if table.room.policy.practice:
        _check_practice(command)
    if isinstance(command, commands.Sit):
        return seating.sit(table, person, command.seat, command.name, now, command.avatar, program)
    if isinstance(command, commands.Claim):
        return claims.claim(table, person, command, now, program)
    if isinstance(command, commands.GoOn):
        if table.room.claim_of(person) is None:
            own_seat(table.room, person)
        return presence.go_on(table, now)
    seat = own_seat(table.room, person)
    match command:
        case commands.Play():
            return playing.play(table, seat, command.step, command.moves, now)
        case commands.TakeBack():
            return playing.take_back(table, seat, command.step)
        case commands.CommitSeed():
            return seeds.commit(table, seat, command.hand, command.hash, now)
        case commands.RevealSeed():
            return seeds.reveal(table, seat, command.hand, command.seed, now)
        case commands.Ready():
            return playing.ready(table, seat, command.hand, now)
        case commands.Resume():
            return playing.resume(table, seat, now)
        case commands.CallClock():
            return clock.call(table, seat, command.step, now)
        case commands.Chat():
            return _chat(table, seat, command)
        case commands.Leave():
            return seating.leave(table, seat)
        case _ if seat != table.room.host:
            raise Refusal("host_only")
        case commands.SetSeat():
            return seating.set_seat(table, command.seat, command.bot)
        case commands.Remove():
            return seating.remove(table, person, command.name)
        case commands.Configure():
            return seating.configure(table, command.settings)
        case commands.Start():
            return seating.start(table, now)


def _check_practice(command: commands.Command) -> None:
    changes_seats = isinstance(command, commands.Claim | commands.Leave | commands.SetSeat | commands.Remove)
    if changes_seats or (isinstance(command, commands.Configure) and command.settings.listed):
        raise Refusal("not_in_practice")


def _chat(table: Table, seat: int, command: commands.Chat) -> Table:
    room, text = table.room, clean_text(command.text)
    if len(text) > LONGEST_CHAT:
        raise Refusal("chat_too_long", limit=LONGEST_CHAT)
    if not text and not command.phrase:
        raise Refusal("chat_empty")
    if text and room.policy.chat == "phrases":
        raise Refusal("phrases_only")
    if room.closed:
        raise Refusal("match_is_over")
    if command.to is not None and room.seats[command.to] is None:
        raise Refusal("nobody_in_that_seat")
    number = room.chat[-1].number + 1 if room.chat else 1
    if number > MOST_CHAT_LINES:
        raise Refusal("chat_is_full", limit=MOST_CHAT_LINES)
    speaker = room.people[seat]
    return with_chat(
        table, Line(number, seat, speaker.name, text, command.phrase, speaker.person, command.to)
    )
