"""What stays the same through a match: its rules, its actions and its cards, in the forms that clients use."""

import marshal
from functools import lru_cache
from numbers import Number
from typing import Any

import attrs

from .._core.built_in import format_module
from .._core.checks import is_truth_value, whole
from ..protocol import Ruleset, from_pickle, to_pickle
from .plain import plain, plain_again, tagged

_LASTING = ("options", "last_round")  # the fields of a view that are large, and seldom change


class Catalogue:
    def __init__(self, ruleset: Ruleset | str, start: Any) -> None:
        rules = from_pickle(ruleset)
        self.rules, self._start = rules, start
        self.memory_fields: tuple[str, ...] = getattr(rules, "memory_fields", ())
        self.barred_from_take_back = getattr(rules, "barred_from_take_back", None)
        base: Any = getattr(rules, "base", rules) if hasattr(rules, "house_rules") else rules
        self._view_fields = tuple(attrs.fields_dict(base.View))
        self._actions = tuple(rules.action_table(start))
        self._entries = _entries(self._actions, tuple(map(type, self._actions)))
        self._own_types = set(map(type, self._actions)) - {int, str}
        self._are_flat = not any(isinstance(v, list | dict) for entry in self._entries.values() for v in entry.values())
        self._cards = marshal.dumps(_card_faces(rules, start))

    def __reduce__(self) -> tuple[Any, ...]:
        return Catalogue, (to_pickle(self.rules), self._start)

    def is_id(self, move: object) -> bool:
        return type(move) not in self._own_types and (isinstance(move, Number) or is_truth_value(move))

    def action(self, move: object) -> Any:
        """The action that an id or a notation stands for. Anything else is for `apply` to judge."""
        if self.is_id(move):
            return self._actions[whole("an action's id", move, 0, len(self._actions) - 1)]
        if isinstance(move, str) and type(move) not in self._own_types:
            return self.rules.parse_action(self._start, move)
        return move

    def shared(self, action: object) -> Any:
        """The action table's own copy of a legal action, which costs no memory to keep."""
        return self._actions[self._entries[action]["id"]]

    def cards(self) -> Any:
        return marshal.loads(self._cards)

    def actions(self, view: Any) -> list[dict[str, Any]]:
        entries = [self._entries[action].copy() for action in view.legal_actions]
        return entries if self._are_flat else marshal.loads(marshal.dumps(entries))

    def view_data(self, view: Any, actions: list[dict[str, Any]]) -> dict[str, Any]:
        """The view as in a snapshot, given the entries of its legal actions. A variant's has its base game's keys."""
        data: dict[str, Any] = {}
        for name in self._view_fields:
            if name == "legal_actions":
                data[name] = [action["text"] for action in actions]
            else:
                data[name] = (plain_again if name in _LASTING else plain)(getattr(view, name))
        return data


@lru_cache(maxsize=32)
def _entries(actions: tuple[Any, ...], types: tuple[type, ...]) -> dict[Any, dict[str, Any]]:
    """The types are part of the key, as the actions of two games may be equal strings."""
    return {action: tagged(action, id=number) for number, action in enumerate(actions)}


def _card_faces(rules: Ruleset, start: Any) -> dict[str, Any]:
    source = rules if hasattr(rules, "card_faces") else format_module(type(start), "faces")
    faces = {} if source is None else source.card_faces(start.options)
    return {plain(card): plain(face) for card, face in faces.items()}
