"""docker-compose.yml and the Caddyfile, run as plain processes on loopback."""

import json
import socket
import socketserver
import ssl
import struct
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from ipaddress import IPv4Address
from pathlib import Path

import pytest

from tests.support.redis_servers import HOST, free_port, redis_server, wait_until
from tests.support.serve_command import environment, serving, wire

ROOT = Path(__file__).parents[3]
SERVER_ADDRESSES = ("127.0.0.2", "127.0.0.3")


def compose(**settings):
    command = ["docker-compose", "--env-file", "/dev/null", "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=environment(**settings), capture_output=True)


@pytest.fixture(scope="module")
def services():
    result = compose(FREECELL_DOMAIN="localhost")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


def test_the_domain_is_required_and_only_caddy_is_published(services):
    assert b"FREECELL_DOMAIN" in compose().stderr
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]


class DockerNames(socketserver.BaseRequestHandler):
    """Answers as Docker's DNS does: `server` has an address for each replica."""

    def handle(self):
        query, sock = self.request
        question = query[12 : query.index(0, 12) + 5]
        known = question == b"\x06server\x00\x00\x01\x00\x01"
        answers = [
            struct.pack("!HHHIH", 0xC00C, 1, 1, 0, 4) + IPv4Address(address).packed
            for address in (SERVER_ADDRESSES if known else ())
        ]
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(answers), 0, 0)
        sock.sendto(header + question + b"".join(answers), self.client_address)


@contextmanager
def docker_names():
    with socketserver.UDPServer((HOST, 0), DockerNames) as names:
        threading.Thread(target=names.serve_forever, args=[0.02]).start()
        try:
            yield f"udp/{HOST}:{names.server_address[1]}"
        finally:
            names.shutdown()


@contextmanager
def caddy(service, folder, port, server_port, resolver):
    """Changes only what ties Caddy to a real host: its ports, its DNS and who signs for it."""
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    env = environment(**service["environment"], **homes, NO_PROXY="*")
    adapt = ["caddy", "adapt", "--config", ROOT / "Caddyfile"]
    config = json.loads(subprocess.run(adapt, env=env, capture_output=True, check=True).stdout)
    config["admin"] = {"disabled": True}
    config["storage"] = {"module": "file_system", "root": str(folder)}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    (site,) = config["apps"]["http"]["servers"].values()
    site.update(listen=[f"{HOST}:{port}"], automatic_https={"disable_redirects": True})
    upstreams = site["routes"][0]["handle"][0]["routes"][0]["handle"][-1]["dynamic_upstreams"]
    assert f"FREECELL_PORT={upstreams['port']} " in (ROOT / "Dockerfile").read_text()
    upstreams.update(port=str(server_port), resolver={"addresses": [resolver]})
    (folder / "caddy.json").write_text(json.dumps(config))
    command = ["caddy", "run", "--config", folder / "caddy.json"]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("certificate obtained" in line for line in process.stderr)
            yield ssl.create_default_context(cafile=folder / "pki/authorities/local/root.crt")
        finally:
            process.kill()


def test_a_game_goes_on_behind_caddy_while_servers_come_and_go(services, tmp_path):
    port, server_port = free_port(), free_port()
    url, origin = f"https://localhost:{port}", "https://localhost"
    flags = services["redis"]["command"][1:]
    config = [f'{name[2:]} "{it}"' for name, it in zip(flags[::2], flags[1::2], strict=True)]
    with ExitStack() as stack:
        redis = stack.enter_context(redis_server(*config))
        settings = services["server"]["environment"] | {
            "FREECELL_REDIS_URL": redis.url,
            "FREECELL_TRUSTED_PROXIES": "127.0.0.0/8",
            "FREECELL_METRICS_HOST": HOST,
            "FREECELL_METRICS_PORT": "0",
        }

        def server_at(address):
            return stack.enter_context(
                serving("--host", address, "--port", server_port, **settings)
            )

        first = server_at(SERVER_ADDRESSES[0])
        resolver = stack.enter_context(docker_names())
        trust = stack.enter_context(caddy(services["caddy"], tmp_path, port, server_port, resolver))

        def visit(token=None):
            sock = socket.create_connection((HOST, port))
            return wire(url, token, sock=sock, ssl=trust, origin=origin, open_timeout=30)

        def serves_tls():
            try:
                with visit():
                    return True
            except OSError:
                return False

        wait_until(serves_tls, "Caddy's certificate")
        with visit() as client:
            game = client.ask("start", deal=1)["game"]["id"]
            client.ask("move", game=game, seq=1, move="3a")
            server_at(SERVER_ADDRESSES[1])
            first.process.kill()
            first.process.wait()
        with visit(client.token) as client:
            assert client.ask("resume", game=game)["game"]["seq"] == 1
            assert client.ask("move", game=game, seq=2, move="3b")["moves"] == 2
