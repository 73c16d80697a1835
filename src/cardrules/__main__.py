"""`python -m cardrules` is the `cardrules` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
