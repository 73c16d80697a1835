"""What an online table needs between its sockets and the rules, for any ruleset. It does no I/O."""

from .entries import Resigned, TakenBack
from .refusals import NoTakeBack, OutOfTurn, StaleMove, error_data
from .storage import dumps, loads
from .table import Table

__all__ = ["NoTakeBack", "OutOfTurn", "Resigned", "StaleMove", "Table", "TakenBack", "dumps", "error_data", "loads"]
__dir__ = __all__.copy
