import os
import socket
import subprocess
import sys

import psutil
import pytest
import redis

from freecell_server.store import StoreUnavailable
from freecell_server.store.embedded import FolderInUse, embedded_redis, shared_redis
from freecell_server.store.embedded.binary import Version
from tests.support.outages import has_ended
from tests.support.redis_servers import wait_until

HOLD_IT = """
import pathlib, sys
from freecell_server.store.embedded import embedded_redis
with embedded_redis(pathlib.Path(sys.argv[1])) as url:
    print(url, flush=True)
    sys.stdin.read()
"""


def ask(url, *words):
    with redis.Redis.from_url(url, protocol=2, decode_responses=True) as client:
        return client.execute_command(*words)


def process_at(url):
    return psutil.Process(ask(url, "INFO")["process_id"])


@pytest.mark.parametrize("name", ["plain", "my 'odd' \"données\" 100% #1?", "long" * 40])
def test_it_keeps_its_data_in_private_and_ends_with_us(tmp_path, name):
    with embedded_redis(tmp_path / name) as url:
        ask(url, "SET", "key", "kept")
        server = process_at(url)
        family = [server, *server.children()]
        assert server.net_connections("inet") == []
        assert ask(url, "CONFIG", "GET", "appendfsync")[1] == "always"
    wait_until(lambda: all(map(has_ended, family)), "Redis to end")
    assert (tmp_path / name / "redis").stat().st_mode & 0o077 == 0
    with embedded_redis(tmp_path / name) as url:
        assert ask(url, "GET", "key") == "kept"


def test_a_killed_parent_leaves_no_orphan_and_the_folder_is_free_at_once(tmp_path):
    command = [sys.executable, "-c", HOLD_IT, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        url = parent.stdout.readline().decode().strip()
        ask(url, "SET", "key", "kept")
        family = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    with embedded_redis(tmp_path) as url:
        assert ask(url, "GET", "key") == "kept"
        wait_until(lambda: all(map(has_ended, family)), "the old Redis to end")


def test_a_killed_redis_comes_back_with_its_data(tmp_path, logged_errors):
    logged_errors.expect("embedded_redis_ended")
    with embedded_redis(tmp_path) as url:
        ask(url, "SET", "key", "kept")
        first = process_at(url)
        first.kill()
        wait_until(lambda: process_at(url) != first, "another Redis")
        assert wait_until(lambda: ask(url, "GET", "key"), "the data") == "kept"


def test_a_second_server_is_refused_but_a_command_may_share(tmp_path):
    with embedded_redis(tmp_path) as url:
        with pytest.raises(FolderInUse, match="in use by another server"), embedded_redis(tmp_path):
            pass
        with shared_redis(tmp_path) as shared:
            ask(shared, "SET", "key", "shared")
        assert ask(url, "GET", "key") == "shared"
    with shared_redis(tmp_path) as url:
        assert ask(url, "GET", "key") == "shared"


def test_a_command_does_not_invent_a_data_folder(tmp_path):
    with pytest.raises(StoreUnavailable, match="no readable"), shared_redis(tmp_path / "typo"):
        pass
    assert list(tmp_path.iterdir()) == []


def refusal(data_dir):
    with pytest.raises(StoreUnavailable) as caught, embedded_redis(data_dir):
        pass
    (line,) = str(caught.value).splitlines()
    return line


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "file").touch()
    assert "Not a directory" in refusal(tmp_path / "file")


def test_damaged_data_is_reported_in_redis_words(tmp_path):
    with embedded_redis(tmp_path) as url:
        ask(url, "SET", "key", "kept")
    next(tmp_path.glob("redis/appendonlydir/*.incr.aof")).write_text("nonsense\n")
    assert "Bad file format" in refusal(tmp_path)


def test_data_of_a_newer_redis_is_left_alone(tmp_path):
    with embedded_redis(tmp_path) as url:
        version = ask(url, "INFO")["redis_version"]
    remembered = tmp_path / "redis" / "version"
    assert remembered.read_text() == f"Redis {version.rpartition('.')[0]}\n"
    remembered.write_text("Redis 99.2\n")
    assert "needs Redis 99.2 or later" in refusal(tmp_path)
    assert remembered.read_text() == "Redis 99.2\n"


def test_with_no_program_and_no_network_it_names_the_command(tmp_path, monkeypatch, capsys):
    old = tmp_path / "redis-server"
    old.write_text("#!/bin/sh\necho Redis server v=6.2.14\n")
    old.chmod(0o700)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        mirror = f"http://127.0.0.1:{deaf.getsockname()[1]}/channel"
        own = {name: str(tmp_path) for name in ("PATH", "HOME", "XDG_CACHE_HOME")}
        for name, value in {**own, "FREECELL_CONDA_CHANNEL": mirror, "NO_PROXY": "*"}.items():
            monkeypatch.setitem(os.environ, name, value)
        assert " install redis" in refusal(tmp_path / "data")
    assert "Fetching Redis" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("reader", "writer", "reads"),
    [
        ("Redis server v=7.0.15 sha=0", "Redis 7.0", True),
        ("Redis server v=7.2.4", "Redis 7.4", False),
        ("Redis server v=8.10.0", "Redis 8.8", True),
        ("Valkey server v=8.1.1", "Redis 7.2", True),
        ("Valkey server v=9.0.0", "Redis 7.4", False),
        ("Server v=7.2.5", "Valkey 8.0", False),
        ("Redis server v=8.8.0", "Valkey 8.1", True),
        ("Redis server v=8.8.0", "Valkey 9.0", False),
    ],
)
def test_who_reads_whose_files(reader, writer, reads):
    assert Version.parse(reader).reads_files_of(Version.parse(writer)) is reads
