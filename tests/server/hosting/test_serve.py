import json
import signal
import socket
from urllib.parse import urlsplit

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.outages import has_ended
from tests.support.redis_servers import HOST, free_port, redis_server, wait_until
from tests.support.serve_command import freecell, get, serving, wire


def metric(port, name):
    """Its samples, by worker."""
    families = text_string_to_metric_families(get(f"http://{HOST}:{port}/metrics")[1])
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return {sample.labels.get("worker"): sample.value for sample in samples}


def refusal(*args, status=1, **settings):
    result = freecell(*args, **settings)
    assert (result.returncode, result.stdout) == (status, "")
    (line,) = result.stderr.splitlines()
    return line


def start_and_move(client):
    game = client.ask("start", deal=1)["game"]["id"]
    client.ask("move", game=game, seq=1, move="3a")
    return game


def test_a_live_server_is_backed_up_drained_and_moved_to_another_redis(tmp_path):
    folder, file, port = tmp_path / "my data", tmp_path / "games.backup", free_port()
    with serving("--data-dir", folder, "--metrics-port", port, "--log-level", "debug") as server:
        family = server.family()
        with wire(server.url) as client:
            game = start_and_move(client)
        assert metric(port, "freecell_actions_total") == {None: 1}
        assert "in use by another server" in refusal("serve", "--port", 0, "--data-dir", folder)
        assert freecell("backup", file, "--data-dir", folder).returncode == 0
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        wait_until(lambda: all(map(has_ended, family)), "its Redis to end")
        assert "draining" in [json.loads(line)["event"] for line in server.log().splitlines()]
        assert client.token not in server.log()

    with redis_server() as redis:
        assert freecell("restore", file, FREECELL_REDIS_URL=redis.url).returncode == 0
        with serving("--redis-url", redis.url) as server, wire(server.url, client.token) as client:
            assert client.ask("resume", game=game)["game"]["seq"] == 1


def test_workers_share_a_port_and_metrics_are_replaced_and_die_with_their_parent():
    port = free_port()
    with serving("--workers", 2, "--metrics-port", port) as server:
        with wire(server.url) as client:
            game = start_and_move(client)
        assert sorted(metric(port, "freecell_actions_total").values()) == [0, 1]

        workers = [
            each for each in server.family() if "freecell_server.hosting.worker" in each.cmdline()
        ]
        assert len(workers) == 2
        for worker in workers:
            worker.kill()
        with wire(server.url, client.token, open_timeout=60) as client:
            assert client.ask("resume", game=game)["game"]["seq"] == 1
        wait_until(lambda: len(metric(port, "freecell_actions_total")) == 2, "both workers")
        assert metric(port, "freecell_workers_replaced_total") == {None: 2}

        family = server.family()
        server.process.kill()
        wait_until(lambda: all(map(has_ended, family)), "the orphans to end")


def test_sigterm_drains_the_workers():
    with (
        serving("--workers", 2, FREECELL_DRAIN_SECONDS="0.2") as server,
        wire(server.url) as client,
    ):
        family = server.family()
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert wait_until(lambda: client.socket.close_code, "the close") in (1001, 1012)
        wait_until(lambda: all(map(has_ended, family)), "every process to end")


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal("serve", "--port", port, "--data-dir", tmp_path)
    assert line == f"Port {port} is in use: choose another with --port"


def test_an_unreachable_redis_is_one_line_without_its_password():
    with redis_server(password="hunter2") as redis:
        redis.kill()
        line = refusal("serve", "--port", 0, "--workers", 2, FREECELL_REDIS_URL=redis.url)
    assert line.startswith(f"Cannot reach Redis at {HOST}:{urlsplit(redis.url).port}")
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("args", "settings", "start"),
    [
        (["--day-zone", "Mars/Olympus"], {}, "Bad --day-zone: give an IANA time zone"),
        ([], {"FREECELL_WORKERS": "0"}, "Bad FREECELL_WORKERS: "),
    ],
)
def test_a_bad_setting_is_named_as_it_was_given(args, settings, start):
    assert refusal("serve", *args, status=2, **settings).startswith(start)


def test_files_are_checked_before_any_store_is_touched(tmp_path):
    file, folder = tmp_path / "notes.txt", tmp_path / "data"
    file.write_text("precious")
    assert "not a FreeCell Arena backup" in refusal("restore", file, "--data-dir", folder, status=2)
    assert "--replace" in refusal("backup", file, "--data-dir", folder)
    assert (file.read_text(), folder.exists()) == ("precious", False)
