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

Function = TypeVar("Function", bound=Callable[..., Any])
Record: TypeAlias = Any
"""A NumPy record. Its fields are attributes in a kernel and keys in Python."""

_jit: Any = numba.njit
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    return cast(Function, _jit(no_cpython_wrapper=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep its machine code on disk."""
    # Numba notices a change only in the function's own file, but files its cache under this name.
    function.__qualname__ += f"_{_checksum(Path(function.__code__.co_filename).parent):08x}"
    try:
        return cast(Function, _jit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        return cast(Function, _jit(nogil=True, **_OPTIONS)(function))


def new_record(layout: np.dtype[np.void]) -> Record:
    return np.zeros(1, layout)[0]


def _checksum(folder: Path) -> int:
    """Of all the source that a kernel in this folder can call."""
    files = sorted({*folder.glob("*.py"), *Path(__file__).parent.glob("*.py")})
    return zlib.crc32(b"".join(file.read_bytes() for file in files))
