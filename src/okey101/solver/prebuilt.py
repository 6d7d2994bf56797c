"""Kernels in a browser, where there is no Numba: `tools/site/kernels.py` has compiled them to WebAssembly.

Each entry there takes one address, of 64-bit slots: first room for its result, then its arguments.
"""

import ctypes
import json
import struct
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

LIBRARY = "kernels.wasm"
SIGNATURES = "kernels.json"
"""By entry: the `layouts` of its arrays and records, its number of `slots`, and its `result` as a format."""
RESULT_SLOTS = 4

_FOLDER = Path(__file__).parent
_slots = (ctypes.c_int64 * 64)()


def kernel(function: Function) -> Function:
    """It is inside the entries that call it."""
    return function


def intrinsic(_emit: Callable[..., Any], _result: str) -> Any:
    """It is inside the kernels that use it."""


def entry(function: Function) -> Function:
    name = function.__name__

    def call(*arguments: Any) -> Any:
        compiled, signature = _load(name)
        slots: list[int] = []
        layouts: list[str] = []
        _flatten(arguments, slots, layouts)
        # Numba would compile it again for other types. This code would misread them.
        if (layouts, len(slots)) != (signature["layouts"], signature["slots"]):
            raise TypeError(f"{name} was compiled for {signature}, not {layouts} in {len(slots)} slots")
        struct.pack_into(f"{len(slots)}q", _slots, 8 * RESULT_SLOTS, *slots)
        if compiled(_slots):
            raise RuntimeError(f"{name} failed")
        result = struct.unpack_from(signature["result"], _slots)
        return result if len(result) > 1 else next(iter(result), None)

    return cast(Function, call)


def layout(dtype: np.dtype[Any], dimensions: int) -> str:
    """
    >>> layout(np.dtype("i4"), 2)
    'i4[2]'
    """
    return f"{dtype.kind}{dtype.itemsize}[{dimensions}]"


def _flatten(value: Any, slots: list[int], layouts: list[str]) -> None:
    """Spreads a value out as Numba passes it."""
    if isinstance(value, tuple):
        for each in value:
            _flatten(each, slots, layouts)
    elif isinstance(value, np.ndarray) and value.flags.c_contiguous:
        layouts.append(layout(value.dtype, value.ndim))
        # The first two name the array's owners, which only reference counting needs.
        slots += 0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides
    elif isinstance(value, np.void) and isinstance(whole := value.base, np.ndarray) and whole.size == 1:
        layouts.append(layout(value.dtype, 0))
        slots.append(whole.ctypes.data)
    elif isinstance(value, int | np.integer):
        slots.append(int(value))
    else:
        raise TypeError(f"A kernel cannot be given this {type(value).__name__}")


@cache
def _load(name: str) -> tuple[Callable[[Any], int], dict[str, Any]]:
    signatures = json.loads((_FOLDER / SIGNATURES).read_bytes())
    return ctypes.CDLL(str(_FOLDER / LIBRARY))[name], signatures[name]
