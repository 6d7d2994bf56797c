"""Keeps this node's tables and pads abreast of what other nodes store."""

import asyncio
from collections.abc import Iterable
from typing import Any

from okey101.server.background import Background
from okey101.server.hub import Hub
from okey101.storage import journal
from okey101.storage.database import Database
from okey101.storage.engine import is_postgres
from okey101.storage.wakeups import News

POLL_SECONDS = 1.0
SQLITE_TABLES_A_SECOND = 100
"""A second process on one SQLite file is rare, and must not cost a busy first one much."""


class Following:
    def __init__(self, database: Database, hubs: Iterable[Hub[Any]], background: Background) -> None:
        self._database, self._hubs, self._background = database, tuple(hubs), background

    def start(self) -> None:
        self._database.listen(self._hear)
        self._background.every(POLL_SECONDS, self._poll)

    async def _poll(self) -> None:
        """Finds what no wake-up told of: its sender died, the listener was cut off, or this is SQLite."""
        known = {
            live.code: live.version for hub in self._hubs for live in hub.cache.values() if live.watchers
        }
        if known:
            self._hear(await self._database.read(journal.newer_than, known))
        if not is_postgres(self._database.engine):
            await asyncio.sleep(len(known) / SQLITE_TABLES_A_SECOND)

    def _hear(self, all_news: Iterable[News]) -> None:
        for news in all_news:
            for hub in self._hubs:
                if (live := hub.cache.get(news.code)) and live.version < news.version:
                    self._background.start(hub.hear(live, news))
