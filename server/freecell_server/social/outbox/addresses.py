"""The addresses that the server may send to: plain ones, on hosts that the operator lists."""

import re
from collections.abc import Iterable
from typing import NamedTuple

#: Matched whole, so that no two readers of an address can disagree about its host.
_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>\d{1,5}))?"
    r"(?P<path>(/(?!\.|%2[eE])[\w.~%:@=+-]+)+/?)(\?(?P<query>[\w.~%:=&+/-]+))?",
    re.ASCII,
)
_USUAL_PORTS = {"http": 80, "https": 443}
_LAST_PORT = 65_535


class Address(NamedTuple):
    scheme: str
    host: str
    port: int
    path: str
    query: str

    @property
    def origin(self) -> str:
        port = "" if self.port == _USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"


def read_address(url: str) -> Address | None:
    if (found := _ADDRESS.fullmatch(url)) is None:
        return None
    port = int(found["port"] or _USUAL_PORTS[found["scheme"]])
    address = Address(found["scheme"], found["host"], port, found["path"], found["query"] or "")
    return address if 0 < port <= _LAST_PORT else None


def is_listed(address: Address, origins: Iterable[str]) -> bool:
    """In an origin, `*.host` stands for any name under that host."""
    for origin in origins:
        scheme, _, rest = origin.partition("://")
        host, _, port = rest.partition(":")
        is_host = address.host.endswith(host[1:]) if host[0] == "*" else address.host == host
        if is_host and (scheme, int(port or _USUAL_PORTS[scheme])) == (
            address.scheme,
            address.port,
        ):
            return True
    return False
