"""The one line that says how to install a missing extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import CardRulesError


class MissingExtra(CardRulesError, ImportError):
    """A part of cardrules was used without the packages that it needs."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Put this round the imports that come with an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        how = f'in a clone of cardrules, run: pip install ".[{extra}]"'
        raise MissingExtra(f"This needs cardrules[{extra}], as {error.name} is missing; {how}") from None
