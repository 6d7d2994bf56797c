"""From a decision of an ended hand to the table at which it is tried again, and back."""

from typing import NamedTuple

from okey101.coach.walkthrough import ended_hand
from okey101.notation.so_far import MatchSoFar
from okey101.results.facts import Player
from okey101.retries.messages import DecisionAt, NewTry, Try
from okey101.rules.hand import Hand, play_all, start
from okey101.rules.moves import Discard, Draw, Move
from okey101.rules.refusal import Refusal
from okey101.rules.view import View
from okey101.tables.lineups import moves_made_for_people
from okey101.tables.policy import Practice
from okey101.tables.practice import practice_table
from okey101.tables.settings import PROGRAM
from okey101.tables.standings import match_before
from okey101.tables.state import Room, Seat, Table, with_seat

UNPLAYABLE = {
    "hand_cannot_be_replayed",
    "hand_not_ended",
    "no_such_decision",
    "table_damaged",
    "damaged_on_device",
}
"""Refusals after which a mistake is offered no more."""
_CAME_BACK, _PEOPLE = "back", "people"
"""Marks at the end of a try's name, which is `CODE/hand/move`."""


class Position(NamedTuple):
    hand: Hand
    """Before the decision."""
    played: tuple[Move, ...]
    """The moves that were made from there, up to a draw or a discard."""
    person: str | None
    """Whose decision it was. None for a bot's, and for a turn that was played for someone."""
    players: tuple[Player, ...]
    so_far: MatchSoFar

    @property
    def seat(self) -> int:
        return self.hand.board.on_turn

    @property
    def seen(self) -> View:
        return self.so_far.view(self.hand, self.seat)


def position_in(room: Room, at: DecisionAt) -> Position:
    if not room.policy.counts:
        raise Refusal("no_such_decision")
    record, lineup = ended_hand(room, at.hand), room.lineups[at.hand - 1]
    ends = [after for after, move in enumerate(record.moves, 1) if isinstance(move, Draw | Discard)]
    end_of = dict(zip([0, *ends], ends, strict=False))
    if at.move not in end_of:
        raise Refusal("no_such_decision")
    played = record.moves[at.move : end_of[at.move]]
    try:
        hand = play_all(start(record.deal, record.rules, record.teams), record.moves[: at.move])
        play_all(hand, played)
    except Refusal:
        # A rule has been tightened since.
        raise Refusal("hand_cannot_be_replayed") from None
    was_automatic = at.move in moves_made_for_people(record, lineup)
    person = None if was_automatic else lineup.players[played[0].seat].person
    return Position(hand, played, person, lineup.players, match_before(room, at.hand))


def retry_table(code: str, wanted: NewTry, position: Position, sitter: Seat, now: float) -> Table:
    """Bots keep their levels, and so their names. People become bots: a name here could not be erased."""
    seat, players = position.seat, position.players
    name = f"{wanted.code.upper()}/{wanted.hand}/{wanted.move}"
    if wanted.came_back:
        name += f"/{_CAME_BACK}"
    if any(player.person for number, player in enumerate(players) if number != seat):
        name += f"/{_PEOPLE}"
    table = practice_table(code, Practice("retry", name), position.hand, seat, sitter, "normal", now)
    for number, player in enumerate(players):
        if number != seat and player.bot not in (None, PROGRAM) and not player.person:
            table = with_seat(table, number, bot=player.bot)
    return table


def try_at(table: Table) -> Try:
    """What is known of a try before its verdict."""
    practice, hand = table.room.policy.practice, table.hand
    if practice is None or practice.kind != "retry" or hand is None:
        raise Refusal("no_such_table")
    code, number, move, *marks = practice.name.split("/")
    before = hand.board.moves[: practice.first_move]
    draws = sum(isinstance(each, Draw) for each in before)
    drawn = hand.deal.stock[draws - 1] if before and isinstance(before[-1], Draw) else None
    offered = before[-1].tile if before and isinstance(before[-1], Discard) else None
    return Try(
        DecisionAt(code, int(number), int(move)), _CAME_BACK in marks, drawn, offered, _PEOPLE in marks
    )


def as_source(wanted: NewTry) -> DecisionAt:
    return DecisionAt(wanted.code.upper(), wanted.hand, wanted.move)


def position_behind(table: Table, source: Room) -> Position:
    """The one that a try began from. A restored backup can bring another course of the source's match."""
    at, hand = try_at(table).source, table.hand
    position = position_in(source, at)
    if not hand or (hand.deal, hand.board.moves[: at.move]) != (
        position.hand.deal,
        position.hand.board.moves,
    ):
        raise Refusal("tried_hand_is_gone")
    return position
