"""Moves at a table, and the way from one hand to the next."""

from collections.abc import Sequence

from msgspec.structs import replace

from okey101.notation.record import Fairness, record_of
from okey101.rules import hand as hands
from okey101.rules.hand import Hand
from okey101.rules.moves import Discard, Move, TableMove
from okey101.rules.refusal import Refusal
from okey101.tables import claims, seeds
from okey101.tables.lineups import lineup_of
from okey101.tables.practice import check_try_goes_on, first_own_move
from okey101.tables.state import Room, Table, with_seat


def hand_in_play(table: Table) -> Hand:
    if table.room.status != "playing" or table.hand is None:
        raise Refusal("no_hand_in_play")
    return table.hand


def play(table: Table, seat: int, step: int, moves: Sequence[Move], now: float) -> Table:
    """A person's own move."""
    _check_turn(table, seat, step)
    # A draw in a list that is then refused would let the refusal's code betray the stock's top tile.
    if len(moves) > 1 and not all(isinstance(move, TableMove) for move in moves):
        raise Refusal("one_move_at_a_time")
    return advance(resume(table, seat, now), moves, now)


def advance(table: Table, moves: Sequence[Move], now: float, automatic: bool = False) -> Table:
    """Moves for the seat on turn, `automatic` unless its person made them. Events replay through this."""
    before = hand_in_play(table)
    hand, turn = hands.play_all(before, moves), before.board.turn
    automatic_turns = table.automatic_turns
    if automatic and turn not in automatic_turns:
        automatic_turns = (*automatic_turns, turn)
    if hand.board.turn == turn and not hand.board.over:
        return replace(table, hand=hand, step=table.step + 1, moved_at=now, automatic_turns=automatic_turns)
    table = Table(table.room, hand, table.step + 1, now, now, False, automatic_turns)
    return _scored(table, hand) if hand.board.over else table


def take_back(table: Table, seat: int, step: int) -> Table:
    hand = hands.take_back(_check_turn(table, seat, step), since=first_own_move(table))
    return replace(table, hand=hand, step=table.step + 1)


def resume(table: Table, seat: int, now: float) -> Table:
    """The person is back. If a bot was in the middle of their turn, they get a whole clock for the rest."""
    sitting = table.room.seats[seat]
    if not sitting or not (sitting.stand_in or sitting.timeouts) or seat in table.room.abandoned:
        return table
    if (
        sitting.stand_in
        and table.hand
        and table.room.status == "playing"
        and table.hand.board.on_turn == seat
    ):
        table = replace(table, waiting_since=now, timed_out=False, called_at=None)
    return with_seat(table, seat, stand_in=False, timeouts=0)


def ready(table: Table, seat: int, hand: int, now: float) -> Table:
    room = table.room
    if room.status != "scored" or room.hand_number != hand:
        return table
    if not room.policy.matched and not any(person.ready for person in room.people.values()):
        table = replace(table, waiting_since=now)
    table = with_seat(resume(table, seat, now), seat, ready=True)
    people = (table.room.humans or table.room.people).values()
    awaited = any(person.nodes and not person.ready and not person.stand_in for person in people)
    return table if awaited else seeds.begin(table, now)


def _check_turn(table: Table, seat: int, step: int) -> Hand:
    if step != table.step:
        raise Refusal("stale")
    check_try_goes_on(table)
    hand = hand_in_play(table)
    if hand.board.on_turn != seat:
        raise Refusal("not_your_turn")
    if seat in table.room.abandoned:
        raise Refusal("left_the_match")
    return hand


def _scored(table: Table, hand: Hand) -> Table:
    room = table.room
    fairness = Fairness(room.dealing.shares, dealer_by_lot=not room.records) if room.dealing else None
    records = (*room.records, record_of(hand, fairness))
    out_of_time = room.policy.ends_at is not None and table.moved_at >= room.policy.ends_at
    status = "finished" if len(records) == room.settings.hands or out_of_time else "scored"
    lineups, fines = (*room.lineups, lineup_of(table)), (*room.fines, hand.board.fines)
    room = replace(room, records=records, lineups=lineups, fines=fines)
    if status == "finished" and room.policy.matched:
        room = replace(room, abandoned=tuple(seat for seat in room.people if _has_abandoned(room, seat)))
    table = replace(table, room=replace(room, status=status), scores=hands.score(hand))
    return claims.keep_promises(table, table.moved_at)


def _has_abandoned(room: Room, seat: int) -> bool:
    """A stand-in has their seat at the end, or most of their turns were played for them."""
    turns = missed = 0
    for record, lineup in zip(room.records, room.lineups, strict=True):
        if lineup.players[seat].person:
            turns += sum(isinstance(move, Discard) and move.seat == seat for move in record.moves)
            missed += lineup.players[seat].stand_in_turns
    sitting = room.people[seat]
    return sitting.person not in room.latecomers and (sitting.stand_in or missed > turns / 2)
