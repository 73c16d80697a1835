"""Many matches between bots, summed up for a designer. docs/bots.md defines each figure."""

from .report import (
    CardFigures,
    ComboFigures,
    Comparison,
    Difference,
    DropFigures,
    Length,
    PointFigures,
    Report,
    RoundFigures,
    SeatFigures,
)
from .running import compare, simulate

__all__ = [
    "CardFigures",
    "ComboFigures",
    "Comparison",
    "Difference",
    "DropFigures",
    "Length",
    "PointFigures",
    "Report",
    "RoundFigures",
    "SeatFigures",
    "compare",
    "simulate",
]
__dir__ = __all__.copy
