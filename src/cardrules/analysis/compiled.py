"""`kernel.good_move`, compiled by numba at its first call."""

from types import FunctionType

from .._core.extras import needs
from . import kernel

with needs("batch"):
    from .._core import compiler

for _plain in vars(kernel).values():
    if type(_plain) is FunctionType and _plain is not kernel.good_move:
        compiler.helper(_plain)

_names = dict(vars(kernel))  # so that this copy calls itself, and the plain search stays plain
good_move = _names["good_move"] = compiler.kernel(FunctionType(kernel.good_move.__code__, _names))
