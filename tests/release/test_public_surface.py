import pytest

from freecell_protocol.schema import protocol_schema
from scripts.public_surface import (
    SNAPSHOT,
    UNRELEASED,
    name_facts,
    protocol_facts,
    public_surface,
    unreleased,
)


async def test_all_that_was_released_still_holds(servers):
    now = public_surface((await servers(fair_play=True)).arena)
    released = SNAPSHOT.read_text().splitlines()
    assert "request move is Move and gets ack" in released
    assert [fact for fact in released if fact not in now] == []


async def test_nothing_is_public_without_being_listed(servers):
    now = public_surface((await servers(fair_play=True)).arena)
    listed = UNRELEASED.read_text().splitlines()
    assert unreleased(now) == listed, "if this is meant, run: python -m scripts.public_surface"


def released(board, effort=1): ...
def extended(board, effort=1, budget=None, *, quick=False): ...
def renamed(position, effort=1): ...
def reordered(board, budget=None, effort=1): ...
def stricter(board, effort=1, *, budget): ...
def other_default(board, effort=2): ...
async def awaited(board, effort=1): ...


@pytest.mark.parametrize("later", [extended, renamed, reordered, stricter, other_default, awaited])
def test_a_function_may_only_be_extended(later):
    holds = set(name_facts("f", released)) <= set(name_facts("f", later))
    assert holds == (later is extended)


@pytest.mark.parametrize(
    ("change", "holds"),
    [
        (lambda start: start["properties"].update(new={"type": "string"}), True),
        (lambda start: start["properties"]["variant"]["enum"].append("new"), True),
        (lambda start: start["properties"]["variant"]["enum"].pop(), False),
        (lambda start: start["properties"]["variant"].update(default="bakers"), False),
        (lambda start: start["properties"]["daily"].update(type="string"), False),
        (lambda start: start["properties"].pop("key"), False),
        (lambda start: start["required"].append("key"), False),
    ],
)
def test_a_request_may_only_be_extended(change, holds):
    schema = protocol_schema()
    before = set(protocol_facts(schema))
    change(schema["$defs"]["Start"])
    assert (before <= set(protocol_facts(schema))) == holds
