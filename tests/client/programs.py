"""Bots for `okey101 join` to seat, and a way to run one beside a test."""

import asyncio

from okey101.client.address import Address
from okey101.client.visit import play_match
from okey101.rules.moves import Discard, Draw
from okey101.tables.serving.tables import TABLES


class Plain:
    def move(self, view):
        return Discard(view.seat, view.rack[-1]) if view.board.phase == "play" else Draw(view.seat)


class Calling:
    """A bot whose move is a function's."""

    def __init__(self, move):
        self.move = move


class Notes(list):
    """The names of all that a `Listener` is told."""

    def __getattr__(self, name):
        return lambda *_: self.append(name)


def join(server, code, folder, move=None, name="Mine", seat=None, notes=None):
    """A task that gives the finished table and the bot's seat."""
    bot = Calling(move) if move else Plain()
    arguments = Address(server.url, code), lambda _: bot, name, seat, folder / "seats"
    return asyncio.create_task(asyncio.to_thread(play_match, *arguments, Notes() if notes is None else notes))


def table_at(server, code):
    return server.app[TABLES].hub.feeds[code].live.state


async def hostless(guests, server, free=1, **settings):
    """A watcher at a lobby whose first seats are free and whose others have bots."""
    host = await guests.host(server, **settings)
    for seat in range(free, 4):
        await host.do("set_seat", seat=seat, bot="greedy")
    await host.do("leave")
    return host, host.room["code"]


async def seated_in(watcher, seat):
    await watcher.until(lambda: (sitter := watcher.room["seats"][seat]) and sitter["bot"] == "program")
