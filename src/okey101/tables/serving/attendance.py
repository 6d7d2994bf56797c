"""Keeps each table's record of who is connected true to the sockets on this node."""

from weakref import WeakKeyDictionary

from okey101.server.hub import Hub
from okey101.server.live import Live
from okey101.server.nodes import BEAT_SECONDS
from okey101.server.replies import refused
from okey101.server.services import Services
from okey101.server.sockets import Socket
from okey101.storage.engine import StorageError
from okey101.tables import presence
from okey101.tables.presence import Arrival
from okey101.tables.state import Table


class Attendance:
    def __init__(self, services: Services, hub: Hub[Table]) -> None:
        self._hub, self._nodes, self._background = hub, services.nodes, services.background
        self._unsettled: set[Live[Table]] = set()
        """Tables whose record could not be put right, because the database failed."""
        self._known_deaths = 0
        self._paused: set[Socket] = set()
        self.arrivals: WeakKeyDictionary[Socket, Arrival] = WeakKeyDictionary()
        hub.on_change.append(self._changed)
        self._background.every(BEAT_SECONDS, self._beat)

    def marked(self, table: Table, now: float) -> Table:
        """The table with this node's sockets on record."""
        feed = self._hub.feeds.get(table.room.code)
        listeners = feed.listeners if feed else {}
        people = {listener.person: self.arrivals[socket] for socket, listener in listeners.items()}
        return presence.connected(table, self._nodes.id, people, now)

    async def settle(self, live: Live[Table]) -> None:
        """Put this node's sockets on record, and take those of dead nodes off it."""
        self._unsettled.add(live)
        dead = await self._nodes.dead_among(presence.nodes_named(live.state.room))

        def settled(table: Table, now: float) -> Table:
            return self.marked(presence.without_nodes(table, dead, now), now)

        if settled(live.state, 0.0) is not live.state:
            await self._hub.change(live, settled)
        self._unsettled.discard(live)

    async def _beat(self) -> None:
        """A node without sockets is on no table's record, so it need not write to the database at all."""
        if not self._hub.feeds and not self._unsettled:
            return
        try:
            await self._nodes.beat(self._hub.clock.now() - BEAT_SECONDS / 2)
        except StorageError as error:
            self._pause(error)
            raise
        self._carry_on()
        unsettled, self._unsettled = self._unsettled, set()
        for live in unsettled:
            self._background.start(self.settle(live))
        if self._known_deaths != self._nodes.deaths:
            self._known_deaths = self._nodes.deaths
            for feed in self._hub.feeds.values():
                self._check(feed.live)

    def _pause(self, error: StorageError) -> None:
        """Those who are only waiting for a move must learn too why none comes."""
        for feed in self._hub.feeds.values():
            for socket in feed.listeners.keys() - self._paused:
                self._paused.add(socket)
                socket.send(refused(error))

    def _carry_on(self) -> None:
        """A whole state is the sign that the pause is over."""
        if paused := self._paused:
            self._paused = set()
            for feed in self._hub.feeds.values():
                for socket in feed.listeners.keys() & paused:
                    feed.send_whole(socket, self._hub.clock.now())

    def _changed(self, live: Live[Table], old: Table) -> None:
        room = live.state.room
        people_changed = old.room.seats is not room.seats or old.room.visitors is not room.visitors
        if people_changed and live.code in self._hub.feeds:
            self._check(live)

    def _check(self, live: Live[Table]) -> None:
        table = live.state
        all_alive = presence.nodes_named(table.room) <= self._nodes.beats.keys()
        if not all_alive or self.marked(table, 0.0) is not table:
            self._background.start(self.settle(live))
