import pytest

from freecell_server.settings import StartupError
from freecell_server.store.format import FORMAT
from freecell_server.store.keys.shared import META


async def test_a_store_of_a_newer_format_is_refused_untouched(redis, servers):
    redis.client.hset(META, "format", FORMAT + 1)
    with pytest.raises(StartupError, match="Upgrade"):
        await servers(day_zone="Europe/Paris")
    assert redis.client.keys() == [META]
    assert redis.client.hgetall(META) == {"format": str(FORMAT + 1)}
