"""A whole hand, hidden tiles included: from its deal, move by move, to its scores."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from okey101.rules.board import Board
from okey101.rules.match import standings
from okey101.rules.moves import Discard, Draw, Move, TableMove
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Ending, Finish, Score, score_ending
from okey101.rules.seats import SEATS, after, put
from okey101.rules.tiles import NAMES, ORDER, Tile, in_order, okey_of, points
from okey101.rules.turn import preview
from okey101.rules.view import View

RACK_SIZE = 21


class Deal(Struct, frozen=True, gc=False):
    """Where all 106 tiles start. The stock has the next draw first."""

    dealer: int
    indicator: Tile
    racks: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]


class Hand(Struct, frozen=True, gc=False):
    deal: Deal
    racks: tuple[tuple[Tile, ...], ...]
    board: Board

    @property
    def stock(self) -> tuple[Tile, ...]:
        return self.deal.stock[len(self.deal.stock) - self.board.stock_size :]


def start(deal: Deal, rules: Rules = DEFAULT, teams: bool = False) -> Hand:
    """The hand before its first move, or a `Refusal` if the deal is not one whole set."""
    _check(deal)
    sizes = tuple(len(rack) for rack in deal.racks)
    okey = okey_of(deal.indicator)
    board = Board(rules, teams, deal.dealer, deal.indicator, okey, after(deal.dealer), sizes, len(deal.stock))
    return Hand(deal, tuple(in_order(rack) for rack in deal.racks), board)


def view(hand: Hand, seat: int, totals: Sequence[int] | None = None, hands_left: int = 0) -> View:
    """What `seat` may see. In a match, `totals` are the four seats' scores in the hands before this one."""
    sides = () if totals is None else standings(totals, hand.board.teams)
    return View(seat, hand.racks[seat], hand.board, sides, hands_left)


def play(hand: Hand, move: Move) -> Hand:
    """The hand after the move, or a `Refusal`."""
    seen = preview(view(hand, hand.board.on_turn), move)
    rack = in_order((*seen.rack, hand.stock[0])) if isinstance(move, Draw) else seen.rack
    return Hand(hand.deal, put(hand.racks, move.seat, rack), seen.board)


def play_all(hand: Hand, moves: Iterable[Move]) -> Hand:
    for move in moves:
        hand = play(hand, move)
    return hand


def this_turn(board: Board) -> tuple[Move, ...]:
    """The moves made since the last discard."""
    first = len(board.moves)
    while first and not isinstance(board.moves[first - 1], Discard):
        first -= 1
    return board.moves[first:]


def can_take_back(board: Board, since: int = 0) -> bool:
    """Whether a table move was made in this turn, leaving out the hand's first `since` moves."""
    for move in reversed(board.moves[since:]):
        if isinstance(move, TableMove):
            return True
        if isinstance(move, Discard):
            break
    return False


def take_back(hand: Hand, since: int = 0) -> Hand:
    """The hand as if this turn's table moves had not been made. Its first `since` moves stay."""
    board = hand.board
    if not can_take_back(board, since):
        raise Refusal("nothing_to_take_back")
    first = max(len(board.moves) - len(this_turn(board)), since)
    kept = [move for move in board.moves[first:] if not isinstance(move, TableMove)]
    return play_all(start(hand.deal, board.rules, board.teams), [*board.moves[:first], *kept])


def score(hand: Hand) -> tuple[Score, ...]:
    """Each seat's score, with its parts."""
    board = hand.board
    if not board.over:
        raise Refusal("hand_not_over")
    seat, opening = board.on_turn, board.openings[board.on_turn]
    finish = None
    if opening and not hand.racks[seat]:
        finish = Finish(seat, board.piles[seat][-1] == board.okey, opening.turn == board.turn)
    opened = tuple(opening.kind if opening else None for opening in board.openings)
    left = tuple(tuple(sorted(points(tile, board.okey) for tile in rack)) for rack in hand.racks)
    return score_ending(Ending(opened, left, finish, board.fines), board.rules, board.teams)


def _check(deal: Deal) -> None:
    if deal.dealer not in SEATS:
        raise Refusal("bad_dealer", dealer=deal.dealer)
    okey_of(deal.indicator)
    if len(deal.racks) != len(SEATS):
        raise Refusal("bad_rack_count", have=len(deal.racks))
    for seat, rack in enumerate(deal.racks):
        need = RACK_SIZE + (seat == after(deal.dealer))
        if len(rack) != need:
            raise Refusal("bad_rack_size", seat=seat, have=len(rack), need=need)
    counts = Counter([deal.indicator, *deal.stock, *(tile for rack in deal.racks for tile in rack)])
    for tile in counts:
        if tile not in ORDER:
            raise Refusal("unknown_tile", name=tile)
    for tile in sorted(NAMES, key=lambda name: -counts[name]):
        if counts[tile] != 2:
            raise Refusal("bad_tile_count", tile=tile, have=counts[tile])
