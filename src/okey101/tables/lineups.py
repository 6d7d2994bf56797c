"""Who played each hand, and which turns were played for them."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from okey101.notation.record import Record, record_of
from okey101.results.facts import Player
from okey101.rules.moves import Discard, Draw, Move, Take
from okey101.rules.seats import SEATS
from okey101.rules.tiles import Tile
from okey101.tables.messages import FormerPlayer, MissedTurn
from okey101.tables.settings import PROGRAM, STAND_IN
from okey101.tables.state import Lineup, Room, Seat, Table


def lineup_of(table: Table) -> Lineup:
    """Of the hand in play."""
    return Lineup(tuple(_player(table, seat) for seat in SEATS), table.automatic_turns)


def stand_in_turns(table: Table) -> tuple[tuple[int, ...], ...]:
    """For each hand so far, by seat: in how many turns a timeout or a bot moved for the person."""
    room = table.room
    lineups = (*room.lineups, lineup_of(table)) if room.status == "playing" else room.lineups
    counts = tuple(tuple(player.stand_in_turns for player in lineup.players) for lineup in lineups)
    return (*counts, (0,) * len(SEATS)) if room.status == "dealing" else counts


def is_any_for_a_person(table: Table, turns: Iterable[int]) -> bool:
    """Whether any of these turns of the hand in play falls to a rack that was dealt to a person."""
    return any(_dealt_to(table.room, _seat_on(table, turn)).person for turn in turns)


def as_player(seat: Seat | None) -> Player:
    if seat and seat.program:
        return Player("bot", seat.name, bot=PROGRAM)
    if seat and seat.person:
        return Player("person", seat.name, seat.person)
    return Player("bot", bot=seat.bot if seat else None)


def former_players(room: Room) -> tuple[FormerPlayer, ...]:
    names = {seat.person: seat.name for seat in room.people.values()}
    return tuple(
        FormerPlayer(
            hand, number, names.get(player.person, player.name), None if player.person else player.bot
        )
        for hand, lineup in enumerate(room.lineups, 1)
        for number, (player, seat) in enumerate(zip(lineup.players, room.seats, strict=True))
        if seat is None or not is_same(player, as_player(seat))
    )


def is_same(one: Player, other: Player) -> bool:
    if one.person or other.person:
        return one.person == other.person
    return (one.bot, one.name) == (other.bot, other.name)


def hands_of(room: Room, person: str) -> dict[int, int]:
    """The person's seat in each ended hand that they were dealt."""
    return {
        hand: seat
        for hand, lineup in enumerate(room.lineups, 1)
        for seat, player in enumerate(lineup.players)
        if player.person == person
    }


def moves_made_for_people(record: Record, lineup: Lineup) -> Iterator[int]:
    """The index of each move in a turn that a stand-in or a timeout played for a person."""
    turn = 0
    for index, move in enumerate(record.moves):
        if turn in lineup.automatic_turns and lineup.players[move.seat].person:
            yield index
        turn += isinstance(move, Discard)


def missed_turns(table: Table, person: str) -> tuple[MissedTurn, ...]:
    """The turns that were played for the person since the last that they played themselves."""
    room = table.room
    hands = list(zip(room.records, room.lineups, strict=True))
    if table.hand and room.status == "playing":
        hands.append((record_of(table.hand), lineup_of(table)))
    own = [
        (turn in lineup.automatic_turns, MissedTurn(number, moves, got))
        for number, (record, lineup) in enumerate(hands, 1)
        for turn, (moves, got) in enumerate(_turns(record))
        if lineup.players[moves[0].seat].person == person
    ]
    return tuple(turn for _, turn in takewhile(lambda each: each[0], reversed(own)))[::-1]


def _turns(record: Record) -> Iterator[tuple[tuple[Move, ...], Tile | None]]:
    """Each turn's moves, with the tile that it drew or took."""
    stock, moves = iter(record.stock), list[Move]()
    got = offered = None
    for move in record.moves:
        moves.append(move)
        if isinstance(move, Draw | Take):
            got = next(stock) if isinstance(move, Draw) else offered
        elif isinstance(move, Discard):
            yield tuple(moves), got
            moves, got, offered = [], None, move.tile
    if moves:
        yield tuple(moves), got


def _player(table: Table, number: int) -> Player:
    seat, dealt = table.room.seats[number], _dealt_to(table.room, number)
    assert seat
    if not dealt.person:
        return Player("bot", bot=seat.bot)
    turns = sum(_seat_on(table, turn) == number for turn in table.automatic_turns)
    if dealt.program:
        return Player("bot", dealt.name, None, PROGRAM, turns)
    bot = STAND_IN if seat.stand_in else seat.bot
    return Player("stand_in" if bot else "person", dealt.name, dealt.person, bot, turns)


def _dealt_to(room: Room, number: int) -> Seat:
    """A hand belongs to the person who was dealt it, even if they have left since."""
    seat, dealing = room.seats[number], room.dealing
    assert seat
    # Nobody can sit down in mid-hand, so a person who is there now was there at the deal.
    return seat if seat.person or not dealing or not dealing.seats else dealing.seats[number]


def _seat_on(table: Table, turn: int) -> int:
    assert table.hand
    return (table.hand.deal.dealer + 1 + turn) % len(SEATS)
