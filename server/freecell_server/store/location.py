"""What a Redis URL says: the kind of deployment, where to find it and how to sign in."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    SSLConnection,
    UnixDomainSocketConnection,
    parse_url,
)
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

Kind = Literal["single", "sentinel", "cluster"]

CONNECT_SECONDS = 2.0
_KINDS: dict[str, Kind] = {
    "redis": "single",
    "rediss": "single",
    "unix": "single",
    "redis+sentinel": "sentinel",
    "rediss+sentinel": "sentinel",
    "redis+cluster": "cluster",
    "rediss+cluster": "cluster",
}
_OPTIONS = {"db", "username", "password", "sentinel_username", "sentinel_password"}
_TLS_OPTIONS = {
    "ssl_ca_certs",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_cert_reqs",
    "ssl_check_hostname",
}


class Address(NamedTuple):
    """A host and port, or the path of a Unix socket and no port."""

    host: str
    port: int | None

    def __str__(self) -> str:
        return self.host if self.port is None else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Location:
    kind: Kind
    seeds: tuple[Address, ...]
    service: str
    tls: bool
    options: dict[str, Any] = field(repr=False)
    sentinel_options: dict[str, Any] = field(repr=False)
    #: The URL does not say this; the server's INFO does.
    kvrocks: bool = False

    @classmethod
    def parse(cls, url: str) -> "Location":
        """Raises ValueError. No message quotes the URL, which may hold a password."""
        scheme = url.partition("://")[0].lower()
        if scheme not in _KINDS:
            raise ValueError(f"a Redis URL starts with one of {':// '.join(_KINDS)}://")
        try:
            seeds, service, given = _split(url, scheme)
        except ValueError:
            raise ValueError(
                "the Redis URL is malformed (are special characters percent-encoded?)"
            ) from None
        tls = scheme.startswith("rediss")
        known = _OPTIONS | _TLS_OPTIONS if tls else _OPTIONS
        if not known.issuperset(given):
            raise ValueError(f"this Redis URL takes only the options {', '.join(sorted(known))}")
        if _KINDS[scheme] == "sentinel" and not service:
            raise ValueError("a Sentinel URL ends with the primary's name, as in /mymaster")
        common = {
            "protocol": 2,
            "retry": Retry(NoBackoff(), 0),
            "socket_timeout": CONNECT_SECONDS,
            "socket_connect_timeout": CONNECT_SECONDS,
            **{name: given.pop(name) for name in _TLS_OPTIONS & given.keys()},
        }
        sentinel = {name: given.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        return cls(_KINDS[scheme], seeds, service, tls, common | given, common | sentinel)

    def connection(self, address: Address) -> AbstractConnection:
        if address.port is None:
            return UnixDomainSocketConnection(path=address.host, **self.options)
        kind = SSLConnection if self.tls else Connection
        return kind(host=address.host, port=address.port, **self.options)

    def __str__(self) -> str:
        return ", ".join(map(str, self.seeds))


def _split(url: str, scheme: str) -> tuple[tuple[Address, ...], str, dict[str, Any]]:
    """Take out the host list and the service, which redis-py's URLs lack; it reads the rest."""
    if scheme == "unix":
        options: dict[str, Any] = dict(parse_url(url))
        del options["connection_class"]
        if "path" not in options:
            raise ValueError("no socket")
        return (Address(options.pop("path"), None),), "", options
    parts = urlsplit(url)
    credentials, _, hosts = parts.netloc.rpartition("@")
    service, database, default_port = "", parts.path.strip("/"), 6379
    if _KINDS[scheme] == "sentinel":
        (service, _, database), default_port = database.partition("/"), 26379
    seeds = tuple(_address(host, default_port) for host in hosts.split(","))
    if _KINDS[scheme] == "single" and len(seeds) > 1:
        raise ValueError("several hosts")
    options = dict(parse_url(f"redis://{credentials}@/{int(database or 0)}?{parts.query}"))
    return seeds, unquote(service), options


def _address(text: str, default_port: int) -> Address:
    parts = urlsplit(f"//{text}")
    return Address(parts.hostname or "localhost", parts.port or default_port)
