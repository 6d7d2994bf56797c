"""On the static site."""

from okey101.rules.refusal import Refusal
from okey101.tables.state import Table


def table_from(body: str, code: str, now: float) -> Table:
    raise Refusal("needs_server")
