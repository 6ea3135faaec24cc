import pytest

from freecell_server.social.outbox import rules
from tests.support.chat import chat_service


@pytest.fixture
async def chat(monkeypatch):
    monkeypatch.setattr(rules, "PAUSE_MS", 0)
    async with chat_service() as chat:
        yield chat
