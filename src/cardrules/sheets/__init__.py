"""The score sheet that someone types during an evening. docs/editions.md describes the file."""

from .head import NoEdition
from .reading import SheetFile, read_sheet, tie_break
from .writing import write_sheet

__all__ = ["NoEdition", "SheetFile", "read_sheet", "tie_break", "write_sheet"]
