"""A network with one layer of rectified units, all of which are computed at once as one vector.

Numba does not vectorise the plain loops. Sums keep a fixed order, so that all processors get the same costs.
"""

from typing import Any

from okey101.bots.rollout.state import FEATURES, UNITS
from okey101.solver.compiled import intrinsic


def _emit(builder: Any, features: Any, weights: Any) -> Any:
    # A browser has neither, and gets this compiled.
    from llvmlite import ir
    from numba.core import cgutils

    vector, lanes = ir.VectorType(ir.FloatType(), UNITS), ir.VectorType(ir.IntType(32), UNITS)
    index, zeros = ir.IntType(64), vector(None)

    def row(number: Any) -> Any:
        return builder.load(builder.gep(builder.bitcast(weights, vector.as_pointer()), [number]), align=4)

    signals = cgutils.alloca_once_value(builder, zeros)
    with cgutils.for_range(builder, index(FEATURES)) as loop:
        first = builder.insert_element(zeros, builder.load(builder.gep(features, [loop.index])), index(0))
        feature = builder.shuffle_vector(first, zeros, lanes(None))
        builder.store(builder.fadd(builder.load(signals), builder.fmul(feature, row(loop.index))), signals)
    units = builder.load(signals)
    units = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
    costs = builder.fmul(units, row(index(FEATURES)))
    for step in reversed(range(UNITS.bit_length() - 1)):
        across = lanes([lane ^ 1 << step for lane in range(UNITS)])
        costs = builder.fadd(costs, builder.shuffle_vector(costs, zeros, across))
    return builder.extract_element(costs, index(0))


cost_of = intrinsic(_emit, "float32")
"""In a kernel: `maximum(features @ weights[:-1], 0) @ weights[-1]`."""
