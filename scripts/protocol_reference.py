"""Write docs/protocol.md's reference from the models: python -m scripts.protocol_reference"""

import inspect
import re
from pathlib import Path

from pydantic import BaseModel

from freecell_engine import VARIANTS
from freecell_protocol.catalogue import MESSAGES, REQUESTS, TOPICS
from freecell_protocol.schema import protocol_schema

PAGE = Path(__file__).parents[1] / "docs" / "protocol.md"
MARK = "<!-- What follows is written by scripts/protocol_reference.py. -->\n"

SCHEMA = protocol_schema()
DEFINITIONS = SCHEMA["$defs"]


def type_of(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " or ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema or "const" in schema:
        return ", ".join(f"`{value}`" for value in schema.get("enum") or [schema["const"]])
    if schema.get("type") == "array":
        return f"[{type_of(schema.get('items', {}))}]"
    if isinstance(schema.get("additionalProperties"), dict):
        return f"map of {type_of(schema['additionalProperties'])}"
    if schema.get("maximum", 2**53) < 2**53 - 1 and "minimum" in schema:
        return f"{schema['minimum']:,} to {schema['maximum']:,}"
    return schema.get("type", "any")


def comments_of(kind):
    """The `#:` comment above each field, inherited ones too."""
    comments = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("freecell_protocol") and "[" not in base.__name__:
            for text, field in re.findall(r"((?: +#:.*\n)+) +(\w+):", inspect.getsource(base)):
                comments[field] = " ".join(text.replace("#:", "").split())
    return comments


def entry(kind, heading, is_request=False):
    """A table row: the name, the fields with their types, and what it all means."""
    definition, comments = DEFINITIONS[kind.__name__], comments_of(kind)
    fields, notes = [], [" ".join(definition.get("description", "").split())]
    for name, field in definition["properties"].items():
        if name not in kind.model_fields or name == "type":
            continue
        if name in comments:
            notes.append(f"`{name}`: {comments[name]}")
        text = "Variant" if field.get("enum") == list(VARIANTS) else type_of(field)
        if is_request and name not in definition["required"]:
            name, text = f"{name}?", text.removesuffix(" or null")
            if field.get("default") not in (None, False) and text != "Variant":
                text += f" (default `{field['default']}`)"
        fields.append(f"`{name}` {text}")
    return f"| {heading} | {'; '.join(fields)} | {'<br>'.join(filter(None, notes))} |"


def topic_entries(topic):
    for kind in vars(topic).values():
        is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
        if not is_model or kind.__module__ != topic.__name__ or kind.__name__ not in DEFINITIONS:
            continue
        name = kind.model_fields["type"].default if "type" in kind.model_fields else None
        if kind in REQUESTS.values():
            yield entry(kind, f"request `{name}` → `{SCHEMA['requests'][name]['reply']}`", True)
        elif kind in MESSAGES.values():
            yield entry(kind, f"message `{name}`")
        else:
            yield entry(kind, kind.__name__)


def reference():
    parts = ["## Error codes", "| code | when |\n|---|---|"]
    parts[-1] += "".join(f"\n| `{code}` | {text} |" for code, text in SCHEMA["errors"].items())
    keys = ", ".join(f"`{key}`" for key in VARIANTS)
    parts += [
        "## Messages",
        f"`?` marks an optional field. A Variant is one of {keys}, the first by default.",
    ]
    for topic in TOPICS:
        title = topic.__name__.rpartition(".")[2].replace("_", " ")
        rows = ["| | fields | meaning |", "|---|---|---|", *topic_entries(topic)]
        parts += [f"### {title.capitalize()}", "\n".join(rows)]
    return "\n" + "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text().partition(MARK)[0] + MARK + reference())
