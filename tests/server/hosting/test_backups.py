import math
import os
import shutil
import time
from types import SimpleNamespace

import pytest

from freecell_server.hosting.backups import Backups
from freecell_server.store.backup import Archive, BackupError
from freecell_server.store.embedded.folder import locked
from freecell_server.store.keys.shared import META
from tests.support.redis_servers import HOST, free_port
from tests.support.servers import Reachable, server_process
from tests.support.waiting import eventually

DAY = 86_400


@pytest.fixture
def earlier(tmp_path, redis):
    """Backups of three, two and one days ago."""
    redis.client.hset(META, "id", "right")
    paths = [tmp_path / f"freecell-2020010{day}-000000-right.backup" for day in (1, 2, 3)]
    for days, path in zip((3, 2, 1), paths, strict=True):
        path.touch()
        os.utime(path, (time.time() - days * DAY,) * 2)
    return paths


def age(backups):
    (family,) = backups.collect()
    return family.samples[0].value


def test_one_is_made_when_due_and_only_our_oldest_are_deleted(redis, tmp_path, earlier):
    by_hand, unfinished = tmp_path / "freecell-1.backup", tmp_path / f"..{earlier[0].name}.x"
    by_hand.touch()
    unfinished.touch()
    (tmp_path / "before-restore-1.backup").touch()
    os.utime(tmp_path / "before-restore-1.backup", (time.time() - 31 * DAY,) * 2)
    backups = Backups(tmp_path, redis.url, hours=24, keep=2)
    with locked(tmp_path / ".lock"):  # as by another server
        backups.make_if_due()
    assert age(backups) >= DAY
    backups.make_if_due()
    made = max(tmp_path.iterdir())
    assert sorted(tmp_path.iterdir()) == [tmp_path / ".lock", by_hand, earlier[2], made]
    assert [record.key for record in Archive(made)] == [META.encode()]
    assert age(backups) < DAY
    redis.kill()
    backups.make_if_due()  # not due, so it does not notice


def test_those_of_another_store_push_none_out(redis, tmp_path, earlier):
    redis.client.hset(META, "id", "wrong")
    Backups(tmp_path, redis.url, hours=1000, keep=1).make_if_due()
    assert sorted(tmp_path.glob("*.backup"))[:-1] == earlier


def test_a_failure_deletes_nothing(redis, tmp_path, earlier, monkeypatch):
    backups = Backups(tmp_path, redis.url, hours=1, keep=1)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(BackupError, match="nearly full"):
        backups.make_if_due()
    redis.kill()
    with pytest.raises(BackupError, match=r"^Cannot reach Redis"):
        backups.make_if_due()
    assert sorted(tmp_path.glob("*.backup")) == earlier
    assert age(backups) >= DAY


def test_one_dated_in_the_future_does_not_put_off_the_next(redis, tmp_path, earlier):
    os.utime(earlier[2], (time.time() + 100 * DAY,) * 2)
    backups = Backups(tmp_path, redis.url, hours=72, keep=7)
    backups.make_if_due()
    assert 2 * DAY <= age(backups) < 3 * DAY
    assert age(Backups(tmp_path / "none", "", hours=24, keep=7)) == math.inf


@pytest.mark.parametrize("is_embedded", [True, False])
async def test_a_server_backs_up_its_redis_and_reports_the_age(tmp_path, redis, is_embedded):
    exporter, port = Reachable(), free_port()
    exporter.url = f"http://{HOST}:{port}"
    flags = ("--data-dir", tmp_path, "--backup-hours", 0.0003, "--metrics-port", port)
    async with server_process(
        *flags, FREECELL_REDIS_URL="" if is_embedded else redis.url
    ) as server:
        await eventually(lambda: "backup_saved" in server.output, seconds=60)
        lines = (await exporter.get("/metrics")).text.splitlines()
    (reported,) = (line for line in lines if line.startswith("freecell_backup_age_seconds "))
    assert float(reported.split()[1]) < math.inf
    assert list(Archive(min(tmp_path.glob("backups/freecell-*"))))
