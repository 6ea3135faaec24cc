import asyncio
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_server.access.members import add_member
from freecell_server.access.secret_deals import secret_of_number
from freecell_server.deals.daily import daily_deal
from freecell_server.migrations.format_3 import site
from freecell_server.runtime.calendar import Calendar, add_days
from freecell_server.store.keys.tags import HOUR_MS
from tests.support.players import win_deal
from tests.support.waiting import eventually
from tests.support.wire import Wire

ZONES = st.sampled_from(
    ["UTC", "Pacific/Kiritimati", "Etc/GMT+12", "America/Santiago", "Asia/Kolkata"]
)


async def is_admitted(server, **hello):
    wire = await Wire.open(server.url)
    reply = await wire.ask("hello", **hello)
    await wire.close()
    return reply["type"] == "welcome"


async def test_a_change_reaches_every_process_and_its_players(servers, join, own):
    first, second = await servers(), await servers(contact="oak@cards.example")
    owner, player = await own(first), await join(second)
    await owner.ok(
        "admin.change", site_name="Oak Street", contact="Olga", announcement="Pizza at 6"
    )
    told = (await player.event("site"))["site"]
    assert (told["name"], told["announcement"], told["contact"]) == (
        "Oak Street",
        "Pizza at 6",
        "oak@cards.example",
    )
    assert (await second.get("/api/site")).json["name"] == "Oak Street"
    assert await player.refused("account.rename", name="Oak Street") == "conflict"

    elsewhere = await join(second, token=owner.token)
    assert (await elsewhere.ok("admin.settings"))["fixed"] == ["contact"]
    assert await elsewhere.refused("admin.change", contact="Bob") == "conflict"
    assert await elsewhere.refused("admin.change", day_zone="../UTC") == "bad_request"
    reset = (await owner.ok("admin.change", site_name="", announcement=" "))["site"]
    assert (reset["name"], reset["announcement"], reset["contact"]) == (
        "FreeCell Arena",
        None,
        "Olga",
    )


async def test_a_private_server_stays_private_until_it_is_opened(servers):
    await servers(invite_only=True)
    restarted = await servers()
    assert not await is_admitted(restarted)
    assert (await restarted.get("/api/daily")).status == 401
    await servers(invite_only=False)
    await eventually(lambda: is_admitted(restarted))


@pytest.mark.parametrize("has_members", [True, False])
async def test_older_data_with_members_counts_as_private(server, servers, has_members):
    if has_members:
        await add_member(server.arena.store, "a" * 12, 1)
    await site.migrate(server.arena)
    assert await is_admitted(await servers()) != has_members


@pytest.mark.parametrize("keep_players", [True, False])
async def test_going_private_shuts_strangers_out_at_once(servers, join, own, keep_players):
    first, second = await servers(), await servers()
    owner, regular, visitor = await own(first), await join(second), await join(second)
    await win_deal(second, regular)
    await owner.ok("admin.change", invite_only=True, keep_players=keep_players)
    await asyncio.wait_for(visitor.socket.wait_closed(), 10)
    admitted = [await is_admitted(second, token=one.token) for one in (owner, regular, visitor)]
    assert admitted == [True, keep_players, False]

    withdrawn = (await owner.ok("invite.create"))["code"]
    await owner.ok("admin.revoke_invites")
    first.clock.advance(5)
    fresh = (await owner.ok("invite.create"))["code"]
    assert [await is_admitted(second, invite=code) for code in (withdrawn, fresh)] == [False, True]


async def test_a_new_zone_reopens_no_day_and_keeps_tomorrow_secret(servers, own, clock):
    first, second = await servers(), await servers()
    owner, today = await own(first), first.arena.today()
    clock.set(first.arena.calendar.begins_ms(today) + 2 * HOUR_MS)
    before = [await owner.ok("daily", day=day) for day in (add_days(today, -1), today)]
    number = await daily_deal(first.arena, "freecell", add_days(today, 1))

    await owner.ok("admin.change", day_zone="America/Phoenix")
    await eventually(lambda: second.arena.calendar.zone.key == "America/Phoenix")
    for day in before:
        assert (await second.get(f"/api/daily?day={day['day']}")).json["closes_ms"] == day[
            "closes_ms"
        ]
    clock.set(before[1]["ends_ms"] + 30 * HOUR_MS)
    assert (await owner.ok("daily"))["ends_ms"] == before[1]["ends_ms"] + 31 * HOUR_MS
    assert await secret_of_number(second.arena, number)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(ZONES, st.lists(st.tuples(ZONES, st.integers(0, 40)), min_size=1, max_size=5))
def test_no_change_of_zone_moves_a_day_that_has_begun(first_zone, changes):
    calendar, now_ms = Calendar(first_zone), 1_806_700_000_000
    for zone, hours in changes:
        now_ms += hours * HOUR_MS
        today, changed = calendar.day_at(now_ms), calendar.with_zone(zone, now_ms)
        days = [add_days(today, offset) for offset in range(-9, 5)]
        assert changed.zone.key == zone
        assert [changed.ends_ms(day) for day in days[:10]] == [
            calendar.ends_ms(day) for day in days[:10]
        ]
        for earlier, day in pairwise(days):
            begins_ms = changed.begins_ms(day)
            assert (changed.day_at(begins_ms - 1), changed.day_at(begins_ms)) == (earlier, day)
        calendar = changed
