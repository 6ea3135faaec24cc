from freecell_server.store import StoreUnavailable
from tests.support.waiting import eventually


async def test_an_outage_ends_when_a_server_starts(servers, clock):
    first = await servers()
    clock.advance(100_000)
    began_ms = clock.now()
    assert await first.arena.outages.ended_ms() <= began_ms - 100_000
    await servers()
    assert await first.arena.outages.ended_ms() >= began_ms


async def test_an_outage_ends_when_redis_comes_back(server, redis, clock):
    redis.kill()
    clock.advance(100_000)
    began_ms = clock.now()
    redis.start()

    async def answer():
        try:
            return await server.arena.outages.ended_ms()
        except StoreUnavailable:
            return None

    assert await eventually(answer) >= began_ms
