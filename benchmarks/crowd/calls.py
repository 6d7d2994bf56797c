"""A player's HTTP request, sent again until some node answers it."""

import asyncio
import random
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

import aiohttp
from msgspec import Struct, json

T = TypeVar("T")

_RETRY_SECONDS = 0.5


def signed(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


async def call(
    session: aiohttp.ClientSession,
    nodes: Sequence[str],
    path: str,
    answer: type[T],
    body: Struct | None = None,
    key: str | None = None,
) -> T:
    """A POST if it has a body. Any refusal but a pause of the database ends the run."""
    method, data = ("GET", None) if body is None else ("POST", json.encode(body))
    while True:
        url = random.choice(nodes) + path
        with suppress(aiohttp.ClientError, OSError):
            async with session.request(method, url, data=data, headers=signed(key)) as response:
                if response.ok:
                    return json.decode(await response.read(), type=answer)
                if response.status != 503:
                    raise RuntimeError(f"{method} {path} was refused: {await response.text()}")
        await asyncio.sleep(_RETRY_SECONDS)
