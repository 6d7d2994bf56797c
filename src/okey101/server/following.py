"""Keeps this node's live things level with what other nodes store."""

import asyncio
from collections.abc import Collection, Iterable
from typing import Any

from okey101.server.background import Background
from okey101.server.hub import Hub
from okey101.storage import history
from okey101.storage.database import Database
from okey101.storage.wakeups import News

POLL_SECONDS = 1.0
SQLITE_TABLES_A_SECOND = 100
"""A second process on one SQLite file is rare, and must not cost a busy first one much."""


class Following:
    def __init__(self, database: Database, hubs: Collection[Hub[Any]], background: Background) -> None:
        self._database, self._hubs, self._background = database, hubs, background

    def start(self) -> None:
        self._database.listen(self._hear)
        self._background.every(POLL_SECONDS, self._poll)

    async def _poll(self) -> None:
        """Finds what no wake-up told of: its sender died, the listener was cut off, or this is SQLite."""
        known = {code: feed.live.version for hub in self._hubs for code, feed in hub.feeds.items()}
        if known:
            self._hear(await self._database.read(history.newer_than, known))
        if not self._database.has_wakeups:
            await asyncio.sleep(len(known) / SQLITE_TABLES_A_SECOND)

    def _hear(self, all_news: Iterable[News]) -> None:
        for news in all_news:
            for hub in self._hubs:
                if (live := hub.cache.get(news.code)) and not hub.hear(live, news):
                    self._background.start(hub.refresh(live))
