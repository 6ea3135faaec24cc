import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
import redis
from structlog.testing import capture_logs

from freecell_server.store import StoreUnavailable
from freecell_server.store.embedded import FolderInUse, embedded_redis, shared_redis
from freecell_server.store.embedded.binary import Version
from freecell_server.store.embedded.folder import Folder
from freecell_server.store.embedded.repair import cut_torn_tail
from tests.support.command import freecell
from tests.support.outages import has_ended
from tests.support.redis_servers import wait_until

HOLD_IT = """
import pathlib, sys
from freecell_server.store.embedded import embedded_redis
with embedded_redis(pathlib.Path(sys.argv[1])) as url:
    print(url, flush=True)
    sys.stdin.read()
"""

WRITE = b"*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$3\r\n\0\r\n\r\n"
SCRIPT = b"*1\r\n$5\r\nMULTI\r\n" + WRITE * 2 + b"*1\r\n$4\r\nEXEC\r\n"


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


@pytest.mark.parametrize(
    ("on_path", "written_by", "says"),
    [
        (None, None, " install redis"),
        ("6.2.14", None, "Redis 7.0 or later is needed, PATH has only Redis 6.2"),
        ("7.0.15", "Redis 8.8", "Redis 8.8 or later is needed, PATH has only Redis 7.0"),
        (None, "Redis 8.8", "Redis 8.8 or later is needed, PATH has none"),
    ],
)
def test_a_failed_fetch_advises_only_what_would_help(
    tmp_path, monkeypatch, capsys, on_path, written_by, says
):
    if on_path:
        (tmp_path / "redis-server").write_text(f"#!/bin/sh\necho Redis server v={on_path}\n")
        (tmp_path / "redis-server").chmod(0o700)
    if written_by:
        (tmp_path / "data/redis").mkdir(parents=True)
        (tmp_path / "data/redis/version").write_text(written_by)
    own = {name: str(tmp_path) for name in ("PATH", "HOME", "XDG_CACHE_HOME")}
    for name, value in {**own, "FREECELL_CONDA_CHANNEL": (tmp_path / "empty").as_uri()}.items():
        monkeypatch.setenv(name, value)
    line = refusal(tmp_path / "data")
    assert says in line
    assert (" install " in line) == (not on_path and not written_by)
    assert "Fetching Redis" in capsys.readouterr().err


def test_a_locale_that_is_not_installed_does_not_reach_redis(tmp_path, monkeypatch):
    """Redis 7.2 and later exit on one; this stands in for them, whichever is installed."""
    strict = tmp_path / "redis-server"
    strict.write_text(
        '#!/bin/sh\n[ "$1" = --version ] || [ "${LC_ALL:-$LANG}" = C ] || exit 1\n'
        f'exec {shutil.which("redis-server")} "$@"\n'
    )
    strict.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LANG", "xx_XX.UTF-8")
    monkeypatch.delenv("LC_ALL", raising=False)
    with embedded_redis(tmp_path) as url:
        assert ask(url, "SET", "key", "kept")


@pytest.mark.parametrize("torn", [b"", SCRIPT[:-20]], ids=["between writes", "in a script"])
def test_a_tail_of_zeros_is_cut_off_and_the_original_kept(tmp_path, torn):
    with embedded_redis(tmp_path) as url:
        ask(url, "SET", "fc:key", "kept\0")
    (file,) = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    damaged = file.read_bytes() + torn + bytes(100_000)
    file.write_bytes(damaged)
    if torn:
        with embedded_redis(tmp_path) as url:
            ask(url, "SET", "fc:later", 1)
    else:
        result = freecell("backup", tmp_path / "backup", "--data-dir", tmp_path)
        assert (result.returncode, "append_only_file_mended" in result.stderr) == (0, True)
    with embedded_redis(tmp_path) as url:
        assert ask(url, "MGET", "fc:key", "fc:later") == ["kept\0", "1" if torn else None]
    assert [copy.read_bytes() for copy in tmp_path.glob("redis/*.damaged-*")] == [damaged]


def test_wherever_the_zeros_begin_whole_writes_stay_and_other_damage_is_left(tmp_path):
    folder, whole = Folder(tmp_path), SCRIPT + WRITE
    file = folder.path / "appendonlydir/appendonly.aof.10.incr.aof"
    file.parent.mkdir(parents=True)
    file.with_name("appendonly.aof.9.incr.aof").touch()
    for cut in range(len(SCRIPT)):
        file.write_bytes(whole + SCRIPT[:cut] + bytes(9))
        cut_torn_tail(folder)
        assert file.read_bytes() == whole, cut
    file.write_bytes(hole := WRITE + bytes(9) + WRITE + bytes(9))
    cut_torn_tail(folder)
    assert file.read_bytes() == hole


def test_a_full_disk_is_named_when_redis_ends(tmp_path, monkeypatch):
    with capture_logs() as logs, embedded_redis(tmp_path) as url:
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
        process_at(url).kill()
        (entry,) = wait_until(lambda: logs, "the log")
    assert (entry["event"], entry["reason"]) == ("embedded_redis_ended", "the disk is full")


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


def test_root_leaves_another_users_folder_alone(tmp_path, monkeypatch):
    (tmp_path / "redis").mkdir()
    if os.geteuid() == 0:
        os.chown(tmp_path / "redis", 12345, 12345)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert "sudo -u" in refusal(tmp_path)
    assert not (tmp_path / "redis/appendonlydir").exists()
