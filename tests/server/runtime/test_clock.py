"""Redis's clock is stepped under running, restarted and several processes."""

from dataclasses import dataclass
from uuid import uuid4

import pytest

from freecell_server.runtime import clock as clocks
from freecell_server.store import Store
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, SECOND_MS
from tests.support.lines import board_of, winning_line
from tests.support.servers import local_server

NOON_MS = 20_000 * DAY_MS + 12 * HOUR_MS


@dataclass
class World:
    """The true time, which passes only when a test says so, and how wrong Redis's is."""

    true_ms: int = NOON_MS
    wrong_by_ms: int = 0
    booted_ms: int = NOON_MS - HOUR_MS


class SimulatedClock(clocks.Clock):
    def __init__(self, world):
        super().__init__()
        self.world, self.booted_ms = world, world.booted_ms

    def steady_ms(self):
        return self.world.true_ms - self.booted_ms

    async def redis_ms(self, store):
        return self.world.true_ms + self.world.wrong_by_ms


@pytest.fixture
def world():
    return World()


@pytest.fixture
async def store(redis):
    store = await Store.connect(redis.url)
    yield store
    await store.close()


@pytest.fixture
def process(world, store, monkeypatch):
    async def start(*, rebooted=False):
        if rebooted:
            world.booted_ms, boot = world.true_ms, uuid4().hex
            monkeypatch.setattr(clocks, "boot_id", lambda: boot)
        clock = SimulatedClock(world)
        await clock.follow(store)
        return clock

    return start


@pytest.fixture
def errors_after(world, store):
    async def wait(ms, *processes):
        world.true_ms += ms
        for clock in processes:
            await clock.follow(store)
        return [clock.now() - world.true_ms for clock in processes]

    return wait


@pytest.mark.parametrize("step_ms", [-HOUR_MS, -SECOND_MS, SECOND_MS, 400 * DAY_MS])
async def test_a_step_and_its_correction_move_no_process(world, process, errors_after, step_ms):
    first, second = await process(), await process()
    world.wrong_by_ms = step_ms
    assert await errors_after(5000, first) == [0]
    elsewhere = await process(rebooted=True)
    assert await errors_after(5000, second, elsewhere, first) == [0, 0, 0]
    world.wrong_by_ms = 0
    assert await errors_after(5000, elsewhere, first, second) == [0, 0, 0]
    assert await errors_after(DAY_MS, first, second, elsewhere) == [0, 0, 0]


@pytest.mark.parametrize("step_ms", [-HOUR_MS, -10 * SECOND_MS, DAY_MS])
async def test_a_step_while_the_server_is_stopped_is_left_out(
    world, process, errors_after, step_ms
):
    await process()
    world.true_ms += 30 * SECOND_MS
    world.wrong_by_ms = step_ms
    assert await errors_after(0, await process()) == [0]


async def test_after_a_reboot_the_clock_goes_on_from_where_it_was(world, process, errors_after):
    before = await process()
    world.true_ms += 4 * SECOND_MS
    shown_ms, world.wrong_by_ms = before.now(), -HOUR_MS
    after = await process(rebooted=True)
    assert after.now() >= shown_ms
    assert len(set(await errors_after(5000, after, before))) == 1


async def test_only_a_step_forward_is_followed_once_it_has_lasted(world, process, errors_after):
    both = await process(), await process()
    world.wrong_by_ms = HOUR_MS
    assert await errors_after(0, *both) == [0, 0]
    assert await errors_after(clocks.FOLLOW_FORWARD_AFTER_MS, *both) == [HOUR_MS, HOUR_MS]
    world.wrong_by_ms = 0
    for _ in range(2):
        assert await errors_after(DAY_MS, *both) == [HOUR_MS, HOUR_MS]


async def test_a_reset_brings_every_process_to_the_time_of_redis(
    world, store, process, errors_after
):
    world.wrong_by_ms = DAY_MS
    serving = await process()
    world.wrong_by_ms = 0
    assert await (await process()).reset(store) == -DAY_MS
    assert await errors_after(5000, serving, await process()) == [0, 0]


async def test_drift_is_followed(world, process, errors_after):
    clock = await process()
    for _ in range(5):
        world.wrong_by_ms -= 40
        assert await errors_after(HOUR_MS, clock) == [world.wrong_by_ms]


async def test_a_game_keeps_its_time_and_the_daily_its_secret(world, redis, store, join):
    async with local_server(redis.url, SimulatedClock(world)) as server:
        ann = await join(server)
        game = await ann.start(daily=True)
        *line, last = winning_line(board_of(game))
        world.true_ms += 15 * SECOND_MS
        await ann.play(game, line)
        for world.wrong_by_ms in (2 * DAY_MS, -HOUR_MS):
            await server.clock.follow(store)
            assert (await ann.ok("daily", day=game["day"]))["deal"] is None

    world.true_ms += 23 * SECOND_MS
    async with local_server(redis.url, SimulatedClock(world)) as server:
        ann = await join(server, token=ann.token)
        await ann.ok("resume", game=game["id"])
        won = await ann.ok("move", game=game["id"], seq=len(line) + 1, move=last)
        assert (won["status"], won["elapsed_ms"]) == ("won", 38 * SECOND_MS)
