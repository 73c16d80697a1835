"""The runner that holds a port to the rules, behind `cardrules conform` and `testing.conform`. It needs no extra."""
