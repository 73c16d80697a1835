"""A few things that compiled code needs and Python has no word for. The foot of the file says what each does."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from numba import extending
from numba.core import cgutils

from .compiler import Array, Record, helper

_numba: Any = numba
_extending: Any = extending
_cgutils: Any = cgutils


def _local(typing: Any, kind: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        with builder.goto_entry_block():
            space = builder.alloca(context.get_data_type(kind.dtype))
        space.align = 32
        return space

    return kind.dtype(kind), build


def _copy(typing: Any, target: Any, at: Any, source: Any, start: Any, count: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        to, out_of = (context.make_array(signature.args[n])(context, builder, arguments[n]) for n in (0, 2))
        pointers = builder.gep(to.data, [arguments[1]]), builder.gep(out_of.data, [arguments[3]])
        _cgutils.raw_memcpy(builder, *pointers, arguments[4], target.dtype.bitwidth // 8)

    fits = target.dtype == source.dtype and target.is_c_contig and source.is_c_contig
    return (_numba.void(target, _numba.int64, source, _numba.int64, _numba.int64), build) if fits else None


def _checked_copy(target: Array, at: int, source: Array, start: int, count: int) -> None:
    for each in range(count):
        target[at + each] = source[start + each]


def _prefetch(typing: Any, array: Any, at: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        item = builder.gep(context.make_array(array)(context, builder, arguments[0]).data, [arguments[1]])
        # LLVM's flags: it will be written, is wanted in the nearest cache, and is data.
        values = [builder.bitcast(item, _cgutils.voidptr_t), *map(_cgutils.int32_t, (1, 3, 1))]
        kind = _cgutils.ir.FunctionType(_cgutils.ir.VoidType(), [value.type for value in values])
        builder.call(_cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0"), values)

    return _numba.void(array, _numba.int64), build


def _ones(typing: Any, bits: Any) -> Any:
    return _numba.int64(_numba.int64), lambda context, builder, signature, arguments: builder.ctpop(*arguments)


# A record of this type on the stack, with nothing in it yet. It lasts until the function that asked for it returns.
local: Callable[[np.dtype[Any]], Record] = _extending.intrinsic(_local)
# Copies so many items from `start` in a source to `at` in a target. A loop would be slower, to compile and to run.
copy: Callable[[Array, int, Array, int, int], None] = (
    helper(_checked_copy) if _numba.config.BOUNDSCHECK else _extending.intrinsic(_copy)
)
# A hint that an item will soon be written. It touches nothing, so the index may lie past the end.
prefetch: Callable[[Array, int], None] = _extending.intrinsic(_prefetch)
# How many bits are set.
ones: Callable[[int], int] = _extending.intrinsic(_ones)
# A number or a truth value as a signed integer of 64 bits. Under numba, `int` keeps the type that it is given.
wide: Callable[[Any], int] = cast(Any, np.int64)
# An index that cannot be negative, which spares numba a test.
forward: Callable[[Any], int] = cast(Any, np.uint64)
