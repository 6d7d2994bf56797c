"""What kernels are written with. Numba compiles them; in a browser they come compiled, with the site.

Kernels allocate nothing: their tables and working space are records, which travel as one pointer.
So they need no reference counting, which would cost more than many of them do.
"""

import sys

if sys.platform == "emscripten":
    from okey101.solver.prebuilt import entry, intrinsic, kernel
else:
    from okey101.solver.jit import entry, intrinsic, kernel

__all__ = ["entry", "intrinsic", "kernel"]
