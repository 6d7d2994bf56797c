"""Sends each new version of a live thing to its sockets on this node, each what it may see."""

from typing import Generic, NamedTuple, TypeVar

from okey101.live.kind import Kind
from okey101.server.live import Live
from okey101.server.sockets import Socket

S = TypeVar("S")


class Listener(NamedTuple):
    person: str
    wants_changes: bool


class Feed(Generic[S]):
    def __init__(self, kind: Kind[S], live: Live[S]) -> None:
        self.live = live
        self.listeners: dict[Socket, Listener] = {}
        self._view = kind.view(live.state, live.version)

    def send_whole(self, socket: Socket, now: float) -> None:
        socket.send_frame(self._view.whole(self.listeners[socket].person, now))

    def send_news(self, now: float) -> None:
        self._view.update(self.live.state, self.live.version, now)
        news = self._view.news
        for socket, (person, wants_changes) in self.listeners.items():
            socket.send_frame(news(person, wants_changes))
