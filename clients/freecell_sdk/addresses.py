"""A server's address, as `freecell serve` prints it, and the socket behind it."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

LOCAL_SERVER = "http://127.0.0.1:8000"

_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_DEFAULT_PORTS = {"http": 80, "https": 443}


def server_address(url: str) -> str:
    """The one spelling of the server that a URL points into, such as `http://127.0.0.1:8000`."""
    try:
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        scheme, host, port = _SCHEMES[parts.scheme], parts.hostname or "", parts.port
        host = host.encode("idna").decode()
    except (KeyError, ValueError):
        host = ""
    if not host or not host.isprintable() or " " in host:
        raise ValueError(f"{url!r} is not a server's address, such as http://127.0.0.1:8000")
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def socket_url(address: str) -> str:
    return f"ws{address.removeprefix('http')}/ws"


def is_local(address: str) -> bool:
    """Whether the server is on this machine, where no proxy could reach it."""
    host = urlsplit(address).hostname or ""
    try:
        number = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return number.is_loopback or number.is_unspecified


def id_in(link_or_id: str) -> str:
    """The id or code at the end of a link. A bare one stays as it is."""
    path = re.split("[?#]", link_or_id.strip())[0]
    return path.rstrip("/").rpartition("/")[2]
