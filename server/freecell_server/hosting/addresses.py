"""Where the server listens, and the address that people are told."""

import errno
import io
import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import psutil
import segno

from freecell_server.settings import StartupError

BACKLOG = 4096
_VIRTUAL = ("br-", "bridge", "docker", "podman", "tailscale", "tun", "utun", "v", "wg")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError) as error:
        raise cannot_listen(host, port, error, "--port") from None


def cannot_listen(host: str, port: int, error: Exception, flag: str) -> StartupError:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return StartupError(f"Port {port} is in use: choose another with {flag}")
    reason = os.strerror(number) if number > 0 else "there is no such address"
    return StartupError(f"Cannot listen on {host}, port {port}: {reason}")


def local_url(host: str, port: int) -> str:
    """The address at which this machine reaches a socket bound to `host`."""
    if ip_address(host).is_unspecified:
        host = "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else _url(host, port)


def lan_url(interfaces: Iterable[tuple[str, IPv4Address]], port: int) -> str | None:
    """The likeliest address for friends nearby: a real network card's, on a home network."""
    usable = [each for each in interfaces if not (each[1].is_loopback or each[1].is_link_local)]
    usable.sort(
        key=lambda each: (
            each[0].startswith(_VIRTUAL),
            not each[1].is_private,
            not str(each[1]).startswith("192.168."),
        )
    )
    return _url(str(usable[0][1]), port) if usable else None


def network_interfaces() -> list[tuple[str, IPv4Address]]:
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]


def qr_code(url: str, colour: bool) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    # The blocks are the light modules, so fix the colours for terminals with a light background.
    frame = "\x1b[97;40m{}\x1b[0m" if colour else "{}"
    return "\n".join(frame.format(line) for line in drawing.getvalue().splitlines())


def _url(host: str, port: int) -> str:
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"
