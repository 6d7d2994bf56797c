"""An ended hand with every rack open, position by position, and the coach's verdicts drawn on it."""

from collections.abc import Mapping
from functools import cache, partial
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import astuple, replace

from okey101.analysis.review_types import Decision, Review
from okey101.live.commands import SeatNumber
from okey101.notation.record import Record
from okey101.rules.board import Board
from okey101.rules.hand import Hand, play, play_all, score, start
from okey101.rules.melds import judge
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import OpeningKind, Score
from okey101.rules.tiles import Tile, without
from okey101.tables.lineups import is_same, moves_made_for_people
from okey101.tables.messages import BoardView, Summary
from okey101.tables.state import Room
from okey101.tables.views import board_view


class ReviewRequest(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/tables/CODE/reviews`. Hands count from 1."""

    hand: int
    seat: SeatNumber


class SortedRack(Struct):
    """A rack as its player would hold it: in pairs if they went on to open so, else in its best melds."""

    melds: tuple[tuple[Tile, ...], ...]
    loose: tuple[Tile, ...]
    kind: OpeningKind
    worth: int
    """Points for `melds`, a count for `pairs`."""
    needed: int
    """The worth that would open."""


class Position(Struct):
    racks: tuple[SortedRack, ...]
    board: BoardView
    next_draw: Tile | None
    offered: Tile | None
    """The discard that the seat on turn could take."""


class Walkthrough(Struct):
    table: Summary
    moves: tuple[Move, ...]
    positions: tuple[Position, ...]
    """The one before each move, and the last."""
    scores: tuple[Score, ...]


class Verdict(Struct):
    decision: Decision
    better: BoardView | None
    """After the decision's `best` moves, where they are not the ones played."""
    stand_in: bool
    """A stand-in or a timeout played this turn, so it is no decision of the person's."""
    hinted: bool = False
    """A hint was asked for in this turn, so the decision has no `praise`."""
    needed: tuple[int, ...] = ()
    """With `better`: each rack's `needed` on that board."""
    to_win: BoardView | None = None
    """After the moves of the decision's `for_match`, where they are neither the played nor the best."""


class Split(Struct):
    """`deal + luck + skill == score`, as in a `Review`."""

    score: int
    deal: int
    luck: int
    skill: int
    stand_in: int
    """The part of `skill` that was lost in turns played for the person."""


class Coaching(Struct):
    """What the coach has said so far about one seat, seen from one hand."""

    verdicts: tuple[Verdict, ...] | None
    """Null until this hand is reviewed."""
    hands: tuple[Split | None, ...]
    """Every ended hand; null where the review has yet to come."""
    match: Split | None
    """The sum of those that this hand's player played, once all are there."""
    reasons_to_come: bool = False
    """This hand was reviewed before the coach gave reasons, and they are being added."""


def ended_hand(room: Room, hand: int) -> Record:
    """Only a hand that has ended has a record, so nothing that starts here can show a hidden tile."""
    if not 1 <= hand <= len(room.records):
        raise Refusal("hand_not_ended", hand=hand)
    return room.records[hand - 1]


def walkthrough(table: Summary, record: Record) -> Walkthrough:
    """This loads the solver, so the server leaves it to a worker."""
    hands = _replayed(record)
    kinds = _opening_kinds(hands[-1])
    sort = cache(partial(_sorted_rack, hands[0].board))

    def position(hand: Hand) -> Position:
        board = hand.board
        racks = (sort(hand.racks[seat], kind, board.minimum(seat, kind)) for seat, kind in enumerate(kinds))
        return Position(tuple(racks), board_view(board), next(iter(hand.stock), None), board.offered)

    return Walkthrough(table, record.moves, tuple(map(position, hands)), score(hands[-1]))


def coaching(room: Room, hand: int, seat: int, reviews: Mapping[int, Review]) -> Coaching:
    """`reviews` are the seat's, by hand."""
    record, verdicts = ended_hand(room, hand), None
    if hand in reviews:
        hands = _replayed(record)
        not_own = set(moves_made_for_people(record, room.lineups[hand - 1]))
        verdicts = tuple(
            _verdict(hands, each, each.move in not_own, (hand, hands[each.move].board.turn) in room.hinted)
            for each in reviews[hand].decisions
        )
    splits = tuple(_split(room, number, reviews.get(number)) for number in range(1, len(room.records) + 1))
    players = [lineup.players[seat] for lineup in room.lineups]
    own = [
        split
        for split, each in zip(splits, players, strict=True)
        if split and is_same(each, players[hand - 1])
    ]
    match = Split(*map(sum, zip(*map(astuple, own), strict=True))) if all(splits) else None
    return Coaching(verdicts, splits, match)


def _replayed(record: Record) -> list[Hand]:
    return list(accumulate(record.moves, play, initial=start(record.deal, record.rules, record.teams)))


def _opening_kinds(ended: Hand) -> list[OpeningKind]:
    return [opening.kind if opening else "melds" for opening in ended.board.openings]


def _sorted_rack(board: Board, rack: tuple[Tile, ...], kind: OpeningKind, needed: int) -> SortedRack:
    from okey101 import solver

    okey, rules = board.okey, board.rules
    if kind == "pairs":
        melds = solver.best_pairs(rack, okey, keep_discard=False)
        worth = len(melds)
    else:
        melds = solver.best_melds(rack, okey, rules, keep_discard=False)
        worth = sum(judge(meld.kind, meld.tiles, 0, okey, rules).value for meld in melds)
    loose = without(rack, [tile for meld in melds for tile in meld.tiles])
    return SortedRack(tuple(meld.tiles for meld in melds), loose, kind, worth, needed)


def _verdict(hands: list[Hand], decision: Decision, stand_in: bool, hinted: bool) -> Verdict:
    if stand_in or hinted:
        decision = replace(decision, praise=None)
    advice, to_win = decision.for_match, None
    if advice and advice.moves not in (decision.played, decision.best):
        to_win = board_view(play_all(hands[decision.move], advice.moves).board)
    if decision.best == decision.played:
        return Verdict(decision, None, stand_in, hinted, to_win=to_win)
    board = play_all(hands[decision.move], decision.best).board
    needed = tuple(board.minimum(seat, kind) for seat, kind in enumerate(_opening_kinds(hands[-1])))
    return Verdict(decision, board_view(board), stand_in, hinted, needed, to_win)


def _split(room: Room, hand: int, review: Review | None) -> Split | None:
    if review is None:
        return None
    not_own = set(moves_made_for_people(room.records[hand - 1], room.lineups[hand - 1]))
    lost = round(sum(each.loss for each in review.decisions if each.move in not_own))
    return Split(review.score, review.deal, review.luck, review.skill, lost)
