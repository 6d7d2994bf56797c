"""One deal of the arena, played twice. All of it follows from the contest's seed and the deal's number."""

import random
import sys
import time
from contextlib import redirect_stdout
from hashlib import shake_256

from msgspec import Struct
from msgspec.structs import replace

from okey101.analysis.arena_bots import BotFactory, describe_error, well_formed
from okey101.bots import Bot
from okey101.dealing.shuffle import deal_from
from okey101.notation.record import Record, record_of
from okey101.rules.hand import Hand, play, score, start, view
from okey101.rules.moves import Discard
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.seats import SEATS, partner


class Contest(Struct, frozen=True):
    a: BotFactory
    b: BotFactory
    seed: int
    rules: Rules
    teams: bool


class Outcome(Struct, frozen=True):
    """How one hand went for one seat."""

    score: int
    opened: bool
    finished: bool
    fined: bool
    moves: int
    turns: int
    seconds: float


class Duel(Struct, frozen=True):
    """`a` and `b` are the outcomes in `seats`, first with A in them and then with B."""

    seats: tuple[int, ...]
    a: tuple[Outcome, ...]
    b: tuple[Outcome, ...]
    record_a: Record
    record_b: Record


class Failure(Struct, frozen=True):
    """A hand that a bot broke off. If it did so by an illegal move, the record ends with that move."""

    seats_of_a: tuple[int, ...]
    seat: int
    refusal: Refusal
    record: Record
    move: int


def play_duel(contest: Contest, number: int) -> Duel | Failure:
    """A moves one seat on with each deal, so that every four deals it has had each place at the table."""
    dealer, seat = divmod(number % len(SEATS) ** 2, len(SEATS))
    seats = tuple(other for other in SEATS if other in (seat, partner(seat, contest.teams)))
    label = f"okey101 arena {contest.seed} {number}"
    hand = start(deal_from(label.encode(), dealer), contest.rules, contest.teams)
    games = []
    # What a bot prints must not get into the command's own output.
    with redirect_stdout(sys.stderr):
        for seats_of_a in (seats, ()):
            game = _play_out(hand, contest, seats_of_a, label)
            if isinstance(game, Failure):
                return game
            games.append(game)
    a, b = (tuple(_outcome(end, seat, seconds[seat]) for seat in seats) for end, seconds in games)
    return Duel(seats, a, b, *(record_of(end) for end, _ in games))


def _play_out(
    hand: Hand, contest: Contest, seats_of_a: tuple[int, ...], label: str
) -> tuple[Hand, list[float]] | Failure:
    # A user's bot that draws on the shared generator then repeats too.
    random.seed(_bot_seed(label, "shared"))
    bots: dict[int, Bot] = {}
    seconds = [0.0] * len(SEATS)
    while not hand.board.over:
        seat, index = hand.board.on_turn, len(hand.board.moves)
        try:
            if seat not in bots:
                bots[seat] = (contest.a if seat in seats_of_a else contest.b)(_bot_seed(label, seat))
            began = time.process_time()
            answer = bots[seat].move(view(hand, seat))
            seconds[seat] += time.process_time() - began
        except (Exception, SystemExit) as error:
            refusal = Refusal("bot_raised", error=describe_error(error))
            return Failure(seats_of_a, seat, refusal, record_of(hand), index)
        if (move := well_formed(answer)) is None:
            return Failure(seats_of_a, seat, Refusal("not_a_move", word=repr(answer)), record_of(hand), index)
        try:
            hand = play(hand, move)
        except Refusal as refusal:
            record = replace(record_of(hand), moves=(*hand.board.moves, move))
            return Failure(seats_of_a, seat, refusal, record, index)
    return hand, seconds


def _bot_seed(label: str, owner: int | str) -> int:
    """Hashed, so that a bot cannot work the deal out from its seed."""
    return int.from_bytes(shake_256(f"bot {owner} of {label}".encode()).digest(4))


def _outcome(hand: Hand, seat: int, seconds: float) -> Outcome:
    result = score(hand)[seat]
    moves = [move for move in hand.board.moves if move.seat == seat]
    return Outcome(
        score=result.total,
        opened=hand.board.openings[seat] is not None,
        finished=result.kind == "finished",
        fined=any(fine.points > 0 for fine in result.fines),
        moves=len(moves),
        turns=sum(isinstance(move, Discard) for move in moves),
        seconds=seconds,
    )
