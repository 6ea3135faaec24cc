"""`--https`, against Pebble on loopback."""

import re
import socket
import ssl
from http.client import HTTPConnection

import psutil
import pytest

from freecell_server.hosting.https.config import UPSTREAM_IDLE_SECONDS, Front, why_no_certificate
from freecell_server.settings import Settings
from freecell_server.store.keys.shared import allowance
from freecell_server.transport.http_connection import KEEP_ALIVE_SECONDS
from tests.support.command import refusal
from tests.support.outages import has_ended
from tests.support.pebble import pebble
from tests.support.redis_servers import HOST
from tests.support.servers import server_process
from tests.support.waiting import eventually
from tests.support.wire import Wire

VISITOR, NOBODY = "127.0.0.4", "127.0.0.9"


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    names = {"cards.test": [HOST], "elsewhere.test": [NOBODY]}
    with pebble(tmp_path_factory.mktemp("pebble"), names) as started:
        yield started


def flags(authority, redis, folder, name="cards.test"):
    https = f"{name}:{authority.site_port}"
    return "--port", 0, "--https", https, "--redis-url", redis.url, "--data-dir", folder


def caddy_of(server):
    children = psutil.Process(server.process.pid).children()
    return next((one for one in children if one.name() == "caddy"), None)


async def test_one_flag_gives_https_that_is_kept_running(authority, redis, tmp_path, logged_errors):
    logged_errors.expect("caddy_ended")
    origin = f"https://cards.test:{authority.site_port}"
    http_port = int(authority.settings["FREECELL_HTTP_PORT"])
    arguments = flags(authority, redis, tmp_path)
    async with server_process(*arguments, FREECELL_RATE_LIMITS="true", **authority.settings) as it:
        await eventually(lambda: f"{origin}/owner/" in it.output)
        certificate = authority.verified_certificate("cards.test")
        client = await Wire.open(
            origin,
            origin=origin,
            host=HOST,
            local_addr=(VISITOR, 0),
            ssl=authority.trust,
            additional_headers={"X-Forwarded-For": NOBODY},
        )
        await client.hello()
        await client.win(await client.start(deal=1))
        await client.close()
        assert redis.client.exists(allowance("guests", VISITOR))

        plain = HTTPConnection(HOST, http_port)
        plain.request("GET", "/daily", headers={"Host": "cards.test"})
        assert re.match(r"https://cards\.test\b.*/daily", plain.getresponse().headers["Location"])
        plain.close()

        caddy = caddy_of(it)
        listening = {one.laddr.port for one in caddy.net_connections() if one.status == "LISTEN"}
        assert listening == {authority.site_port, http_port}
        (stored,) = tmp_path.glob("caddy/certificates/*/cards.test/*.crt")
        assert stored.read_text().startswith(ssl.DER_cert_to_PEM_cert(certificate))

        caddy.kill()
        await eventually(lambda: has_ended(caddy))
        assert await eventually(lambda: authority.verified_certificate("cards.test")) == certificate
        caddy = caddy_of(it)
        await it.kill()
        await eventually(lambda: has_ended(caddy), "Caddy ends with the server")


def test_a_name_that_points_elsewhere_gets_the_remedy(authority, redis, tmp_path):
    arguments = flags(authority, redis, tmp_path, "elsewhere.test")
    line = refusal("serve", *arguments, **authority.settings)
    assert line.startswith("The name elsewhere.test does not lead to this machine: point it")
    unknown = "HTTP 400 urn:ietf:params:acme:error:dns - DNS problem: NXDOMAIN looking up A"
    assert "A record" in why_no_certificate(Front("cards.test", "", 443, 80), unknown)


def test_a_port_that_is_taken_gets_the_remedy(authority, redis, tmp_path):
    with socket.create_server((HOST, authority.site_port), reuse_port=True):
        line = refusal("serve", *flags(authority, redis, tmp_path), **authority.settings)
    assert line.startswith(f"Port {authority.site_port} is taken by another program")


def test_a_port_that_is_not_allowed_gets_the_remedy(authority, redis, tmp_path):
    """Tests may run as root, so a script says what Caddy says to other users."""
    said = f"Error: listening on :1: listen tcp :{authority.site_port}: bind: permission denied"
    caddy = tmp_path / "caddy"
    caddy.write_text(f'#!/bin/sh\n[ $1 = version ] && echo 2.6.2 && exit\necho "{said}" >&2\n')
    caddy.chmod(0o700)
    arguments = flags(authority, redis, tmp_path / "data")
    line = refusal("serve", *arguments, PATH=str(tmp_path), **authority.settings)
    assert line.endswith(f"`sudo setcap cap_net_bind_service=+ep {caddy}`")


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Cards.Example/", "https://cards.example"),
        ("bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("192.168.1.4", None),
        ("cards", None),
        ("cards.example/club", None),
        ("cards.example:99999", None),
        ("{env.HOME}.example", None),
    ],
)
def test_names(given, origin):
    if origin:
        assert Front.of(Settings(https=given)).origin == origin
    else:
        with pytest.raises(ValueError, match="such as cards"):
            Settings(https=given)


def test_caddy_lets_go_of_a_connection_before_the_server_does():
    assert UPSTREAM_IDLE_SECONDS < KEEP_ALIVE_SECONDS
