"""`kernel.good_move`, compiled by numba. Importing this compiles it, or loads it from numba's cache."""

from array import array
from types import FunctionType
from typing import Any

from .._core.extras import needs
from . import kernel

with needs("batch"):
    import numba


def _compile() -> Any:
    """Compile copies of the kernel's functions that call each other, and leave the plain ones as they are."""
    jit: Any = numba.njit
    if jit(kernel.parts) is kernel.parts:  # NUMBA_DISABLE_JIT is set
        return kernel.good_move
    names = dict(vars(kernel))
    copies = {name: FunctionType(plain.__code__, names) for name, plain in names.items() if type(plain) is FunctionType}
    names.update({name: jit(copy) for name, copy in copies.items()})
    try:  # numba keeps its cache beside the source or, if it may not write there, in the user's cache folder
        search = jit(copies["good_move"], cache=True, nogil=True)
    except RuntimeError:  # it may write nowhere, so each process compiles for itself
        search = jit(copies["good_move"], nogil=True)
    names["good_move"] = search
    typeof: Any = numba.typeof
    search.compile((*[typeof(array("q"))] * 4, *[numba.int64] * 7, numba.boolean, numba.boolean))
    search.disable_compile()
    return search


good_move = _compile()
