"""A match of three hands, in whose last only a finish with the okey can give seat 0 a share of first place.

The okey is yellow 3. Seat 2 leads by 606, which is just what a doubled hand makes up if it does not open.
Seat 1 is down to one tile, so waiting for that finish costs points.
"""

from okey101.notation.so_far import MatchSoFar
from okey101.rules.hand import Deal, play, play_all, start
from okey101.rules.moves import Add, Discard, Draw, Lay
from okey101.rules.tiles import FULL_SET, without
from tests.positions import ALL_BUT_ONE, INDICATOR, Game, meld, tiles

SO_FAR = MatchSoFar((606, 606, 0, 606), 0)
OPENING = "red 7-9 | red 10-12 | blue 7-9 | blue 10-12 | black 6-8 | black 9-12"
RIVALS_OPENING = "red 3-5 | red 7-11 | blue 3-5 | blue 7-12 | black 8-10"
FINISH = (Add(0, "yellow3", 0, "low"), Discard(0, "yellow9"))
GAMBLE = (Discard(0, "yellow9"),)


def _dealt(starter, *first_racks, stock=""):
    """The racks are given from the starter's on."""
    named, top = sum(map(tiles, first_racks), ()), tiles(stock)
    order = (*named, *without(FULL_SET, [INDICATOR, *named, *top]))
    racks = order[:22], order[22:43], order[43:64], order[64:85]
    return start(Deal((starter - 1) % 4, INDICATOR, racks[-starter:] + racks[:-starter], top + order[85:]))


def _lay(seat, melds):
    return Lay(seat, tuple(map(meld, melds.split("|"))))


def idle(hand, until_stock=0):
    """All draw, and discard a tile that is not fined. Seat 0 keeps its yellow 9 while it can."""
    while not hand.board.over:
        board = hand.board
        if board.phase == "draw":
            hand = play(hand, Draw(board.on_turn))
        if until_stock and hand.board.stock_size == until_stock:
            break
        free = [tile for tile in hand.racks[board.on_turn] if tile != board.okey and not board.fits(tile)]
        hand = play(hand, Discard(board.on_turn, min(free or [board.okey], key="yellow9".__eq__)))
    return hand


def earlier_hands():
    elden = play_all(_dealt(2, f"{ALL_BUT_ONE} | red 1"), [_lay(2, ALL_BUT_ONE), Discard(2, "red1")])
    return [elden, idle(_dealt(3, f"{ALL_BUT_ONE} | red 1"))]


def at_the_choice():
    """Seat 0 holds an okey and yellow 9, and has one more turn to come: it can `FINISH`, or `GAMBLE`."""
    draws = "yellow 1 1 4 4 5 5 6 6 7 7 8 8 10 10 11, red 13"
    hand = _dealt(0, f"{OPENING} | okey | yellow 9 12", f"{RIVALS_OPENING} | yellow 13", stock=draws)
    hand = play_all(hand, [_lay(0, OPENING), Discard(0, "yellow12"), Draw(1), _lay(1, RIVALS_OPENING)])
    return play(idle(hand, until_stock=4), Add(0, "red13", 1, "high"))


def whole_match(turn):
    return [*earlier_hands(), ended_by(turn)]


def in_the_lead():
    """Seat 0's view. It can finish and win, or lose one match in nine by waiting for the okey's finish."""
    runs = [f"{colour} {run}" for colour in ("red", "blue", "black") for run in ("2-4", "7-9", "10-12")]
    racks = "okey yellow 2", "yellow 1 1 12 12 13 13", "red 1 1 5 5 6 6", "blue 1 1 5 5 6 6"
    game = Game(
        *racks, table=" | ".join([*runs, "yellow 5-7", "yellow 8-10"]), opened={0: "melds", 1: "melds"}
    )
    return MatchSoFar((0, 160, 400, 400), 0).view(game.hand, 0)


def ended_by(turn):
    return idle(play_all(at_the_choice(), turn))
