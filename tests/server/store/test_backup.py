import asyncio
import itertools

import pytest
from redis import Redis

from freecell_server.store import StoreUnavailable
from freecell_server.store.backup import (
    Archive,
    BackupError,
    back_up,
    require_complete,
    restore,
    snapshot,
)
from tests.support.redis_servers import redis_server

ODD = bytes(range(256))
FAR_FUTURE_MS = 4_102_444_800_123


@pytest.fixture
def spare():
    with redis_server() as server:
        yield server


@pytest.fixture
async def archive(single, connect, tmp_path):
    single.client.set("fc:saved", "yes")
    await back_up(await connect(single.url), tmp_path / "backup")
    return Archive(tmp_path / "backup")


async def test_every_kind_of_value_goes_to_a_cluster_and_back(
    single, cluster, spare, connect, tmp_path
):
    scores = {b"best": 2**53 - 1, b"third": 1 / 3, ODD: float("-inf")}
    scores |= {b"%d" % number: number for number in range(1200)}
    single.client.set(b"fc:string" + ODD, ODD, pxat=FAR_FUTURE_MS)
    single.client.set("fc:empty", "")
    single.client.hset("fc:hash", mapping={number: -number for number in range(1200)})
    single.client.rpush("fc:list", *range(2500), 0)
    single.client.sadd("fc:set", "a", "b")
    single.client.zadd("fc:zset", scores)
    single.client.set("another application's", 1)

    stores = [await connect(each.url) for each in (single, cluster, spare)]
    for source, target in itertools.pairwise(stores):
        await back_up(source, tmp_path / "backup")
        await restore(target, Archive(tmp_path / "backup"))

    assert spare.client.dbsize() == 6
    raw = Redis.from_url(spare.url, protocol=2)
    assert raw.get(b"fc:string" + ODD) == ODD
    assert spare.client.pexpiretime(b"fc:string" + ODD) == FAR_FUTURE_MS
    assert (spare.client.get("fc:empty"), spare.client.pttl("fc:empty")) == ("", -1)
    assert spare.client.hgetall("fc:hash") == single.client.hgetall("fc:hash")
    assert spare.client.lrange("fc:list", 0, -1) == [*map(str, range(2500)), "0"]
    assert spare.client.smembers("fc:set") == {"a", "b"}
    assert dict(raw.zrange("fc:zset", 0, -1, withscores=True)) == scores
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0


async def test_a_live_backup_shows_one_instant_across_all_nodes(store, spare, connect, tmp_path):
    await asyncio.gather(*(store.call("SET", f"fc:idle:{n}", n) for n in range(2000)))
    steps = 0

    async def write_a_moving_window():
        nonlocal steps
        for steps in itertools.count():
            await store.call("SET", f"fc:step:{steps}", 1)
            await store.call("SET", "fc:latest", steps)
            await store.call("DEL", f"fc:step:{steps - 5}")

    writer = asyncio.create_task(write_a_moving_window())
    await back_up(store, tmp_path / "backup")
    assert not writer.done()
    writer.cancel()
    await restore(await connect(spare.url), Archive(tmp_path / "backup"))

    latest = int(spare.client.get("fc:latest"))
    kept = sorted(int(key.split(":")[2]) - latest for key in spare.client.keys("fc:step:*"))
    assert 5 < latest <= steps
    assert kept in ([-5, -4, -3, -2, -1, 0], [-4, -3, -2, -1, 0], [-4, -3, -2, -1, 0, 1])
    assert len(spare.client.keys("fc:idle:*")) == 2000


async def test_a_backup_that_fails_leaves_the_old_file(
    single, connect, archive, monkeypatch, tmp_path
):
    before = (tmp_path / "backup").read_bytes()
    monkeypatch.setattr(snapshot, "PAUSE_MS", 0)
    with pytest.raises(BackupError, match="faster than it can be copied"):
        await back_up(await connect(single.url), tmp_path / "backup")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


async def test_a_redis_that_bars_client_commands_is_backed_up_offline(single, connect, tmp_path):
    single.client.set("fc:key", "value")
    single.client.execute_command("ACL", "SETUSER", "default", "-client")
    store = await connect(single.url)
    with pytest.raises(BackupError, match="--offline"):
        await back_up(store, tmp_path / "backup")
    await back_up(store, tmp_path / "backup", offline=True)
    assert [record.key for record in Archive(tmp_path / "backup")] == [b"fc:key"]


async def test_any_damage_is_found_on_opening(archive, tmp_path):
    good, damaged = (tmp_path / "backup").read_bytes(), tmp_path / "damaged"
    flipped = [good[:i] + bytes([good[i] ^ 1]) + good[i + 1 :] for i in range(len(good))]
    for content in [*flipped, *(good[:i] for i in range(len(good))), good + b"\n"]:
        damaged.write_bytes(content)
        with pytest.raises(BackupError):
            Archive(damaged)


async def test_data_in_the_way_is_replaced_only_on_request(archive, spare, connect, tmp_path):
    spare.client.mset({"fc:old": 1, "not ours": 1})
    target = await connect(spare.url)
    with pytest.raises(BackupError, match="--replace"):
        await restore(target, archive)
    assert sorted(spare.client.keys()) == ["fc:old", "not ours"]
    await restore(target, archive, tmp_path)
    assert sorted(spare.client.keys()) == ["fc:saved", "not ours"]


async def test_half_a_restore_is_not_served(archive, spare, connect, tmp_path):
    target = await connect(spare.url)
    spare.client.execute_command("ACL", "SETUSER", "default", "-unlink")
    with pytest.raises(BackupError, match="The restore stopped"):
        await restore(target, archive)
    with pytest.raises(StoreUnavailable, match="has not finished"):
        await require_complete(target)
    spare.client.execute_command("ACL", "SETUSER", "default", "+unlink")
    await restore(target, archive, tmp_path)
    await require_complete(target)
