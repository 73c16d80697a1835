"""The types of compiled code, and a few things that it needs and Python has no word for."""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numba
import numpy as np
from numba import extending
from numba.core import cgutils
from numpy.typing import NDArray

from ..._core.compiler import helper

Array: TypeAlias = NDArray[Any]
Record: TypeAlias = Any  # one item of an array with named fields, which compiled code reads as attributes

LINE = 16  # features, in a line of the processor's cache

_numba: Any = numba
_cgutils: Any = cgutils
_intrinsic: Any = extending.intrinsic

# A number or a truth value as a signed integer of 64 bits. Under numba, `int` keeps the type that it is given.
wide: Callable[[Any], int] = cast(Any, np.int64)
# An index that cannot be negative, which spares numba a test.
forward: Callable[[Any], int] = cast(Any, np.uint64)


def record(**fields: Any) -> np.dtype[Any]:
    """The type of a `Record`. A field that is an array is given as its type and shape."""
    return np.dtype(list(fields.items()), align=True)


def _copier(write: Callable[[Any, Any, Any, Any, int], object]) -> Callable[[Array, int, Array, int, int], None]:
    """A function that copies so many items from `start` in a source to `at` in a target. `write` makes its code."""

    def typed(typing: Any, target: Any, at: Any, source: Any, start: Any, count: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            to, out_of = (context.make_array(signature.args[n])(context, builder, arguments[n]) for n in (0, 2))
            pointers = builder.gep(to.data, [arguments[1]]), builder.gep(out_of.data, [arguments[3]])
            write(builder, *pointers, arguments[4], target.dtype.bitwidth // 8)

        fits = target.dtype == source.dtype and target.is_c_contig and source.is_c_contig
        return (_numba.void(target, _numba.int64, source, _numba.int64, _numba.int64), build) if fits else None

    return helper(_checked_copy) if _numba.config.BOUNDSCHECK else _intrinsic(typed)


def _checked_copy(target: Array, at: int, source: Array, start: int, count: int) -> None:
    for each in range(count):
        target[forward(at + each)] = source[forward(start + each)]


def _write_past_caches(builder: Any, to: Any, out_of: Any, count: Any, item_size: int) -> None:
    line = _cgutils.ir.VectorType(_cgutils.ir.FloatType(), LINE).as_pointer()
    items = builder.load(builder.bitcast(out_of, line), align=item_size)
    store = builder.store(items, builder.bitcast(to, line), align=LINE * item_size)
    store.set_metadata("nontemporal", builder.module.add_metadata([_cgutils.int32_t(1)]))


copy = _copier(_cgutils.raw_memcpy)  # a loop would be slower, to compile and to run
copy_line = _copier(_write_past_caches)  # for just one `LINE`, which must start a line of the target's memory


@helper
def ones(bits: int) -> int:
    """How many bits are set. The compiler knows this loop, and makes it one instruction."""
    count, bits = 0, wide(bits)
    while bits:
        count, bits = count + 1, bits & bits - 1
    return count


@helper
def luck_of(number: int) -> float:
    """From 0 up to 1: this number of the generator SplitMix64. It is for playouts, and no deal depends on it."""
    word = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return wide((word ^ word >> np.uint64(31)) >> np.uint64(11)) * 2.0**-53
