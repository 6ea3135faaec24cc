"""The protocol as one JSON Schema, generated from the models."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from freecell_protocol.catalogue import MESSAGES, REQUESTS, reply_kind
from freecell_protocol.errors import ERRORS


def protocol_schema() -> dict[str, Any]:
    """A schema that every frame satisfies, with an index of requests, messages and errors."""
    kinds: list[type[BaseModel]] = [*REQUESTS.values(), *MESSAGES.values()]
    mode: JsonSchemaMode = "validation"
    references, schema = models_json_schema([(kind, mode) for kind in kinds])
    for kind in kinds:
        frame = schema["$defs"][references[kind, mode]["$ref"].rpartition("/")[2]]
        frame["properties"]["id"] = {"type": "integer"}
        envelope = ["type", "id"] if kind in REQUESTS.values() else ["type"]
        frame["required"] = [*envelope, *frame.get("required", ())]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "FreeCell Arena protocol, version 1",
        "anyOf": list(references.values()),
        "requests": {
            name: {**references[kind, mode], "reply": reply_kind(kind).model_fields["type"].default}
            for name, kind in REQUESTS.items()
        },
        "messages": {name: references[kind, mode] for name, kind in MESSAGES.items()},
        "errors": {code: kind.__doc__ for code, kind in ERRORS.items()},
        **schema,
    }
