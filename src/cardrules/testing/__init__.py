"""Strategies, machines and a runner, for testing a table, a bot, a port or another ruleset. See docs/testing.md."""

from .._core.extras import needs
from ..conformance.runner import conform

with needs("testing"):
    from .combo_machine import ComboMachine
    from .machine import RulesetMachine
    from .sk8combo_machine import Sk8comboMachine
    from .strategies import editions, lines, options, rows
    from .walks import states, twins

__all__ = [
    "ComboMachine",
    "RulesetMachine",
    "Sk8comboMachine",
    "conform",
    "editions",
    "lines",
    "options",
    "rows",
    "states",
    "twins",
]
__dir__ = __all__.copy
