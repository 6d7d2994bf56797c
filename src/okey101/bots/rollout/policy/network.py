"""The arithmetic of a network with one layer of rectified units.

All the units are computed at once, as one vector, and all processors get the same costs. That is written as
LLVM instructions, since Numba makes far slower code of the plain loops: `make bench-rollouts` measures both.
"""

from collections.abc import Callable
from typing import Any

from okey101.solver.compiled import intrinsic

UNITS = 32

Vector = list[int]


def _load(builder: Any, address: Any, bits: int, lanes: int, index: Any = None) -> Any:
    """The vector at this index of an array of vectors."""
    from llvmlite import ir  # A browser has none, and gets this compiled.

    vectors = builder.bitcast(address, ir.VectorType(ir.IntType(bits), lanes).as_pointer())
    return builder.load(vectors if index is None else builder.gep(vectors, [index]), align=2)


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    from llvmlite import ir

    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), len(lanes))(lanes))


def _emit_add_weighted(builder: Any, sums: Any, start: Any, features: Any, pairs: Any, weights: Any) -> Any:
    """Processors have one instruction that multiplies pairs of 16 bits and adds each pair up."""
    from llvmlite import ir
    from numba.core import cgutils

    wide = ir.VectorType(ir.IntType(32), 2 * UNITS)
    running = cgutils.alloca_once_value(builder, _load(builder, start, 32, UNITS))
    with cgutils.for_range(builder, pairs) as loop:
        for_every_unit = _pick(builder, _load(builder, features, 16, 2, loop.index), [0, 1] * UNITS)
        row = _load(builder, weights, 16, 2 * UNITS, loop.index)
        products = builder.mul(builder.sext(for_every_unit, wide), builder.sext(row, wide))
        firsts, seconds = (_pick(builder, products, [*range(lane, 2 * UNITS, 2)]) for lane in (0, 1))
        builder.store(builder.add(builder.load(running), builder.add(firsts, seconds)), running)
    builder.store(builder.load(running), builder.bitcast(sums, running.type), align=4)
    return pairs


def _emit_output(builder: Any, sums: Any, weights: Any) -> Any:
    from llvmlite import ir

    units, floats = _load(builder, sums, 32, UNITS), ir.VectorType(ir.FloatType(), UNITS)
    rectified = builder.select(builder.icmp_signed(">", units, units.type(None)), units, units.type(None))
    factors = builder.bitcast(_load(builder, weights, 32, UNITS), floats)
    terms = builder.fmul(builder.sitofp(rectified, floats), factors)
    # Each step adds one half of the lanes to the other, so the order of the sum is fixed.
    for step in reversed(range(UNITS.bit_length() - 1)):
        terms = builder.fadd(terms, _pick(builder, terms, [lane ^ (1 << step) for lane in range(UNITS)]))
    return builder.extract_element(terms, ir.IntType(32)(0))


add_weighted: Callable[[Vector, Vector, Vector, int, list[Vector]], int] = intrinsic(
    _emit_add_weighted, "int64"
)
"""In a kernel, of `(sums, start, features, pairs, weights)`: `sums = start + features @ weights`.

Features and weights have 16 bits, and sums 32. A row of `weights` is for a pair of features: unit after unit,
the weights of both.
"""
output: Callable[[Vector, list[float]], float] = intrinsic(_emit_output, "float32")
"""In a kernel, of `(sums, weights)`: `maximum(sums, 0) @ weights`."""
