"""Keeps each table's record of who is connected true to the sockets on this node."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from okey101.server.background import Background
from okey101.server.feed import Feed
from okey101.server.hub import Hub, Live
from okey101.server.nodes import BEAT_SECONDS, Nodes
from okey101.server.replies import refused
from okey101.server.sockets import Socket
from okey101.storage.engine import StorageError
from okey101.tables import presence
from okey101.tables.state import Table


class Attendance:
    def __init__(self, hub: Hub[Table], nodes: Nodes, background: Background) -> None:
        self._hub, self._nodes, self._background = hub, nodes, background
        self.feeds: dict[str, Feed] = {}
        self._unsettled: set[Live[Table]] = set()
        """Tables whose record could not be put right, because the database failed."""
        self._known_nodes: set[str] = set()
        self._paused: set[Socket] = set()

    @asynccontextmanager
    async def attend(self, live: Live[Table], socket: Socket, person: str) -> AsyncIterator[Feed]:
        """Send the socket the whole table, then every change, and count its person as present."""
        if live.code not in self.feeds:
            self.feeds[live.code] = Feed(live, self._check)
            live.watchers.append(self.feeds[live.code].send_news)
        feed = self.feeds[live.code]
        feed.people[socket] = person
        try:
            feed.send_whole(socket)
            await self.settle(live)
            yield feed
        finally:
            del feed.people[socket]
            if not feed.people:
                del self.feeds[live.code]
                live.watchers.remove(feed.send_news)
            self._background.start(self.settle(live))

    def marked(self, table: Table, now: float) -> Table:
        """The table with this node's sockets on record."""
        feed = self.feeds.get(table.room.code)
        return presence.connected(table, self._nodes.id, set(feed.people.values() if feed else ()), now)

    async def settle(self, live: Live[Table]) -> None:
        """Put this node's sockets on record, and take those of dead nodes off it."""
        self._unsettled.add(live)
        dead = await self._nodes.dead_among(presence.nodes_named(live.state.room))

        def settled(table: Table) -> Table:
            now = time.time()
            return self.marked(presence.without_nodes(table, dead, now), now)

        if settled(live.state) is not live.state:
            await self._hub.change(live, settled, self_guarding=True)
        self._unsettled.discard(live)

    async def beat(self) -> None:
        """A node without sockets is on no table's record, so it need not write to the database at all."""
        if not self.feeds and not self._unsettled:
            return
        try:
            await self._nodes.beat(time.time() - BEAT_SECONDS / 2)
        except StorageError as error:
            self._pause(error)
            raise
        self._carry_on()
        unsettled, self._unsettled = self._unsettled, set()
        for live in unsettled:
            self._background.start(self.settle(live))
        if self._known_nodes != self._nodes.beats.keys():
            self._known_nodes = set(self._nodes.beats)
            for feed in self.feeds.values():
                self._check(feed)

    def _pause(self, error: StorageError) -> None:
        """Those who are only waiting for a move must learn too why none comes."""
        for feed in self.feeds.values():
            for socket in feed.people.keys() - self._paused:
                self._paused.add(socket)
                socket.send(refused(error))

    def _carry_on(self) -> None:
        """A state is the sign that the pause is over."""
        if paused := self._paused:
            self._paused = set()
            for feed in self.feeds.values():
                for socket in feed.people.keys() & paused:
                    feed.send_whole(socket)

    def _check(self, feed: Feed) -> None:
        table = feed.live.state
        all_alive = presence.nodes_named(table.room) <= self._nodes.beats.keys()
        if not all_alive or self.marked(table, 0.0) is not table:
            self._background.start(self.settle(feed.live))
