"""On the static site."""

from okey101.browser.rows import Store
from okey101.rules.refusal import Refusal
from okey101.tables.state import Table


async def answer(store: Store, parts: list[str], body: str | None, now: float) -> object:
    raise Refusal("needs_server")


def table_from(body: str, code: str, now: float) -> Table:
    raise Refusal("needs_server")
