"""The refusals that a table adds to those of the rules, and any refusal as a client gets it."""

from .._core.checks import instance
from .._core.wording import type_name
from ..errors import CardRulesError, IllegalAction


class StaleMove(CardRulesError):
    """A move that was chosen at another point of the match. The sender should catch up, and choose again."""


class OutOfTurn(CardRulesError):
    """A move from a seat that is not to act, or after the end of the match."""


class NoTakeBack(CardRulesError):
    """A seat has no move to take back, or could play it again on what has been seen since."""


_OURS = (__name__, CardRulesError.__module__)  # the modules of the errors that the schema names


def error_data(error: CardRulesError) -> dict[str, str]:
    """The error as plain JSON data: its `type`, a `text` to show, and its `rule` if it has one.

    Send it to the sender of the move alone, since a refusal may tell what that seat holds. A subclass of your own has
    the `type` of the class that it derives from.

    >>> error_data(OutOfTurn("The match is over."))
    {'type': 'out_of_turn', 'text': 'The match is over.'}
    """
    kinds = type(instance("error", error, CardRulesError)).__mro__
    data = {"type": type_name(next(kind for kind in kinds if kind.__module__ in _OURS)), "text": str(error)}
    if isinstance(error, IllegalAction):
        data["rule"] = error.rule
    return data
