"""What the live table may ask of cardrules. It runs in the browser, and src/engine/calls.ts has the types of its calls.

A call carries all that it needs, such as the whole table, so the page can save any match as plain text.
"""

import json

from cardrules import CardRulesError, rule, tables

from . import judging, matches, replays

CALLS = judging.CALLS | matches.CALLS | replays.CALLS


def answer(name: str, arguments: str) -> str:
    """The call's value, or else its refusal with the words of the rule, as JSON."""
    try:
        return json.dumps({"value": CALLS[name](**json.loads(arguments))})
    except CardRulesError as error:
        refusal: dict[str, object] = {**tables.error_data(error)}
        if isinstance(id := refusal.get("rule"), str):
            refusal |= {"title": rule(id).title, "statement": rule(id).text}
        return json.dumps({"refusal": refusal})
