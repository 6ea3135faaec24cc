"""Pebble, a certificate authority for tests, and a name server for it, both on loopback."""

import json
import socket
import socketserver
import ssl
import struct
import subprocess
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPSConnection
from ipaddress import IPv4Address

from tests.support.command import environment
from tests.support.redis_servers import HOST, free_port, wait_until
from tests.support.tools import require


@contextmanager
def name_server(addresses):
    """`addresses` has each known name's IPv4 addresses. Yields `HOST:PORT`."""

    class Names(socketserver.BaseRequestHandler):
        def handle(self):
            query, sock = self.request
            question = query[12 : query.index(0, 12) + 5]
            name = ".".join(_labels(question))
            found = addresses.get(name, ()) if question.endswith(b"\0\1\0\1") else ()
            answers = [
                struct.pack("!HHHIH", 0xC00C, 1, 1, 0, 4) + IPv4Address(one).packed for one in found
            ]
            header = query[:2] + struct.pack("!5H", 0x8180, 1, len(answers), 0, 0)
            sock.sendto(header + question + b"".join(answers), self.client_address)

    with socketserver.UDPServer((HOST, 0), Names) as names:
        threading.Thread(target=names.serve_forever, args=[0.02]).start()
        try:
            yield f"{HOST}:{names.server_address[1]}"
        finally:
            names.shutdown()


def _labels(question):
    while length := question[0]:
        yield question[1 : length + 1].decode().lower()
        question = question[length + 1 :]


@dataclass
class Authority:
    #: The port at which it looks for a site's HTTPS.
    site_port: int
    #: What makes a server on loopback use it.
    settings: dict
    #: The certificate of the root that signs for it.
    root: str

    @property
    def trust(self):
        return ssl.create_default_context(cadata=self.root)

    def verified_certificate(self, name):
        """The one that the site on loopback shows, or None if it shows none that we signed."""
        with (
            suppress(OSError),
            socket.create_connection((HOST, self.site_port)) as plain,
            self.trust.wrap_socket(plain, server_hostname=name) as secure,
        ):
            return secure.getpeercert(binary_form=True)


@contextmanager
def pebble(folder, addresses):
    require("pebble", "openssl")
    key, certificate, config = (folder / name for name in ("key.pem", "cert.pem", "pebble.json"))
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pebble"
    files = ["-addext", f"subjectAltName=IP:{HOST}", "-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), *files], check=True, capture_output=True)
    port, management_port, site_port, http_port = (free_port() for _ in range(4))
    options = {
        "listenAddress": f"{HOST}:{port}",
        "managementListenAddress": f"{HOST}:{management_port}",
        "certificate": str(certificate),
        "privateKey": str(key),
        "httpPort": http_port,
        "tlsPort": site_port,
    }
    config.write_text(json.dumps({"pebble": options}))
    settings = {
        "FREECELL_ACME_URL": f"https://{HOST}:{port}/dir",
        "FREECELL_HTTP_PORT": str(http_port),
        "FREECELL_HOST": HOST,
        "SSL_CERT_FILE": str(certificate),
    }

    def root():
        trust = ssl.create_default_context(cafile=certificate)
        with suppress(OSError):
            asking = HTTPSConnection(HOST, management_port, context=trust)
            asking.request("GET", "/roots/0")
            return asking.getresponse().read().decode()

    brisk = environment(PEBBLE_VA_NOSLEEP="1", PEBBLE_WFE_NONCEREJECT="0", PEBBLE_AUTHZREUSE="0")
    with (
        name_server(addresses) as names,
        subprocess.Popen(
            ["pebble", "-config", config, "-dnsserver", names], env=brisk, stdout=subprocess.DEVNULL
        ) as process,
    ):
        try:
            yield Authority(site_port, settings, wait_until(root, "Pebble to start"))
        finally:
            process.kill()
