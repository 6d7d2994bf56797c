"""Numba's cache of machine code, made to survive damaged files and a full disk.

Numba's own raises an error at every start once a file is cut short, and runs damaged code unchecked. It has
no public way to change that, so this is the one module that reaches into its classes.
"""

import pickle
import zlib
from contextlib import suppress
from typing import Any

import numba
from numba.core import caching, serialize


def keep_on_disk(dispatcher: Any) -> None:
    """Does for a compiled function what `cache=True` would."""
    with suppress(RuntimeError):  # Neither the package's folder nor the user's cache can be written.
        dispatcher._cache = _Cache(dispatcher.py_func)


def is_on_disk(dispatcher: Any) -> bool:
    """Whether its code has been read from the cache, or written there."""
    return isinstance(dispatcher._cache, _Cache) and dispatcher._cache.is_on_disk


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """What cannot be read is compiled again, and what cannot be written is kept in memory alone."""

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file: Any = _CheckedFiles(self._cache_file)
        self.is_on_disk = False

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            code = super().load_overload(signature, context)
        except Exception:  # Unpickling damaged bytes can raise anything.
            with suppress(OSError):
                self.flush()  # Saving reads the index first, so a damaged one has to go.
            return None
        self.is_on_disk = code is not None
        return code

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # Not only OSError: on a full disk, a damaged index is still there.
            super().save_overload(signature, compiled)
            self.is_on_disk = True


class _CheckedFiles:
    """Stores code with a checksum, and with what it was compiled for.

    The index is written before the code. If the second write fails, it names a file that holds other code.
    """

    def __init__(self, files: Any) -> None:
        self._files = files

    def save(self, key: Any, code: Any) -> None:
        data = serialize.dumps((numba.__version__, key, code))
        self._files.save(key, (zlib.crc32(data), data))

    def load(self, key: Any) -> Any:
        checksum, data = self._files.load(key) or (None, b"")
        if checksum != zlib.crc32(data):
            return None
        version, its_key, code = pickle.loads(data)
        return code if (version, its_key) == (numba.__version__, key) else None

    def flush(self) -> None:
        self._files.flush()
