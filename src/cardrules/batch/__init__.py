"""Many games at once, in NumPy: `from cardrules.batch import combo`. See docs/batch.md."""

from .._core.extras import needs

with needs("batch"):
    from . import combo

__all__ = ["combo"]
