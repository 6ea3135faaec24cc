import pytest

from tests.support.clients import clients, link

__all__ = ["clients", "link"]


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test sees the developer's logins, server or wish for no colour."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("FREECELL_SERVER", raising=False)
