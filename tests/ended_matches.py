"""Matches that bots have played, written straight into a server's database."""

import time
from itertools import count

from msgspec.structs import replace

from okey101.bots import make_bot
from okey101.dealing.shuffle import deal_from
from okey101.live.tokens import new_code
from okey101.notation.record import record_of
from okey101.rules.hand import play, start, view
from okey101.rules.moves import Discard
from okey101.rules.options import DEFAULT
from okey101.tables.settings import Settings
from tests.staged_tables import staged_table, store


def dealt(seed, rules=DEFAULT, teams=False):
    return start(deal_from(str(seed).encode()), rules, teams)


def played_out(hand):
    bot = make_bot("greedy")
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
    return hand


def with_okey_thrown_away():
    """An ended hand whose first move is a blunder: seat 0 discards an okey."""
    hand = next(h for h in map(dealt, count()) if h.board.on_turn == 0 and h.board.okey in h.racks[0])
    return played_out(play(hand, Discard(0, hand.board.okey)))


def stage_match(
    server, hands, names=("Oyuncu", None, None, None), length=None, fairness=None, with_board=True
):
    """Gives (code, tokens). The last of the hands may still be in play."""
    settings = Settings(hands=length or len(hands))
    table, tokens = staged_table(hands[-1], names, settings, new_code(), time.time())
    records = tuple(record_of(hand, fairness) for hand in hands if hand.board.over)
    status = "finished" if len(records) == settings.hands else table.room.status
    if not with_board:
        table = replace(table, hand=None, scores=())
    store(server, replace(table, room=replace(table.room, records=records, status=status)))
    return table.room.code, tokens
