"""The `Store` of `web/engine/store.js`, whose errors become refusals."""

from collections.abc import Awaitable, Callable
from typing import Any

from okey101.rules.refusal import Refusal


class IndexedDb:
    def __init__(self, module: Any) -> None:
        self.read, self.write = _refusing(module.readRow), _refusing(module.writeRow)
        self.table_versions = _refusing(module.tableVersions)
        self.read_note, self.write_note = _refusing(module.readNote), _refusing(module.writeNote)


def _refusing(function: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    async def call(*arguments: str) -> Any:
        try:
            return await function(*arguments)
        except Exception as error:
            raise Refusal("device_is_full" if "device_is_full" in str(error) else "device_refuses") from None

    return call
