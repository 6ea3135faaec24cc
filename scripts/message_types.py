"""Write the browser's message types from the protocol's schema: python -m scripts.message_types"""

import json
import re
from pathlib import Path
from typing import Any

from freecell_engine import VARIANTS
from freecell_protocol.schema import protocol_schema

TYPES = Path(__file__).parents[1] / "clients/freecell_web/static/connection/messages.d.ts"
HEADER = "// Written by scripts/message_types.py from the protocol's schema. Do not edit."
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}

Schema = dict[str, Any]


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(dict.fromkeys(map(type_of, options)))
    if schema.get("enum") == list(VARIANTS):
        # The page learns the variants' keys from the server, and so has them as strings.
        return "string"
    if "enum" in schema or "const" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    match schema.get("type"):
        case "array" if "prefixItems" in schema:
            return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
        case "array":
            item = type_of(schema.get("items", {}))
            return f"({item})[]" if "|" in item else f"{item}[]"
        case "object":
            value = schema.get("additionalProperties")
            return f"Record<string, {type_of(value) if isinstance(value, dict) else 'unknown'}>"
        case "null":
            return "null"
        case scalar:
            return SCALARS.get(scalar, "unknown")


def used_by(index: Schema, definitions: Schema) -> set[str]:
    """The names of the definitions that the entries of an index use, at any depth."""
    names = set(re.findall(r"#/\$defs/(\w+)", json.dumps(index)))
    deeper = {name: definitions[name] for name in names - index.keys()}
    return names | used_by(index | deeper, definitions) if deeper else names


def interface(name: str, members: list[str], description: str = "") -> str:
    comment = [f"/** {' '.join(description.split())} */"] if description else []
    lines = [*comment, f"export interface {name} {{", *(f"  {member};" for member in members), "}"]
    return "\n".join(lines)


def declaration(name: str, definition: Schema, is_request: bool, is_from_server: bool) -> str:
    """The server sends every field, defaults too. The connection adds a request's `type`."""
    if "properties" not in definition:
        return f"export type {name} = {type_of(definition)};"
    fields = dict(definition["properties"])
    if "const" in fields.get("type", {}):
        fields.pop("id", None)
    if is_request:
        del fields["type"]
    if not fields:
        return f"export type {name} = Record<string, never>;"
    required = fields if is_from_server else definition.get("required", ())
    members = [
        f"{key}{'' if key in required else '?'}: {type_of(field)}" for key, field in fields.items()
    ]
    return interface(name, members, definition.get("description", ""))


def message_types() -> str:
    schema = protocol_schema()
    definitions, requests, messages = schema["$defs"], schema["requests"], schema["messages"]
    from_server = used_by(messages, definitions)
    request_names = set(map(type_of, requests.values()))
    indexes = {
        "Requests": requests,
        "Replies": {name: messages[request["reply"]] for name, request in requests.items()},
        "Messages": messages,
    }
    parts = [
        interface(title, [f'"{name}": {type_of(index[name])}' for name in sorted(index)])
        for title, index in indexes.items()
    ]
    parts += [
        declaration(name, definition, name in request_names, name in from_server)
        for name, definition in sorted(definitions.items())
    ]
    return "\n\n".join([HEADER, *parts]) + "\n"


if __name__ == "__main__":
    TYPES.write_text(message_types())
