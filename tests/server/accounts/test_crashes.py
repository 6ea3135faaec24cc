"""A process dies after each of a change's commands in turn, and another is left to finish.

These run on a Cluster, which refuses a script that touches two tags.
"""

import asyncio
import itertools
from contextlib import suppress

import pytest

from freecell_protocol.errors import Conflict
from freecell_server.accounts.erasing import delete_player, erase
from freecell_server.accounts.merging import finish_merge, merge
from freecell_server.accounts.renaming import rename
from freecell_server.app import opened
from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.keys import games
from freecell_server.store.keys.players import IDLE_GUEST_LIFETIME_MS, SECOND_PASS_MS
from tests.support.players import board_rows, jobs_done, win_deal

_READS = (
    "GET",
    "HGET",
    "HMGET",
    "HGETALL",
    "HVALS",
    "HKEYS",
    "ZSCORE",
    "ZRANGE",
    "ZSCAN",
    "SMEMBERS",
)


@pytest.fixture
def redis(strict_redis):
    return strict_redis


class DyingStore(Store):
    writes_left = float("inf")

    def call(self, command, *args):
        if command in _READS:
            return super().call(command, *args)
        return self._died() or super().call(command, *args)

    def run(self, script, keys, args=()):
        return self._died() or super().run(script, keys, args)

    def _died(self):
        self.writes_left -= 1
        if self.writes_left < 0:
            failure = asyncio.get_running_loop().create_future()
            failure.set_exception(StoreUnavailable("This process is dead"))
            failure.exception()
            return failure
        return None


@pytest.fixture
async def cut_short(server, redis, clock):
    """Runs `work(arena)` for so many writes, lets the jobs run, and says whether it was cut."""
    store = await DyingStore.connect(redis.url)
    async with opened(server.arena.settings, store, clock) as dying:
        dying.jobs.wake = lambda tag: None

        async def cut_short(writes, work, waits_ms=(SECOND_PASS_MS,) * 2):
            store.writes_left = writes
            with suppress(StoreUnavailable):
                await work(dying)
            was_cut = store.writes_left < 0
            for wait_ms in waits_ms:
                clock.advance(wait_ms)
                await jobs_done(server)
            return was_cut

        yield cut_short
    await store.close()


async def is_free(server, name):
    with suppress(Conflict):
        return bool(await server.arena.players.create_guest(name, bot=False))
    return False


async def test_a_rename_holds_exactly_one_name(server, cut_short):
    players, outcomes = server.arena.players, set()
    for writes in itertools.count():
        old, new = f"Old {writes}", f"New {writes}"
        player = await players.create_guest(old, bot=False)
        was_cut = await cut_short(writes, lambda arena: rename(arena, player.id, new))  # noqa: B023
        name = (await players.get(player.id)).name
        assert (await players.named(name)).id == player.id
        assert [await is_free(server, each) for each in (old, new)] == [name != old, name != new]
        outcomes.add(name[:3])
        if not was_cut:
            break
    assert outcomes == {"Old", "New"}


async def test_a_guest_who_was_half_made_gives_the_name_back(server, cut_short):
    async def create(arena):
        await arena.players.first_token(await arena.players.create_guest("Half", bot=False))

    for writes in (1, 2):
        assert await cut_short(writes, create, [IDLE_GUEST_LIFETIME_MS])
        assert await server.arena.players.named("Half") is None
    assert await is_free(server, "Half")


async def test_a_merge_happens_wholly_or_not_at_all(server, join, cut_short):
    players = server.arena.players

    async def work(arena):
        await merge(arena, await players.record(guest.id), account.id)
        await finish_merge(arena, guest.id)

    for writes in (0, 1, 2, 3, 4, 6, 9, 14):
        guest, account = await join(server), await join(server)
        won = await win_deal(server, guest, deal=3)
        assert await cut_short(writes, work)
        owner, other = (account, guest) if writes else (guest, account)
        assert (owner.name, won) in await board_rows(account, board="deal", deal=3)
        assert other.name not in dict(await board_rows(account, board="deal", deal=3))
        assert (await players.get(account.id)).merged == ((guest.id,) if writes else ())
        assert await is_free(server, guest.name) == bool(writes)


async def test_a_deletion_is_finished(server, join, cut_short):
    visitor = await join(server)

    async def work(arena):
        await delete_player(arena, leaver.id)
        await erase(arena, leaver.id)

    for writes in itertools.count(1, 4):
        leaver = await join(server)
        won, begun = await win_deal(server, leaver), (await leaver.start(deal=2))["id"]
        was_cut = await cut_short(writes, work)
        assert await board_rows(visitor) == []
        left = [games.archive(won), games.game(begun), games.history(leaver.id)]
        assert await server.arena.store.call("EXISTS", *left) == 0
        assert (await server.arena.players.record(leaver.id)).created_ms == ""
        assert await is_free(server, leaver.name)
        if not was_cut:
            break
