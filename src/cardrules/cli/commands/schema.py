"""`cardrules schema`: the JSON Schema of a kind of file or message."""

import json
from typing import Annotated

import typer

import cardrules

from ..arguments import AsJson


def schema(
    name: Annotated[str, typer.Argument(metavar="NAME", help="record, snapshot, edition, update or error.")],
    as_json: AsJson = False,
) -> None:
    """Print the JSON Schema of a file or a message."""
    print(json.dumps(cardrules.schema(name.strip().lower()), indent=None if as_json else 2))
