import pytest

from freecell_server.jobs import queue
from freecell_server.presence import register
from freecell_server.races import room


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """Shortens the real pauses that moving the clock cannot skip."""
    monkeypatch.setattr(queue, "SWEEP_SECONDS", 0.05)
    monkeypatch.setattr(room, "PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(register, "RENEW_SECONDS", 0.05)
