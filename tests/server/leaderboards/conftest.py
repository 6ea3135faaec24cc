import pytest

from tests.support.redis_servers import redis_cluster


@pytest.fixture(scope="session")
def cluster():
    with redis_cluster(1) as started:
        yield started


@pytest.fixture
def redis(cluster):
    """A cluster refuses whatever a single Redis would, and any script that crosses tags."""
    cluster.nodes[0].client.flushall()
    return cluster
