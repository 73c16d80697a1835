"""How Python becomes machine code here. A `kernel` is called from Python, and a `helper` only from compiled code.

Compiled code allocates nothing, so numba need not count references, and it checks no index: its callers do that.
"""

import dis
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from inspect import unwrap
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache, NullCache
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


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
        """numba would notice a change to the kernel's own file alone, so its files are named after all that it uses."""
        used = [*_used_by(self._function.__code__, self._function.__globals__, set())]
        used += _OPTIONS, _numba.config.BOUNDSCHECK
        self._function.__qualname__ += f"_{sha256(repr(used).encode()).hexdigest()[:12]}"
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


def _used_by(code: CodeType, names: dict[str, Any], seen: set[CodeType]) -> Iterator[object]:
    """Each instruction with its value, such as a constant or a table, and the same for each function that it calls."""
    seen.add(code)
    value: Any = None
    for step in dis.get_instructions(code):
        if step.opname == "LOAD_GLOBAL":
            value = names.get(step.argval, step.argval)
        else:
            value = getattr(value, str(step.argval), value) if isinstance(value, ModuleType) else step.argval
        inner = getattr(unwrap(value), "__code__", value)
        if not isinstance(inner, CodeType):
            yield step.opname, (value.dtype, value.shape, value.tobytes()) if isinstance(value, np.ndarray) else value
        elif inner in seen:
            yield inner.co_name
        else:
            yield from _used_by(inner, getattr(unwrap(value), "__globals__", names), seen)
