"""The library's reasons, as parts/Reasons.tsx shows them."""

from collections.abc import Iterable

from cardrules import Reason, rule

from .kits import Data


def reasons(given: Iterable[Reason]) -> list[Data]:
    """Another reading has its `change`, which the page can merge into its options."""
    return [
        {"rule": each.rule, "title": rule(each.rule).title, "text": each.text, "change": _change(each.option)}
        for each in given
    ]


def _change(option: str | None) -> Data | None:
    if option is None:
        return None
    name, _, value = option.partition("=")
    return {name: {"true": True, "false": False}.get(value, value)}
