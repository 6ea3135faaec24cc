import pytest


@pytest.fixture
def redis(strict_redis):
    return strict_redis
