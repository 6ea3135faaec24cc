from ipaddress import ip_network

import pytest

from freecell_server.transport.addresses import client_address

PROXIES = [ip_network("127.0.0.0/8")]


@pytest.mark.parametrize(
    ("peer", "forwarded", "trusted", "address"),
    [
        ("127.0.0.1", ["203.0.113.7"], [], "127.0.0.1"),
        ("198.51.100.1", ["203.0.113.7"], PROXIES, "198.51.100.1"),
        ("127.0.0.1", ["203.0.113.7"], PROXIES, "203.0.113.7"),
        ("127.0.0.1", ["192.0.2.1, 203.0.113.7", "127.0.0.2"], PROXIES, "203.0.113.7"),
        ("127.0.0.1", ["203.0.113.7:4711, 127.0.0.2:80"], PROXIES, "203.0.113.7"),
        ("127.0.0.1", ["[2001:db8::1]:4711"], PROXIES, "2001:db8::/64"),
        ("127.0.0.1", ["[2001:db8::1]"], PROXIES, "2001:db8::/64"),
        ("127.0.0.1", ["nonsense"], PROXIES, "127.0.0.1"),
        ("::ffff:127.0.0.1", ["2001:db8::1:2"], PROXIES, "2001:db8::/64"),
    ],
)
def test_proxy_headers_count_only_from_trusted_proxies(peer, forwarded, trusted, address):
    assert client_address(peer, forwarded, trusted) == address
