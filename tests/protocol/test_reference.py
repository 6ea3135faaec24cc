import json
import re

from freecell_protocol.catalogue import REQUESTS, reply_kind
from freecell_protocol.errors import ArenaError, Error, Stale
from scripts.message_types import TYPES, message_types
from scripts.protocol_reference import MARK, PAGE, SCHEMA, reference
from tests.support.wire import Wire


def test_the_page_has_the_whole_protocol():
    written = PAGE.read_text().partition(MARK)[2]
    assert written == reference(), "run: python -m scripts.protocol_reference"
    for heading, names in [("request", SCHEMA["requests"]), ("message", SCHEMA["messages"])]:
        assert set(re.findall(rf"\| {heading} `([\w.]+)`", written)) == set(names)


def test_the_browser_has_the_types_of_the_present_protocol():
    assert TYPES.read_text() == message_types(), "run: python -m scripts.message_types"


async def test_every_request_is_described_and_answered(server):
    handled = {*server.arena.requests.handlers}
    for name, kind in REQUESTS.items():
        assert kind.__doc__, name
        assert kind in handled or reply_kind(kind).__name__ == "Ack", name
    assert (await server.get("/api/schema")).json == SCHEMA


def holds(reply, shown):
    if isinstance(shown, dict):
        return all(holds(reply[name], value) for name, value in shown.items())
    return shown in ("…", "GAME", reply)


async def test_the_pages_conversation_is_real(server):
    wire, game_id = await Wire.open(server.url), ""
    exchanges = re.findall(r"→ (.*)\n← (.*)", PAGE.read_text().partition(MARK)[0])
    assert len(exchanges) == 4
    for asked, shown in exchanges:
        request = json.loads(asked.replace("GAME", game_id))
        reply = await wire.ask(request.pop("type"), **request)
        assert holds(reply, json.loads(shown)), reply
        game_id = reply["game"]["id"] if reply["type"] == "game" else game_id
    await wire.close()


def test_an_error_code_from_a_later_release_is_still_an_error():
    known = Error(code="stale", message="", reason="", args={}, retry_ms=None)
    assert type(ArenaError.from_message(known)) is Stale
    unknown = ArenaError.from_message(
        Error(code="novel", message="Why", reason="new", args={}, retry_ms=5)
    )
    assert (type(unknown), unknown.code, str(unknown)) == (ArenaError, "novel", "Why")
