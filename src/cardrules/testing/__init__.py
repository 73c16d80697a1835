"""Hypothesis strategies and stateful machines, for testing a table, a bot or another ruleset. See docs/testing.md."""

from .._core.extras import needs

with needs("testing"):
    from .combo_machine import ComboMachine
    from .machine import RulesetMachine
    from .sk8combo_machine import Sk8comboMachine
    from .strategies import editions, lines, options, rows
    from .walks import states

__all__ = ["ComboMachine", "RulesetMachine", "Sk8comboMachine", "editions", "lines", "options", "rows", "states"]
