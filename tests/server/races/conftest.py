import pytest

from freecell_server.jobs import queue
from freecell_server.races import room
from tests.support.clients import clients, link

__all__ = ["clients", "link"]


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """Shortens the real pauses that moving the clock cannot skip."""
    monkeypatch.setattr(queue, "SWEEP_SECONDS", 0.03)
    monkeypatch.setattr(room, "PAUSE_SECONDS", 0.02)


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


@pytest.fixture
async def bob(server, join):
    return await join(server, name="Bob", encoding="msgpack")


@pytest.fixture
async def cy(server, join):
    return await join(server, name="Cy")
