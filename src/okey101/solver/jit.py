"""How Numba compiles kernels, and caches them."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import extending, types
from numba.core import cgutils

from okey101.solver.code_cache import keep_on_disk

Function = TypeVar("Function", bound=Callable[..., Any])

ENTRIES: list[Any] = []
"""Those defined so far, for the site's build."""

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
    ENTRIES.append(compiled)
    return cast(Function, compiled)


def intrinsic(emit: Callable[..., Any], result: str) -> Any:
    """A function for kernels, written as LLVM instructions. `result` names a type of Numba's.

    `emit` gets the builder and the arguments: a number as 64 bits, and an array as the address of its data.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = (
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else context.cast(builder, value, kind, types.int64)
            for kind, value in zip(
                signature.args[0], cgutils.unpack_tuple(builder, arguments[0]), strict=True
            )
        )
        return emit(builder, *values)

    def typed(_context: Any, *kinds: Any) -> Any:
        return getattr(types, result)(types.StarArgTuple.from_types(kinds)), generate

    return extending.intrinsic(typed)


def sources(folder: Path) -> list[Path]:
    """The files whose kernels and constants can be compiled into a kernel in this folder."""
    if folder.is_relative_to(_PACKAGE):
        shared = [*_PACKAGE.glob("rules/*.py"), *_PACKAGE.glob("solver/*.py")]
    else:  # A tool or a benchmark may use any of the package.
        shared = [*_PACKAGE.rglob("*.py")]
    return sorted({*folder.rglob("*.py"), *shared})


def _checksum(folder: Path) -> int:
    return zlib.crc32(b"".join(file.read_bytes() for file in sources(folder)))
