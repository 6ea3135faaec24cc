import pytest

from freecell_server.contests.quick_match import search
from freecell_server.contests.races import feed as race_feed
from freecell_server.social.audience.feed import AudienceFeed
from freecell_server.social.presence import feed as presence_feed
from freecell_server.social.presence import register
from freecell_server.social.presence.live import AnyLiveFeed
from tests.support.redis_servers import redis_cluster


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """Shortens the real pauses that moving the clock cannot skip."""
    monkeypatch.setattr(race_feed, "PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(search, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(register, "RENEW_SECONDS", 0.05)
    monkeypatch.setattr(presence_feed, "POLL_SECONDS", 0.1)
    monkeypatch.setattr(AnyLiveFeed, "pause_seconds", 0.02)
    monkeypatch.setattr(AudienceFeed, "pause_seconds", 0.1)


@pytest.fixture(scope="session")
def one_node():
    with redis_cluster(1) as started:
        yield started


@pytest.fixture
def strict_redis(one_node):
    """A cluster refuses whatever a single Redis would, and any script that crosses tags."""
    one_node.nodes[0].client.flushall()
    return one_node
