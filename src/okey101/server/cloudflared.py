"""Runs Cloudflare's `cloudflared` for a quick tunnel, and reads what it prints."""

import asyncio
import os
import re
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=[\s|\"]|$)")
"""Its errors name `api.trycloudflare.com`, where it asks for a tunnel."""
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_STOP_SECONDS = 5


@asynccontextmanager
async def running(program: str, target: str) -> AsyncIterator[Process]:
    """A tunnel to the origin `target`, for as long as the block runs."""
    # The user's own configuration could send the tunnel elsewhere, and an update would restart it.
    command = program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", target
    # In a group of its own it gets no Ctrl+C, so the server does not take its end for a failure.
    own_group = 0
    if sys.platform == "win32":
        own_group = subprocess.CREATE_NEW_PROCESS_GROUP
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "okey101.server.tether", *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=own_group,
    )
    try:
        yield process
    finally:
        assert process.stdin
        process.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.communicate(), _STOP_SECONDS)


async def lines(process: Process) -> AsyncIterator[str]:
    """All that it prints. Someone must read on to the end, or its pipe fills and it stalls."""
    assert process.stdout
    while not process.stdout.at_eof():
        with suppress(ValueError):  # An overlong line, which is dropped.
            if line := (await process.stdout.readline()).decode(errors="replace").strip():
                yield line


def link_in(line: str) -> str | None:
    """
    >>> link_in("2024-07-22T19:42:37Z INF |  https://four-random-words-here.trycloudflare.com    |")
    'https://four-random-words-here.trycloudflare.com'
    >>> link_in('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    """
    found = _LINK.search(line)
    return found[0] if found else None


def says_connected(line: str) -> bool:
    return bool(_CONNECTED.search(line))


def is_complaint(line: str) -> bool:
    """It always complains of the empty configuration that it is given, which does no harm."""
    return " INF " not in line and "was empty" not in line
