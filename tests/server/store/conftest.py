from contextlib import AsyncExitStack

import pytest

from freecell_server.hosting.stores import connected
from freecell_server.store import Script
from tests.support.redis_servers import kvrocks_server, redis_cluster, redis_server


@pytest.fixture(scope="session")
def three_nodes():
    with redis_cluster(password="hunter2") as cluster:
        yield cluster


@pytest.fixture
def cluster(three_nodes):
    for node in three_nodes.nodes:
        node.client.flushall()
    return three_nodes


@pytest.fixture
def single():
    with redis_server() as server:
        yield server


@pytest.fixture
def kvrocks():
    with kvrocks_server() as server:
        yield server


@pytest.fixture
async def connect():
    """Opens stores that are closed when the test ends."""
    async with AsyncExitStack() as stack:
        yield lambda url: stack.enter_async_context(connected(url))


@pytest.fixture(params=["single", "cluster"])
def deployment(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def store(deployment, connect):
    return await connect(deployment.url)


@pytest.fixture
def lua(tmp_path):
    def script(source):
        path = tmp_path / "script.lua"
        path.write_text(source)
        return Script(path)

    return script
