"""Tables in an exact position, written straight into a server's database."""

import time

from msgspec.structs import replace

from okey101.live.tokens import identify, new_code, new_token
from okey101.rules.hand import play_all, start
from okey101.server.live import listing_of
from okey101.storage import journal
from okey101.storage.engine import open_engine
from okey101.tables.kind import TABLE
from okey101.tables.playing import advance
from okey101.tables.settings import Settings
from okey101.tables.state import Room, Seat, Table


def staged_table(hand, names=("Oyuncu", None, None, None), settings=None, code="STAGED", now=0.0):
    """The table and each seat's token. A name of None is a bot. The hand may be over."""
    board = hand.board
    tokens = [name and new_token() for name in names]
    seats = tuple(
        Seat(person=identify(token), name=name, away_since=now) if name else Seat(bot="greedy")
        for name, token in zip(names, tokens, strict=True)
    )
    settings = replace(settings or Settings(), rules=board.rules, teams=board.teams)
    host = next(seat for seat, name in enumerate(names) if name)
    room = Room(code=code, created=now, settings=settings, seats=seats, host=host, status="playing")
    if board.over:
        before = play_all(start(hand.deal, board.rules, board.teams), board.moves[:-1])
        return advance(Table(room, before), board.moves[-1:], now), tokens
    return Table(room, hand, 1, now, now), tokens


def store(server, table):
    engine = open_engine(server.database)
    with engine.begin() as connection:
        assert journal.create(
            connection, table.room.code, TABLE.name, TABLE.snapshot(table), listing_of(TABLE, table)
        )
    engine.dispose()


def stage(server, hand, names=("Oyuncu", None, None, None), settings=None):
    """Gives (code, tokens). The hand must follow from its deal and its moves. It has no seeds to verify."""
    table, tokens = staged_table(hand, names, settings, new_code(), time.time())
    store(server, table)
    return table.room.code, tokens
