import subprocess

import pytest

from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.location import Location
from tests.support.redis_servers import HOST, free_port, redis_server


@pytest.mark.parametrize(
    ("url", "kind", "seeds", "options"),
    [
        ("redis://cache", "single", "cache:6379", {"db": 0}),
        ("rediss://me:p%40ss@[::1]:7/3", "single", "::1:7", {"password": "p@ss", "db": 3}),
        ("unix:///my%20data/r.sock?db=2", "single", "/my data/r.sock", {"db": 2}),
        ("redis+cluster://:pw@a:1,b", "cluster", "a:1, b:6379", {"password": "pw"}),
        ("redis+sentinel://a,b:2/main/4", "sentinel", "a:26379, b:2", {"db": 4}),
    ],
)
def test_urls(url, kind, seeds, options):
    location = Location.parse(url)
    assert (location.kind, str(location)) == (kind, seeds)
    assert options.items() <= location.options.items()


def test_sentinels_have_a_password_of_their_own():
    location = Location.parse("rediss+sentinel://:one@a/main?sentinel_password=two")
    assert (location.options["password"], location.sentinel_options["password"]) == ("one", "two")
    assert (location.service, location.tls) == ("main", True)


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "http://:hunter2@a",
        "redis://:hunter2/x@a",
        "redis://:hunter2@a,b",
        "redis://:hunter2@a/x",
        "redis://a?hunter2=1",
        "redis://a?ssl_ca_certs=hunter2",
        "redis+sentinel://:hunter2@a",
        "unix://",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(ValueError, match="URL") as refusal:
        Location.parse(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "template", ["redis://{}", "redis+cluster://{}", "redis+sentinel://{}/main"]
)
@pytest.mark.parametrize("running", [True, False])
async def test_a_redis_that_is_away_or_refuses_us_is_one_line(template, running):
    with redis_server(password="right") as server:
        if not running:
            server.kill()
        with pytest.raises(StoreUnavailable) as refusal:
            await Store.connect(template.format(f":hunter2@{HOST}:{server.port}"))
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(f"Cannot reach Redis at {HOST}:{server.port}: ")
    assert "hunter2" not in line


async def test_a_plain_url_of_a_cluster_node_finds_the_whole_cluster(cluster, connect):
    assert len((await connect(cluster.nodes[0].url)).primaries) == 3


async def test_the_database_number_is_used(single, connect):
    await (await connect(f"{single.url}/5")).call("SET", "key", 1)
    assert list(single.client.info("keyspace")) == ["db5"]


async def test_tls_works_and_checks_the_certificate(tmp_path, connect):
    certificate, key = self_signed(tmp_path)
    port = free_port()
    config = [f"tls-port {port}", f"tls-cert-file {certificate}", f"tls-key-file {key}"]
    with redis_server(*config, "tls-auth-clients no", password="pw"):
        url = f"rediss://:pw@{HOST}:{port}"
        with pytest.raises(StoreUnavailable, match="certificate"):
            await Store.connect(url)
        store = await connect(f"{url}?ssl_ca_certs={certificate}")
        await store.subscribe("news", list).ready()
        assert await store.publish("news", "secret") == 1


def self_signed(folder):
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    rest = f"-addext subjectAltName=IP:{HOST} -out cert.pem -keyout key.pem"
    subprocess.run(f"{request} {rest}".split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem", folder / "key.pem"
