"""Many matches between bots, summed up for a designer. docs/simulation.md defines each figure."""

from .report import ComboFigures, DropFigures, Length, Report, SeatFigures
from .running import simulate

__all__ = ["ComboFigures", "DropFigures", "Length", "Report", "SeatFigures", "simulate"]
