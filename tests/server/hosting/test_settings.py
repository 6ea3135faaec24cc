from ipaddress import ip_network

import pytest
from pydantic import ValidationError

from freecell_server.settings import Settings


def test_settings_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("FREECELL_RATE_LIMITS", "false")
    monkeypatch.setenv("FREECELL_TRUSTED_PROXIES", "10.1.2.3/8, ::1")
    monkeypatch.setenv("FREECELL_REDIS_URL", "redis://:hunter2@cache")
    monkeypatch.setenv("FREECELL_METRICS_PORT", "")
    settings = Settings()
    assert (settings.rate_limits, settings.metrics_port) == (False, None)
    assert settings.trusted_proxies == (ip_network("10.0.0.0/8"), ip_network("::1"))
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("HTTPS://Cards.Example:443/", "https://cards.example"),
        ("http://cards.example:8080", "http://cards.example:8080"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_the_public_url_is_written_as_browsers_write_an_origin(given, origin):
    assert Settings(public_url=given).public_url == origin


@pytest.mark.parametrize(
    "bad",
    [
        {"public_url": "cards.example"},
        {"public_url": "https://cards.example/freecell"},
        {"public_url": "https://cards.example:port"},
        {"day_zone": "Europe"},
        {"day_zone": "../UTC"},
        {"trusted_proxies": "everyone"},
        {"port": 65536},
    ],
)
def test_bad_values_are_refused(bad):
    with pytest.raises(ValidationError):
        Settings(**bad)
