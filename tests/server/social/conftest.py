import pytest

from tests.support.clients import clients, link

__all__ = ["clients", "link"]


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


@pytest.fixture
async def bob(servers, join):
    """On another server than Ann."""
    return await join(await servers(), name="Bob")


@pytest.fixture
async def cat(server, join):
    return await join(server, name="Cat")
