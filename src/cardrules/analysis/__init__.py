"""Exact analysis of two-player Combo. It needs no extra, and gives long questions to numba if that is installed."""

from .results import Analysis, analyse
from .search import Search

__all__ = ["Analysis", "Search", "analyse"]
__dir__ = __all__.copy
