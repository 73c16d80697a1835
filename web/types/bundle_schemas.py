"""Prints the five schemas as one, so that a class which several of them use gets one TypeScript type."""

import json

import cardrules


def wrapped(schema):
    """The generator would make a second type for a reference that has a description beside it."""
    if "$ref" in schema and "description" in schema:
        return {"description": schema["description"], "allOf": [{"$ref": schema["$ref"]}]}
    return schema


definitions, documents = {}, []
for name in ("record", "snapshot", "edition", "update", "error"):
    schema = json.loads(json.dumps(cardrules.schema(name)), object_hook=wrapped)
    del schema["$schema"]
    definitions |= schema.pop("$defs", {}) | {schema["title"]: schema}
    documents.append({"$ref": f"#/$defs/{schema['title']}"})
print(json.dumps({"title": "CardRulesDocument", "anyOf": documents, "$defs": definitions}))
