"""What a class says about itself and its fields, read from its source, since Python keeps no docstring of a field."""

import ast
import inspect
import sys
from functools import lru_cache
from itertools import pairwise

COMMON_KEYS = {  # of actions and events, unless one says otherwise
    "seat": "The seat that moved.",
    "slot": "The slot of the mover's row.",
    "end": "The end of the line at which the card goes.",
    "position": "The double's position in the line.",
    "first": "The lower of the two positions.",
    "second": "The higher of the two positions.",
    "result": "How it ended.",
    "discarded": "The card that came out of the slot, onto the pile.",
}
EDITION_KEYS = {
    "name": "The edition's name.",
    "min_players": "The fewest players that it allows.",
    "max_players": "The most players that it allows.",
    "target": "The score that ends the match, unless the options set another.",
    "stacking": "Which of a row's combos pay: the `best` one, the best `disjoint` set, or `all` of them.",
    "tricks": "The ladder, from the bottom up.",
    "specials": "How many copies of each special card the deck holds.",
    "values": "What a live Spy Drone or Switch Up is worth in a row.",
    "combos": "The combo table.",
    "examples": "Worked examples, which are scored when the file is read. A wrong one is refused.",
}


def of_class(kind: type) -> str:
    """The first paragraph of its docstring."""
    return _one_line((ast.get_docstring(_classes(kind.__module__)[kind.__name__]) or "").partition("\n\n")[0])


def of_fields(kind: type) -> dict[str, str]:
    """The docstring on the line after each field."""
    found = {}
    for pair in pairwise(_classes(kind.__module__)[kind.__name__].body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = _one_line(text)
    return found


@lru_cache(maxsize=32)
def _classes(module: str) -> dict[str, ast.ClassDef]:
    source = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in source.body if isinstance(node, ast.ClassDef)}


def _one_line(text: str) -> str:
    return " ".join(text.split())
