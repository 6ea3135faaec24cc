import pytest

from tests.support.clients import clients, link

__all__ = ["clients", "link"]


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


@pytest.fixture
async def bob(server, join):
    return await join(server, name="Bob", encoding="msgpack")


@pytest.fixture
async def cy(server, join):
    return await join(server, name="Cy")
