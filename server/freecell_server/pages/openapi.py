"""The JSON routes as an OpenAPI document, made from the table that serves them."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import partial
from importlib.metadata import version
from typing import Any, get_type_hints

from pydantic import BaseModel, TypeAdapter
from starlette.responses import Response

from freecell_protocol.errors import Error
from freecell_server.transport.http import HttpHandler

_REFERENCE = "#/components/schemas/{model}"


def function_of(handler: HttpHandler[object]) -> Callable[..., object]:
    return handler.func if isinstance(handler, partial) else handler


def openapi_document(routes: Mapping[str, HttpHandler[object]]) -> dict[str, Any]:
    functions = {pattern: function_of(handler) for pattern, handler in sorted(routes.items())}
    answers = {pattern: get_type_hints(one)["return"] for pattern, one in functions.items()}
    adapters = {key: TypeAdapter(kind) for key, kind in answers.items() if kind is not Response}
    adapters["refusal"] = TypeAdapter(Error)
    schemas, shared = TypeAdapter.json_schemas(
        [(key, "serialization", adapter) for key, adapter in adapters.items()],
        ref_template=_REFERENCE,
    )

    def reply(key: str, description: str) -> dict[str, Any]:
        schema = schemas.get((key, "serialization"))
        content = {"text/*": {}} if schema is None else {"application/json": {"schema": schema}}
        return {"description": description, "content": content}

    paths = {
        pattern: {
            "get": {
                "summary": inspect.getdoc(function),
                "parameters": _parameters(pattern, getattr(function, "reads", None)),
                "responses": {
                    "200": reply(pattern, "The answer"),
                    "4XX": reply("refusal", "A refusal"),
                    "503": reply("refusal", "The server cannot answer just now"),
                },
            }
        }
        for pattern, function in functions.items()
    }
    token = {"type": "http", "scheme": "bearer", "description": "On an invite-only server"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "FreeCell Arena", "version": version("freecell-arena")},
        "paths": paths,
        "security": [{}, {"token": []}],
        "components": {"schemas": shared["$defs"], "securitySchemes": {"token": token}},
    }


def _parameters(pattern: str, query: type[BaseModel] | None) -> list[dict[str, Any]]:
    in_path = re.findall(r"{(\w+)}", pattern)
    model = query.model_json_schema() if query else {}
    fields = {name: {"type": "string"} for name in in_path} | model.get("properties", {})
    return [
        {
            "name": name,
            "in": "path" if name in in_path else "query",
            "required": name in in_path or name in model.get("required", ()),
            "schema": _without_null(schema),
        }
        for name, schema in fields.items()
        if name != "type"
    ]


def _without_null(schema: dict[str, Any]) -> dict[str, Any]:
    """An address has no null: a parameter is left out instead."""
    choices = [one for one in schema.get("anyOf", ()) if one != {"type": "null"}]
    rest = {key: value for key, value in schema.items() if key != "anyOf" and value is not None}
    if len(choices) > 1:
        return rest | {"anyOf": choices}
    return rest | choices[0] if choices else rest
