"""The public link of `--share`. Whatever becomes of it, the rest of the server goes on."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable
from typing import Literal, TypeVar

from okey101.rules.refusal import Refusal
from okey101.server import cloudflared
from okey101.server.addresses import http_origin
from okey101.server.config import Config
from okey101.server.entrances import Entrances
from okey101.server.listener import listen

T = TypeVar("T")

PATIENCE_SECONDS = 45.0
"""For the link, and then as long again for the connection."""

TunnelState = Literal["starting", "open", "failed"]
News = Literal["missing", "starting", "open", "unconnected", "failed"]
Tell = Callable[[News, str], None]
"""The text is the link for `open`, and the cause for `unconnected` and `failed`."""


class Tunnel:
    def __init__(self, config: Config, entrances: Entrances) -> None:
        self._entrances = entrances
        self._complaint = ""
        self.state: TunnelState | None = "starting" if config.share else None
        self.origin: str | None = None
        self.tell: Tell = lambda _news, _text: None

    async def run(self) -> None:
        """Until it fails or is cancelled."""
        try:
            if program := shutil.which("cloudflared"):
                self.tell("starting", "")
                self.tell("failed", await self._run_to_its_end(program))
            else:
                self.tell("missing", "")
        finally:
            self.state, self.origin = "failed", None

    async def _run_to_its_end(self, program: str) -> str:
        """Gives the cause of the end."""
        try:
            # Only cloudflared is told of this port, so what comes in by it has Cloudflare's headers.
            listener = listen(Config(host="127.0.0.1", port=0))
            await self._entrances.add(listener, "tunnel")
            async with cloudflared.running(program, http_origin(*listener.getsockname())) as process:
                await self._follow(process)
                code = await process.wait()
                return self._complaint or f"exit code {code}"
        except TimeoutError:
            return self._complaint or f"no link in {PATIENCE_SECONDS:g} s"
        except (OSError, Refusal) as error:
            return str(error)

    async def _follow(self, process: asyncio.subprocess.Process) -> None:
        lines = cloudflared.lines(process)
        async with asyncio.timeout(PATIENCE_SECONDS):
            link = await self._read_until(lines, cloudflared.link_in)
        if link is None:
            return
        self.state, self.origin = "open", link
        self.tell("open", link)
        warning = asyncio.get_running_loop().call_later(
            PATIENCE_SECONDS, lambda: self.tell("unconnected", self._complaint or "no connection")
        )
        try:
            if await self._read_until(lines, cloudflared.says_connected):
                self._complaint = ""
        finally:
            warning.cancel()
        # From here on its complaints may name players' requests, so none is kept.
        async for _ in lines:
            pass

    async def _read_until(self, lines: AsyncIterator[str], find: Callable[[str], T]) -> T | None:
        """The first thing that `find` finds in a line; None if the output ends before."""
        async for line in lines:
            if found := find(line):
                return found
            if cloudflared.is_complaint(line):
                self._complaint = line[:300]
        return None
