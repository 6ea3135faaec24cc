"""docker-compose.yml and the Caddyfile, run as plain processes on loopback."""

import json
import re
import ssl
import subprocess
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from freecell_server.settings import Settings
from freecell_server.store.keys.shared import allowance
from freecell_server.transport.addresses import client_address
from freecell_server.transport.http_connection import KEEP_ALIVE_SECONDS
from tests.support.command import environment
from tests.support.pebble import name_server
from tests.support.redis_servers import HOST, free_port, redis_server
from tests.support.servers import server_process
from tests.support.waiting import eventually
from tests.support.wire import Wire

ROOT = Path(__file__).parents[3]
SERVER_ADDRESSES = ("127.0.0.2", "127.0.0.3")
VISITOR, FORGED = "127.0.0.4", "127.0.0.5"


def compose(**settings):
    """In an empty folder, where a developer's own .env has no say."""
    command = ["docker-compose", "--file", "-", "config", "--format", "json"]
    text, env = (ROOT / "docker-compose.yml").read_bytes(), environment(**settings)
    with TemporaryDirectory() as folder:
        return subprocess.run(command, input=text, cwd=folder, env=env, capture_output=True)


@pytest.fixture(scope="module")
def services():
    result = compose(FREECELL_DOMAIN="localhost")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


def test_the_domain_is_required_and_only_caddy_is_published(services):
    assert b"FREECELL_DOMAIN" in compose().stderr
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]


def test_the_manuals_backups_are_on_a_volume_that_every_replica_has(services):
    (volume,) = services["server"]["volumes"]
    assert (volume["type"], volume["source"]) == ("volume", "backups")
    recipes = re.findall(r"^docker compose .*", (ROOT / "docs/scaling.md").read_text(), re.M)
    paths = re.findall(r"[ :](/\S+)", "\n".join(recipes))
    assert len(paths) >= 2
    for path in (*paths, services["server"]["environment"]["FREECELL_BACKUP_DIR"]):
        assert Path(path).is_relative_to(volume["target"])


def test_an_ipv6_visitor_keeps_their_address_whichever_way_caddy_connects(services):
    networks = json.loads(compose(FREECELL_DOMAIN="localhost").stdout)["networks"]
    assert [network["enable_ipv6"] for network in networks.values()] == [True]
    given = services["server"]["environment"]
    assert given["FREECELL_HOST"] == "::"
    trusted = Settings(trusted_proxies=given["FREECELL_TRUSTED_PROXIES"]).trusted_proxies
    for caddy_at in ("fd12:3456::4", "::ffff:172.18.0.4"):
        assert client_address(caddy_at, ["2001:db8::7"], trusted) == "2001:db8::/64"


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


async def test_a_game_goes_on_behind_caddy_while_servers_come_and_go(services, tmp_path):
    port, server_port = free_port(), free_port()
    flags = services["redis"]["command"][1:]
    config = [f'{name[2:]} "{it}"' for name, it in zip(flags[::2], flags[1::2], strict=True)]
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(redis_server(*config))
        settings = services["server"]["environment"] | {
            "FREECELL_REDIS_URL": redis.url,
            "FREECELL_RATE_LIMITS": "true",
            "FREECELL_TRUSTED_PROXIES": HOST,
            "FREECELL_METRICS_HOST": HOST,
            "FREECELL_METRICS_PORT": "0",
            "FREECELL_BACKUP_DIR": str(tmp_path / "backups"),
        }

        def server_at(address):
            process = server_process("--host", address, "--port", server_port, **settings)
            return stack.enter_async_context(process)

        first = await server_at(SERVER_ADDRESSES[0])
        # As in Docker's DNS, `server` has an address for each replica.
        resolver = "udp/" + stack.enter_context(name_server({"server": SERVER_ADDRESSES}))
        trust = stack.enter_context(caddy(services["caddy"], tmp_path, port, server_port, resolver))

        async def visit(**hello):
            route = {"host": HOST, "local_addr": (VISITOR, 0), "ssl": trust, "open_timeout": 30}
            forged = {"X-Forwarded-For": FORGED}
            with suppress(ssl.SSLError):  # Caddy may not have loaded its new certificate yet
                client = await Wire.open(
                    f"https://localhost:{port}",
                    origin=settings["FREECELL_PUBLIC_URL"],
                    additional_headers=forged,
                    **route,
                )
                stack.push_async_callback(client.close)
                await client.hello(**hello)
                return client

        client = await eventually(visit)
        assert redis.client.exists(allowance("guests", VISITOR))
        game = await client.start(deal=1)
        await client.play(game, ["3a"])
        await server_at(SERVER_ADDRESSES[1])
        await first.kill()
        client = await visit(token=client.token)
        assert (await client.ok("resume", game=game["id"]))["game"]["seq"] == 1
        assert (await client.play(game, ["3b"]))["moves"] == 2


def test_the_manuals_proxy_lets_go_of_a_connection_before_the_server_does(tmp_path):
    manual = (ROOT / "docs/scaling.md").read_text()
    (tmp_path / "Caddyfile").write_text(re.search(r"^cards.example {.*?^}", manual, re.M | re.S)[0])
    adapted = subprocess.run(["caddy", "adapt"], cwd=tmp_path, capture_output=True, check=True)
    idle_ns = int(re.search(rb'"idle_timeout":(\d+)', adapted.stdout)[1])
    assert idle_ns < KEEP_ALIVE_SECONDS * 10**9
