"""Lists what programs may rely on, one fact a line. Run it to list what is not yet released.

A fact is worded so that an addition only adds facts, while a removal, or a change of type, default,
position or of what is required, makes one untrue.
"""

import asyncio
import dataclasses
import inspect
import json
from functools import partial
from importlib import import_module
from pathlib import Path

import typer
from prometheus_client.metrics import MetricWrapperBase

from freecell_cli.main import app
from freecell_protocol.catalogue import TOPICS
from freecell_protocol.schema import protocol_schema
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.runtime import metrics
from freecell_server.settings import Settings
from freecell_web.routes import ROUTES
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server

SNAPSHOT = Path(__file__).parents[1] / "tests/release/public-surface.txt"
UNRELEASED = SNAPSHOT.with_name("public-surface-unreleased.txt")
PUBLIC_PACKAGES = ("freecell_engine", "freecell_solver", "freecell_protocol", "freecell_sdk")
_PROSE = ("title", "description")
_PROTOCOLS = ("__aenter__", "__aiter__", "__await__", "__enter__", "__iter__")


def public_surface(arena):
    root = typer.main.get_command(app)
    return {
        *protocol_facts(protocol_schema()),
        *(f"page {route.path}" for route in ROUTES),
        *(f"route {pattern}" for pattern in arena.routes.api),
        *(f"route {path}" for path in arena.routes.get if not path.startswith("/static/")),
        *(f"feature {name}" for name in arena.features),
        *command_facts("freecell", root),
        *_setting_facts(),
        *_metric_facts(),
        *_python_facts(),
    }


def protocol_facts(schema):
    yield from (f"error {code}" for code in schema["errors"])
    for name, request in schema["requests"].items():
        yield f"request {name} is {_referred(request)} and gets {request['reply']}"
    yield from (f"message {name} is {_referred(one)}" for name, one in schema["messages"].items())
    for name, model in schema["$defs"].items():
        required = sorted(model.get("required", ()))
        if model.get("additionalProperties") is False:  # clients send it
            yield f"model {name} requires only ({', '.join(required)})"
        for field, shape in model.get("properties", {}).items():
            if field != "type" and shape != {"type": "integer"}:  # those are the envelope
                yield from _shape_facts(f"model {name}.{field}", shape)


def _shape_facts(subject, shape):
    for word, value in shape.items():
        if word == "enum":
            yield from (f"{subject} may be {json.dumps(one)}" for one in value)
        elif word == "anyOf":
            for one in value:
                yield from _shape_facts(subject, one)
        elif word == "$ref":
            yield f"{subject} is {_referred(shape)}"
        elif isinstance(value, dict) and word != "default":
            yield from _shape_facts(f"{subject} {word}", value)
        elif word not in _PROSE:
            yield f"{subject} {word} {json.dumps(value, sort_keys=True)}"


def _referred(shape):
    return shape["$ref"].rpartition("/")[2]


def command_facts(path, command):
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    required = [one.opts[0] for one in command.params if one.required]
    yield f"command {path} requires only ({', '.join(required)})"
    for one in command.params:
        names = [f"#{arguments.index(one) + 1}"] if one in arguments else one.opts
        for name in [*names, *one.secondary_opts]:
            yield f"command {path} {name} takes {one.bare_type()}, by default {one.default}"
    for name in list(getattr(command, "commands", ())):
        _, child, _ = command.resolve_command(typer.Context(command), [name])
        yield from command_facts(f"{path} {name}", child)


def _setting_facts():
    for settings in (Settings, Thresholds):
        for name, field in settings.model_fields.items():
            default = "" if field.default_factory else f", by default {field.default}"
            yield f"setting {settings.model_config['env_prefix']}{name.upper()}{default}"


def _metric_facts():
    for metric in vars(metrics).values():
        if isinstance(metric, MetricWrapperBase | partial):
            for one in [metric()] if isinstance(metric, partial) else metric.describe():
                yield f"metric {one.name} is a {one.type}"
            for label in getattr(metric, "_labelnames", ()):
                yield f"metric {one.name} has the label {label}"


def _python_facts():
    for package in map(import_module, PUBLIC_PACKAGES):
        for name in package.__all__:
            yield from name_facts(f"{package.__name__}.{name}", getattr(package, name))
    models = protocol_schema()["$defs"]
    for topic in TOPICS:
        for name, value in vars(topic).items():
            if name in models and value.__module__ == topic.__name__:
                yield f"python {topic.__name__}.{name}"


def name_facts(path, value):
    yield f"python {path}"
    if inspect.isfunction(value):
        yield from _signature_facts(path, value)
    elif inspect.isclass(value):
        yield from _class_facts(path, value)


def _class_facts(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("freecell_")]
    if issubclass(kind, Exception):
        yield from (f"python {path} derives from {base.__name__}" for base in kind.__mro__[1:-3])
    fields = (
        [one.name for one in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else ()
    )
    for place, field in enumerate(getattr(kind, "_fields", fields), 1):
        yield f"python {path} field #{place} is {field}"
    for name in {name for base in ours for name in vars(base)}:
        if not name.startswith(("_", "model_")) or name in _PROTOCOLS:
            yield from name_facts(f"{path}.{name}", inspect.getattr_static(kind, name))


def _signature_facts(path, function):
    parameters = inspect.signature(function).parameters.values()
    fixed = [one for one in parameters if one.kind not in (one.VAR_KEYWORD, one.VAR_POSITIONAL)]
    required = ", ".join(one.name for one in fixed if one.default is one.empty)
    manner = "awaited" if inspect.iscoroutinefunction(function) else "called"
    yield f"python {path} is {manner} and requires only ({required})"
    for place, one in enumerate(fixed, 1):
        if one.kind is not one.KEYWORD_ONLY:
            yield f"python {path} argument #{place} is {one.name}"
        if one.default is not one.empty:
            is_plain = isinstance(one.default, str | int | float | None)
            yield f"python {path} takes {one.name}{f'={one.default!r}' * is_plain}"


def unreleased(facts):
    return sorted(facts - {*SNAPSHOT.read_text().splitlines()})


async def main():
    with redis_server() as redis:
        async with local_server(redis.url, fair_play=True) as server:
            facts = public_surface(server.arena)
    UNRELEASED.write_text("".join(f"{fact}\n" for fact in unreleased(facts)))


if __name__ == "__main__":
    asyncio.run(main())
