"""The tokens of the seats that this computer's bots hold, so that one that is started again gets its seat.

Each is in the name of an empty file, which is locked while its bot runs. A second copy of the bot finds it
locked, and so takes a seat of its own.
"""

import hashlib
import sqlite3
from contextlib import suppress
from pathlib import Path

from okey101.client.address import Address
from okey101.live.tokens import new_token
from okey101.rules.refusal import Refusal


class KeptToken:
    def __init__(self, folder: Path, address: Address, name: str) -> None:
        key = hashlib.sha256(f"{address} {name}".encode(errors="replace")).hexdigest()[:16]
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            earlier = sorted(folder.glob(f"{key}.*"))
            for path in (*earlier, folder / f"{key}.{new_token()}"):
                if lock := _locked(path):
                    self._path, self._lock, self.token = path, lock, path.suffix[1:]
                    self.is_needed = path in earlier
                    """Whether a table may know the token. If not, `close` forgets it."""
                    return
            raise OSError("it cannot be locked")
        except (OSError, sqlite3.Error) as error:
            raise Refusal("cannot_write_file", name=str(folder), cause=str(error)) from None

    def close(self) -> None:
        self._lock.close()
        if not self.is_needed:
            with suppress(OSError):
                self._path.unlink()


def _locked(path: Path) -> sqlite3.Connection | None:
    """SQLite's lock works on every system, and ends with the process however that ends."""
    lock = sqlite3.connect(path, timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        return None
    return lock
