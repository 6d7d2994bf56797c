"""How kernels are compiled and cached.

Kernels allocate nothing: their tables and working space are NumPy records, which travel as one pointer.
So they need no reference counting, which would cost more than many of them do.
"""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

from okey101.solver.code_cache import keep_on_disk

Function = TypeVar("Function", bound=Callable[..., Any])
Record: TypeAlias = Any
"""A NumPy record. Its fields are attributes in a kernel and keys in Python."""

_PACKAGE = Path(__file__).parents[1]
_jit: Any = numba.njit
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    return cast(Function, _jit(no_cpython_wrapper=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep its machine code on disk."""
    # Numba notices a change only in the function's own file, but files its cache under this name.
    function.__qualname__ += f"_{_checksum(Path(function.__code__.co_filename).parent):08x}"
    compiled = _jit(nogil=True, **_OPTIONS)(function)
    keep_on_disk(compiled)
    return cast(Function, compiled)


def new_record(layout: np.dtype[np.void]) -> Record:
    return np.zeros(1, layout)[0]


def sources(folder: Path) -> list[Path]:
    """The files whose kernels and constants can be compiled into a kernel in this folder."""
    if folder.is_relative_to(_PACKAGE):
        shared = [*_PACKAGE.glob("rules/*.py"), *_PACKAGE.glob("solver/*.py")]
    else:  # A tool or a benchmark may use any of the package.
        shared = [*_PACKAGE.rglob("*.py")]
    return sorted({*folder.glob("*.py"), *shared})


def _checksum(folder: Path) -> int:
    return zlib.crc32(b"".join(file.read_bytes() for file in sources(folder)))
