"""What kernels are written with. Numba compiles them; in a browser they come compiled, with the site.

Kernels allocate nothing: their tables and working space are NumPy records, which travel as one pointer.
So they need no reference counting, which would cost more than many of them do.
"""

import sys
from typing import Any, TypeAlias

import numpy as np

if sys.platform == "emscripten":
    from okey101.solver.prebuilt import entry, intrinsic, kernel
else:
    from okey101.solver.jit import entry, intrinsic, kernel

__all__ = ["Record", "entry", "intrinsic", "kernel", "new_record"]

Record: TypeAlias = Any
"""A NumPy record. Its fields are attributes in a kernel and keys in Python."""


def new_record(layout: np.dtype[np.void]) -> Record:
    return np.zeros(1, layout)[0]
