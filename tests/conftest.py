"""Fixtures for all tests: an empty Redis, servers on it, and bare clients."""

import gc
import os
import time
from contextlib import AsyncExitStack
from functools import cache
from uuid import uuid4

import pytest
import uvloop
from argon2 import PasswordHasher, profiles

from freecell_server.accounts import passwords
from freecell_server.deals import drawing, par
from freecell_server.deals import handlers as daily
from freecell_server.runtime import thread_pools
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS
from tests.support.client import build_client
from tests.support.logged_errors import LoggedErrors
from tests.support.redis_servers import kvrocks_server, redis_server
from tests.support.servers import MovableClock, local_server
from tests.support.wire import Wire


def pytest_configure():
    gc.set_threshold(20_000)


def pytest_asyncio_loop_factories():
    """The loop that the server runs on."""
    return {"uvloop": uvloop.new_event_loop}


def pytest_collection_modifyitems(items):
    """Long tests first, so that no worker is still busy with one when the others have finished."""
    slowest = ["faults", "web", "terminal", "solver", "docs", "release", "cli", "server"]
    items.sort(key=lambda item: [not item.nodeid.startswith(f"tests/{one}/") for one in slowest])


def pytest_collection_finish(session):
    """Every server needs a built client, and a test with a browser needs the latest."""
    build_client(only_if_missing=not any("/web/" in item.nodeid for item in session.items))
    gc.freeze()  # or every full collection would walk all the modules and tests


@pytest.fixture(scope="session", autouse=True)
def thrifty_solver():
    """A deal is rated once for all tests, and a daily not until its par is needed.

    A daily is any winnable deal, since finding one of its weekday's grade takes far
    longer. The solver's threads keep their priority, or other tests would starve them.
    """

    async def not_yet(arena, start):
        pass

    async def of_any_grade(arena, variant, *, grade, secret):
        return await drawing.draw_deal(arena, variant, secret=secret)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("freecell_server.deals.daily.draw_deal", of_any_grade)
        patch.setattr(par, "rate", cache(par.rate))
        patch.setattr(daily, "par_of", not_yet)
        patch.setattr(thread_pools, "_lower_priority", lambda niceness: None)
        yield


@pytest.fixture(autouse=True)
def real_hasher(monkeypatch):
    """Tests hash passwords at the least cost. This gives the hasher that is set aside."""
    real = passwords._HASHER
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))
    return real


@pytest.fixture(autouse=True)
def _own_data_folder(monkeypatch, tmp_path_factory):
    """So that no server that a test starts reads or writes its user's real one."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / uuid4().hex[:8]))


@pytest.fixture(autouse=True)
def logged_errors():
    """Any logged error fails the test, unless it called `logged_errors.expect(pattern)`."""
    with LoggedErrors().listening() as errors:
        yield errors
    if complaints := errors.complaints():
        pytest.fail("\n\n".join(complaints), pytrace=False)


def new_store():
    return kvrocks_server() if os.environ.get("TEST_STORE") == "kvrocks" else redis_server()


@pytest.fixture
def redis():
    """A test that asks for this has a process of its own, to look into, change or kill."""
    with new_store() as started:
        yield started


@pytest.fixture(scope="session")
def _reused_store():
    with new_store() as started:
        yield started


@pytest.fixture
def _store_url(request):
    """Of an empty store. Emptying one is much quicker than starting one."""
    if "redis" in request.fixturenames:
        return request.getfixturevalue("redis").url
    store = request.getfixturevalue("_reused_store")
    store.client.flushall()
    return store.url


@pytest.fixture
def clock():
    """Shared by a test's servers. It shows an hour from 11 to 12 UTC, far from any midnight."""
    clock = MovableClock()
    clock.advance((11 - int(time.time() * 1000) % DAY_MS // HOUR_MS) * HOUR_MS)
    return clock


@pytest.fixture
async def servers(_store_url, clock):
    """`await servers(**settings)` starts one more."""
    async with AsyncExitStack() as stack:
        yield lambda **settings: stack.enter_async_context(
            local_server(_store_url, clock, **settings)
        )


@pytest.fixture
async def server(servers):
    return await servers()


@pytest.fixture
async def join(_store_url):
    """`await join(server, **hello)` gives a `Wire` that has said hello."""
    async with AsyncExitStack() as stack:

        async def join(server, encoding="json", **hello):
            wire = await Wire.open(server.url, encoding)
            stack.push_async_callback(wire.close)
            await wire.hello(**hello)
            return wire

        yield join
