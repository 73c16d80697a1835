"""How Python becomes machine code here. A `kernel` is called from Python, and a `helper` only from compiled code.

Compiled code allocates nothing, so numba need not count references, and it checks no index: its callers do that.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache, NullCache
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_PACKAGE = Path(__file__).parents[1]


def kernel(function: F) -> F:
    """Compiled at its first call, kept on disk for later processes, and run without the interpreter's lock."""
    compiled = _numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = _Cache(cast(FunctionType, function))
    return cast(F, compiled)


def helper(function: F) -> F:
    """Written out in each kernel that calls it. Called from Python, it is still the plain function."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


class _Cache(NullCache):
    """numba's cache, but a file that cannot be read or written costs only the time to compile."""

    def __init__(self, function: FunctionType) -> None:
        self._function = function

    @cached_property
    def _files(self) -> Any:
        """numba would notice a change to the kernel's own file alone, so its files are named after all the source."""
        source = sha256(b"".join(map(Path.read_bytes, sorted(_PACKAGE.rglob("[!.]*.py"))))).hexdigest()
        self._function.__qualname__ += f"_{source[:12]}_{bool(_numba.config.BOUNDSCHECK)}"
        return FunctionCache(self._function)  # type: ignore[no-untyped-call]

    def load_overload(self, sig: object, target_context: object) -> object:
        with suppress(Exception):  # unpickling a damaged file may raise anything
            return self._files.load_overload(sig, target_context)
        with suppress(Exception):
            self._files.flush()  # a damaged index would stop the new code from being saved
        return None

    def save_overload(self, sig: object, cres: object) -> None:
        with suppress(Exception):
            self._files.save_overload(sig, cres)
