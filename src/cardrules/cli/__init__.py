"""The `cardrules` command. docs/cli.md is its manual; only `main` is public."""

import sys
from collections.abc import Sequence

from .._core.extras import MissingExtra, needs

__all__ = ["main"]
__dir__ = __all__.copy


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or else the process's own, and return its exit status."""
    try:
        with needs("cli"):
            from .app import run
        return run(list(sys.argv[1:] if argv is None else argv))
    except MissingExtra as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
