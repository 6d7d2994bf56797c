"""Notes of the store, as JSON. They hold what can be made again, so a lost one is no error."""

from contextlib import suppress
from typing import TypeVar

from msgspec import DecodeError, json

from okey101.browser.rows import Store
from okey101.rules.refusal import Refusal

T = TypeVar("T")


async def read(store: Store, key: str, shape: type[T]) -> T | None:
    """None if there is none, or it is damaged."""
    text = await store.read_note(key)
    with suppress(DecodeError):
        return json.decode(text, type=shape) if text else None
    return None


async def write(store: Store, key: str, value: object) -> None:
    """On a full device it does nothing."""
    with suppress(Refusal):
        await store.write_note(key, json.encode(value).decode())
