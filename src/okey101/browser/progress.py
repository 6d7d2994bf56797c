"""On the static site."""

from okey101.browser.rows import Store
from okey101.rules.refusal import Refusal


async def answer(store: Store, parts: list[str], body: str | None, now: float) -> object:
    raise Refusal("needs_server")
