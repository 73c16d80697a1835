"""Many games at once, compiled: `from cardrules.batch import combo, sk8combo`. See docs/learning.md."""

from .._core.extras import needs

with needs("batch"):
    from . import combo, sk8combo

__all__ = ["combo", "sk8combo"]
__dir__ = __all__.copy
