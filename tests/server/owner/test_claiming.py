import asyncio
import json
import re

import pytest

from freecell_protocol.catalogue import REQUESTS
from freecell_server.fair_play import rulings
from freecell_server.hosting.greeting import Greeting
from freecell_server.owner.claiming import dismiss_owner
from freecell_server.settings import Settings
from freecell_server.store.keys.tags import HOUR_MS
from tests.support.players import PASSWORD
from tests.support.servers import MovableClock
from tests.support.wire import Wire


@pytest.fixture
def clock():
    """A start makes the link by the real time."""
    return MovableClock()


async def printed(server):
    greeting = await Greeting.make(server.arena.store, server.arena.settings)
    return "\n".join(greeting.lines(server.url))


async def printed_code(server):
    return re.search(r"/owner/(\w+)", await printed(server))[1]


async def test_only_the_latest_link_works_once_and_for_an_hour(server, join, clock):
    ann, bob = await join(server), await join(server)
    voided, code = await printed_code(server), await printed_code(server)
    assert await ann.refused("owner.claim", code=voided, password=PASSWORD) == "not_found"
    await server.get(f"/owner/{code}")
    await ann.ok("owner.link", code=code)
    assert await ann.refused("owner.claim", code=code, password="short") == "bad_request"
    clock.advance(HOUR_MS)
    assert await ann.refused("owner.claim", code=code, password=PASSWORD) == "not_found"
    clock.advance(-HOUR_MS)

    claims = (one.ask("owner.claim", code=code, password=PASSWORD) for one in (ann, bob))
    replies = await asyncio.gather(*claims)
    assert sorted(one["type"] for one in replies) == ["error", "owner.claimed"]
    accounts = [await one.ok("account") for one in (ann, bob)]
    roles = sorted((one["owner"], one["moderator"], one["claimed"]) for one in accounts)
    assert roles == [(False, False, False), (True, True, True)]
    assert await printed(server) == ""


async def test_a_server_with_a_moderator_prints_only_the_command(server, join):
    code, ann = await printed_code(server), await join(server)
    await ann.ok("account.claim", password=PASSWORD)
    assert await ann.refused("owner.claim", code=code, password="not hers") == "unauthorized"
    await rulings.appoint(server.arena, ann.id)
    assert await ann.refused("owner.claim", code=code, password=PASSWORD) == "not_found"
    greeting = await Greeting.make(server.arena.store, Settings(data_dir="/srv/my cards"))
    (line,) = greeting.lines(server.url)
    assert line.endswith("To name one: freecell admin add-owner NAME --data-dir '/srv/my cards'")


@pytest.mark.parametrize("has_account", [False, True])
async def test_the_link_lets_the_owner_into_a_private_server(servers, join, has_account):
    if has_account:
        await (await join(await servers(), name="Olga")).ok("account.claim", password=PASSWORD)
    server = await servers(invite_only=True)
    stranger, code = await Wire.open(server.url), await printed_code(server)
    claimed = await stranger.ok("owner.claim", code=code, name="Olga", password=PASSWORD)
    await stranger.close()
    assert bool(claimed["recovery_code"]) != has_account
    assert (await (await join(server, token=claimed["token"])).ok("account"))["owner"]


async def test_nobody_but_an_owner_reaches_any_of_it(server, join, own):
    former, moderator, guest = await own(server), await join(server), await join(server)
    await moderator.ok("account.claim", password=PASSWORD)
    staff = await former.ok("admin.add_moderator", player=moderator.name)
    assert {one["player"]: one["owner"] for one in staff["moderators"]} == {
        former.id: True,
        moderator.id: False,
    }
    assert await former.refused("admin.remove_moderator", player=former.id) == "forbidden"
    await dismiss_owner(server.arena, former.id)

    kinds = {kind: model for kind, model in REQUESTS.items() if kind.startswith("admin.")}
    assert len(kinds) >= 8
    body = json.dumps({"password": PASSWORD}).encode()
    for wire in (former, moderator, guest):
        for kind, model in kinds.items():
            fields = {"player": guest.id} if "player" in model.model_fields else {}
            assert await wire.refused(kind, **fields) == "forbidden", kind
        headers = {"Authorization": f"Bearer {wire.token}"}
        assert (await server.get("/admin/backup", headers, "POST", body)).status == 403
    assert (await server.get("/admin/backup", {}, "POST", body)).status == 401
