import asyncio

from freecell_server.runtime.records import Write
from freecell_server.store.keys.shared import jobs
from freecell_server.store.model import StoredModel

KEY, OTHER = "fc:{0}:record", "fc:{0}:other"
FAR_MS = 4_102_444_800_123


class Count(StoredModel):
    value: int = 0


def one_more(count):
    return Count(value=count.value + 1 if count else 1)


async def test_no_change_is_lost_between_processes(servers):
    both = [(await servers()).arena.records for _ in range(2)]
    await asyncio.gather(*(records.update(KEY, Count, one_more) for records in both * 20))
    assert await both[0].find(KEY, Count) == Count(value=40)
    assert await both[1].update(KEY, Count, lambda count: None) is None
    assert await both[0].find(KEY, Count) is None


async def test_a_write_happens_whole_or_not_at_all(server, redis):
    records, client = server.arena.records, redis.client
    assert await records.save(Write(KEY, None, {"a": "1", "b": "2"}))
    parts = {
        "fields": {"a": 'é "🂡"'},
        "unset": ["b"],
        "scores": {OTHER: {"member": FAR_MS}},
        "jobs": {"later:0": FAR_MS},
        "lifetime_ms": 60_000,
    }
    assert not await records.save(Write(KEY, 0, **parts))
    assert (client.hgetall(KEY), client.exists(OTHER)) == ({"a": "1", "b": "2", "version": "1"}, 0)

    assert await records.save(Write(KEY, 1, **parts))
    assert client.hgetall(KEY) == {"a": 'é "🂡"', "version": "2"}
    assert client.zscore(OTHER, "member") == client.zscore(jobs("0"), "later:0") == FAR_MS
    assert client.pttl(KEY) > 0

    assert await records.save(Write(KEY, 2, delete=[KEY, OTHER]))
    assert client.exists(KEY, OTHER) == 0
