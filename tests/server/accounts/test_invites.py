import asyncio
import re

import pytest

from freecell_server.access.members import member_ids
from freecell_server.accounts.invites.invitations import first_invite
from freecell_server.accounts.moderation import ban
from freecell_server.store.keys.players import INVITE_LIFETIME_MS
from tests.support.players import PASSWORD, closed, jobs_done, stored_text
from tests.support.servers import forked_server
from tests.support.waiting import eventually
from tests.support.wire import Wire


@pytest.fixture
async def server(servers):
    return await servers(invite_only=True)


@pytest.fixture
async def member(server, join, clock):
    clock.shift_ms = 0  # the first invite is dated by Redis's own clock
    return await join(server, name="Ann", invite=await first_invite(server.arena.store))


async def admits(server, **fields):
    wire = await Wire.open(server.url)
    reply = await wire.ask("hello", **fields)
    assert reply.get("code", "forbidden") == "forbidden"
    if "code" in reply:
        assert await wire.refused("start") == "unauthorized"
    await wire.close()
    return "token" in reply


async def test_a_stranger_gets_no_socket_no_json_and_no_preview(server, member, redis):
    assert not await admits(server)
    assert not await admits(server, invite="made-up")
    assert len(redis.client.keys("*:player:*")) == 1
    assert await admits(server, token=member.token)
    game = (await member.start(deal=1))["id"]
    bearer = {"Authorization": f"Bearer {member.token}"}
    for path in ("/api/daily", f"/api/games/{game}", "/api/players/Ann"):
        assert (await server.get(path)).status == 401
        assert (await server.get(path, {"Authorization": f"Bearer {member.id}.é"})).status == 401
        assert (await server.get(path, bearer)).status == 200
    assert "Ann" not in (await server.get(f"/game/{game}")).text
    assert "Ann" in (await server.get(f"/game/{game}", bearer)).text
    assert (await server.get("/healthz")).status == 200


async def test_an_invite_admits_so_many_and_for_so_long(server, member, clock, redis):
    code = (await member.ok("invite.create", uses=2))["code"]
    assert code not in stored_text(redis)
    assert await admits(server, token=member.token, invite=code)
    assert sum(await asyncio.gather(*(admits(server, invite=code) for _ in range(5)))) == 2
    assert len(await member_ids(server.arena.store, 10)) == 3
    assert await first_invite(server.arena.store) is None
    code = (await member.ok("invite.create"))["code"]
    clock.advance(INVITE_LIFETIME_MS)
    assert not await admits(server, invite=code)


async def test_a_withdrawn_invite_admits_nobody(server, member):
    code = (await member.ok("invite.create"))["code"]
    await member.ok("invite.revoke")
    assert not await admits(server, invite=code)


async def test_a_player_from_before_needs_an_invite_once(server, servers, join, member):
    earlier = await join(await servers(invite_only=False))
    assert await earlier.refused("invite.create") == "forbidden"
    assert not await admits(server, token=earlier.token)
    assert (await server.get("/api/", {"Authorization": f"Bearer {earlier.token}"})).status == 403
    code = (await member.ok("invite.create"))["code"]
    assert await admits(server, token=earlier.token, invite=code)
    assert await admits(server, token=earlier.token)


async def test_a_merge_passes_membership_on(server, servers, join, member):
    outsider = await join(await servers(invite_only=False), name="Bo")
    await outsider.ok("account.claim", password=PASSWORD)
    signed_in = await member.ok("account.sign_in", name="Bo", password=PASSWORD)
    assert await admits(server, token=signed_in["token"])
    await jobs_done(server)
    assert await member_ids(server.arena.store, 10) == [outsider.id]


async def test_a_ban_shuts_a_member_out_with_their_invites(server, member):
    code = (await member.ok("invite.create"))["code"]
    await ban(server.arena, member.id)
    await closed(member)
    assert not await admits(server, token=member.token, invite=code)
    await jobs_done(server)
    assert not await admits(server, invite=code)


async def test_the_first_link_is_printed_at_the_start(redis):
    async with forked_server("--redis-url", redis.url, "--invite-only") as server:
        link = await eventually(lambda: re.search(r"/invite/(\w+)", server.output))
        assert await admits(server, invite=link[1])
