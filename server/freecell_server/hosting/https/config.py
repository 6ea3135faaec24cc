"""What Caddy is told to do, and what we tell the operator when it cannot."""

from pathlib import Path
from typing import NamedTuple

from freecell_server.settings import Settings

#: Less than the server's own, or Caddy would send requests on connections that are being closed.
UPSTREAM_IDLE_SECONDS = 10


class Front(NamedTuple):
    """Where players reach the server."""

    name: str
    #: The address to listen on, which is empty for all.
    host: str
    port: int
    http_port: int

    @classmethod
    def of(cls, settings: Settings) -> "Front":
        name, _, port = (settings.https or "").partition(":")
        is_given = "host" in settings.model_fields_set and settings.host not in ("0.0.0.0", "::")
        return cls(name, settings.host if is_given else "", int(port or 443), settings.http_port)

    @property
    def origin(self) -> str:
        return f"https://{self.name}" + (f":{self.port}" if self.port != 443 else "")


def caddy_config(front: Front, folder: Path, server_port: int, acme_url: str | None) -> object:
    host = f"[{front.host}]" if ":" in front.host else front.host
    proxy = {
        "handler": "reverse_proxy",
        "upstreams": [{"dial": f"127.0.0.1:{server_port}"}],
        "headers": {"response": {"set": {"Strict-Transport-Security": ["max-age=31536000"]}}},
        "transport": {
            "protocol": "http",
            "keep_alive": {"idle_timeout": f"{UPSTREAM_IDLE_SECONDS}s"},
        },
    }
    site = {
        "listen": [f"{host}:{front.port}"],
        "protocols": ["h1", "h2"],
        "read_header_timeout": "20s",
        "routes": [{"match": [{"host": [front.name]}], "handle": [proxy]}],
    }
    issuer: dict[str, object] = {"module": "acme", "challenges": {"bind_host": front.host}}
    if acme_url:  # Caddy turns to `test_ca` after a failure
        issuer |= {"ca": acme_url, "test_ca": acme_url}
    return {
        "admin": {"disabled": True, "config": {"persist": False}},
        "logging": {"logs": {"default": {"encoder": {"format": "json"}}}},
        "storage": {"module": "file_system", "root": str(folder)},
        "apps": {
            "http": {
                "http_port": front.http_port,
                "https_port": front.port,
                "grace_period": "1s",
                "servers": {"site": site},
            },
            "tls": {"automation": {"policies": [{"subjects": [front.name], "issuers": [issuer]}]}},
        },
    }


def port_taken(port: int) -> str:
    return (
        f"Port {port} is taken by another program, such as a web server: "
        "stop that one, or leave out --https and have it forward to this server"
    )


def why_not_started(front: Front, program: Path, last_error: str) -> str:
    port = front.http_port if f":{front.http_port}:" in last_error else front.port
    if "bind: permission denied" in last_error:
        return (
            f"This user may not listen on port {port}: allow it with "
            f"`sudo setcap cap_net_bind_service=+ep {program.resolve()}`"
        )
    if "address already in use" in last_error:
        return port_taken(port)
    return f"Caddy did not start: {last_error or 'it gave no reason'}"


def why_no_certificate(front: Front, error: str) -> str:
    """`error` is Caddy's, and names the kind of any problem that the authority reported."""
    kind = error.partition("urn:ietf:params:acme:error:")[2].partition(" ")[0]
    if kind == "dns":
        return (
            f"The name {front.name} leads nowhere yet: "
            "give it an A record with this machine's public address, and wait a few minutes"
        )
    if kind in ("connection", "unauthorized", "tls", "incorrectResponse"):
        return (
            f"The name {front.name} does not lead to this machine: point it at this machine's "
            "public address, and let ports 80 and 443 through any router or firewall"
        )
    if kind == "rateLimited":
        return f"The certificate authority has had too many requests for {front.name}: try later"
    return f"No certificate could be had for {front.name}: {' '.join(error.split())}"
