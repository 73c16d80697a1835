"""What an online table needs between its sockets and the rules, for any ruleset. It does no I/O."""

from .refusals import OutOfTurn, StaleMove, error_data
from .storage import dumps, loads
from .table import Table

__all__ = ["OutOfTurn", "StaleMove", "Table", "dumps", "error_data", "loads"]
