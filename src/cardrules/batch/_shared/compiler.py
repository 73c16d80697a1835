"""How Python becomes machine code here. A `kernel` is called from Python, and a `helper` only from compiled code.

Compiled code allocates nothing, so numba need not count references, and it checks no index: its callers do that.
"""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba import extending
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Record: TypeAlias = Any  # one item of an array with named fields, which compiled code reads as attributes
F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
_extending: Any = extending
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = ["batch/**/*.py", "_core/limits.py"]
_SOURCES += ["*/_fast/*.py", "*/pieces/cards.py", "*/judging/readings.py", "*/seat/features.py"]  # the games' constants


def _fingerprint() -> str:
    """numba notices a change to a kernel's own file, but not to the helpers and constants that it takes from others."""
    package = Path(__file__).parents[2]
    sources = [path.read_bytes() for pattern in _SOURCES for path in sorted(package.glob(pattern))]
    return sha256(repr((sources, _numba.config.BOUNDSCHECK)).encode()).hexdigest()[:12]


_FINGERPRINT = _fingerprint()


def kernel(function: F) -> F:
    """Compiled at its first call, kept on disk for later processes, and run without the interpreter's lock."""
    function.__qualname__ += f"_{_FINGERPRINT}"  # numba names its files after this
    try:
        return cast(F, _numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # there is no folder that it may write to
        return cast(F, _numba.njit(nogil=True, **_OPTIONS)(function))


def helper(function: F) -> F:
    return cast(F, _extending.register_jitable(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """A helper on a hot path, which is written out in each of its callers."""
    return cast(F, _extending.register_jitable(forceinline=True, **_OPTIONS)(function))


def merged(function: F) -> F:
    """A helper with one caller, which is compiled as part of it. Each level of true calls is optimised over again."""
    return cast(F, _numba.njit(inline="always", **_OPTIONS)(function))


def record(**fields: Any) -> np.dtype[Any]:
    """The type of a `Record`. A field that is an array is given as its type and shape."""
    return np.dtype(list(fields.items()), align=True)
