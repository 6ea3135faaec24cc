import asyncio
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import checks

from freecell_server.pages.openapi import function_of
from freecell_server.transport.http import HttpRequest
from tests.support.players import win_deal

#: What these routes cannot answer without.
NEEDED = {"/api/par": "deal", "/api/titles": "player"}
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
async def known(server, join):
    """For each part of a path or a query, something that exists."""
    ann = await join(server, name="Ann")
    return {
        "name": "Ann",
        "deal": 1,
        "player": ann.id,
        "format": "csv",
        "game": await win_deal(server, ann),
        "race": (await ann.ok("race.create", deal=1))["race"]["id"],
        "club": (await ann.ok("club.create", name="Oak"))["club"]["id"],
        "tournament": (await ann.ok("tournament.create", format="live", deals=1))["tournament"][
            "id"
        ],
    }


async def test_the_routes_answer_as_the_document_says(server, known):
    document = (await server.get("/api/openapi.json")).json
    assert document["paths"].keys() == server.arena.routes.api.keys()
    schema, answered = schemathesis.openapi.from_dict(document), set()
    schema.validate()

    def ask(case):
        if case.call_and_validate(base_url=server.url, checks=CHECKS).status_code == 200:
            answered.add(case.path)

    def try_out(operation):
        @settings(
            max_examples=4,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy())
        def generated(case):
            ask(case)
            case.path_parameters = parts
            ask(case)

        parts = {name: known[name] for name in re.findall(r"{(\w+)}", operation.path)}
        query = {name: known[name] for name in NEEDED.get(operation.path, "").split()}
        ask(operation.Case(path_parameters=parts, query=query))
        if operation.query or parts:
            generated()

    for result in schema.get_all_operations():
        await asyncio.to_thread(try_out, result.ok())
    assert answered == document["paths"].keys()


async def test_each_route_is_marked_with_the_model_that_it_reads(server, known, monkeypatch):
    read, used = HttpRequest.read, []

    def noting(request, kind, **fixed):
        used.append(kind)
        return read(request, kind, **fixed)

    monkeypatch.setattr(HttpRequest, "read", noting)
    for pattern, handler in server.arena.routes.api.items():
        used.clear()
        await server.get(pattern.format(**known))
        assert getattr(function_of(handler), "reads", None) == next(iter(used), None), pattern
