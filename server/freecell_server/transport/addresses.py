"""Where a request comes from: its address and its origin."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit


def client_address(
    peer: str, forwarded_for: Sequence[str], trusted: Sequence[IPv4Network | IPv6Network]
) -> str:
    """The address that limits count against: the nearest hop that is not a trusted proxy."""
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    address = _parse(peer)
    while address and hops and any(address in network for network in trusted):
        earlier = _parse(_without_port(hops.pop()))
        if earlier is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64.
        return str(ip_network((int(address), 64), strict=False))
    return str(address or peer)


def is_proxy(peer: str, trusted: Sequence[IPv4Network | IPv6Network]) -> bool:
    address = _parse(peer)
    return address is not None and any(address in network for network in trusted)


def origin_allowed(origin: str | None, host: str | None, public_url: str | None) -> bool:
    """Programs send no origin. A browser must be on one of this server's own pages."""
    if origin is None or origin == public_url:
        return True
    try:
        return bool(host) and urlsplit(origin).netloc.lower() == str(host).lower()
    except ValueError:
        return False


def _without_port(hop: str) -> str:
    """Some load balancers write `203.0.113.7:4711` or `[2001:db8::1]:4711`."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
