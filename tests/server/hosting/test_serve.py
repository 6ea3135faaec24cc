import re
import signal
import socket
from urllib.parse import urlsplit

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.frames import CloseCode

from freecell_server.store.keys.shared import META
from tests.support.command import freecell, refusal
from tests.support.outages import has_ended
from tests.support.redis_servers import HOST, free_port, redis_server
from tests.support.servers import Reachable, local_server, server_process
from tests.support.waiting import eventually

WORKER = "freecell_server.hosting.worker"


async def metric(port, name):
    """Its samples, by worker."""
    exporter = Reachable()
    exporter.url = f"http://{HOST}:{port}"
    families = text_string_to_metric_families((await exporter.get("/metrics")).text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return {sample.labels.get("worker"): sample.value for sample in samples}


def family_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


async def start_and_move(client):
    game = await client.start(deal=1)
    await client.play(game, ["3a"])
    return game["id"]


async def test_a_live_server_is_backed_up_drained_and_moved_to_another_redis(tmp_path, redis, join):
    folder, file, port = tmp_path / "my data", tmp_path / "games.backup", free_port()
    flags = ("--data-dir", folder, "--metrics-port", port, "--log-level", "debug")
    async with server_process(*flags) as server:
        family, client = family_of(server), await join(server)
        game = await start_and_move(client)
        assert await metric(port, "freecell_actions_total") == {None: 1}
        assert "in use by another server" in refusal("serve", "--port", 0, "--data-dir", folder)
        assert freecell("backup", file, "--data-dir", folder).returncode == 0
        server.process.send_signal(signal.SIGINT)
        assert await server.process.wait() == 0
        await eventually(lambda: all(map(has_ended, family)), "its Redis ends")
        await eventually(lambda: '"event": "draining"' in server.output)
        assert client.token not in server.output

    assert freecell("restore", file, FREECELL_REDIS_URL=redis.url).returncode == 0
    async with local_server(redis.url) as server:
        client = await join(server, token=client.token)
        assert (await client.ok("resume", game=game))["game"]["seq"] == 1


async def test_workers_share_their_metrics_are_replaced_and_die_with_their_parent(
    tmp_path, join, logged_errors
):
    logged_errors.expect("worker_ended")
    port = free_port()

    async def both_report():
        return len(await metric(port, "freecell_actions_total")) == 2

    flags = ("--data-dir", tmp_path, "--workers", 2, "--metrics-port", port)
    async with server_process(*flags) as server:
        client = await join(server)
        game = await start_and_move(client)
        assert sorted((await metric(port, "freecell_actions_total")).values()) == [0, 1]

        first, second = (each for each in family_of(server) if WORKER in str(each.cmdline()))
        first.kill()
        second.kill()
        await eventually(lambda: has_ended(first) and has_ended(second))
        await eventually(both_report)
        assert await metric(port, "freecell_workers_replaced_total") == {None: 2}
        client = await join(server, token=client.token)
        assert (await client.ok("resume", game=game))["game"]["seq"] == 1

        family = family_of(server)
        await server.kill()
        await eventually(lambda: all(map(has_ended, family)), "the orphans end")


async def test_sigterm_drains_the_workers(tmp_path, join):
    async with server_process("--data-dir", tmp_path, "--workers", 2) as server:
        family, client = family_of(server), await join(server)
        server.process.terminate()
        assert await server.process.wait() == 0
        assert await eventually(lambda: client.socket.close_code) == CloseCode.SERVICE_RESTART
        await eventually(lambda: all(map(has_ended, family)), "every process ends")


async def test_an_invite_only_server_prints_a_link_that_admits(redis, join):
    async with server_process("--redis-url", redis.url, "--invite-only") as server:
        link = await eventually(lambda: re.search(rf"{server.url}/invite/(\S+)", server.output))
        assert await (await join(server, invite=link[1])).start(deal=1)


def test_data_of_a_newer_release_is_refused_untouched(redis):
    redis.client.hset(META, "format", 999)
    assert "format 999" in refusal("serve", "--port", 0, "--invite-only", "--redis-url", redis.url)
    assert redis.client.keys() == [META]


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
