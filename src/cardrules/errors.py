"""Every error that cardrules raises on purpose."""


class CardRulesError(Exception):
    """The base of all our errors."""


class IllegalAction(CardRulesError):
    """An action that the rules forbid.

    `rule` is the id of the rule in the specification, and `reason` a sentence. When a record is replayed, `move` is
    the number of the bad move, counted from 1 with shuffles included.
    """

    def __init__(self, rule: str, reason: str, move: int | None = None) -> None:
        super().__init__(rule, reason, move)
        self.rule = rule
        self.reason = reason
        self.move = move

    def __str__(self) -> str:
        where = "" if self.move is None else f"move {self.move}: "
        return f"{where}{self.reason} (rule {self.rule})"


class WrongResult(CardRulesError):
    """A record whose moves do not give the result that it states."""


class ParseError(CardRulesError):
    """Text or a file that cannot be read. `where` is the place, and `reason` what is wrong there."""

    def __init__(self, where: str, reason: str) -> None:
        super().__init__(where, reason)
        self.where = where
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.where}: {self.reason}"


class InvalidArgument(CardRulesError, ValueError):
    """A player count, seat, option, edition or position that the game cannot have."""
