"""What the manual tells the owner of a Redis: its user's rights, and a Cluster's slots."""

import re
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from freecell_cli.main import app
from freecell_server.hosting.stores import connected
from freecell_server.migrations import gate
from freecell_server.store.backup import Archive, back_up, restore
from freecell_server.store.keys.shared import META, SHARED
from freecell_server.store.keys.tags import TAGS, key
from freecell_server.store.slots import USED_SLOTS, even_ranges
from tests.support.command import refusal
from tests.support.races import lobby
from tests.support.redis_servers import SLOTS, redis_cluster, redis_server
from tests.support.results import column
from tests.support.servers import local_server

MANUAL = (Path(__file__).parents[3] / "docs/scaling.md").read_text()
(ACL,) = re.findall(r"^user freecell .*", MANUAL, re.MULTILINE)


def as_user(redis):
    return redis.url.replace("//", "//freecell:PASSWORD@")


async def test_the_manuals_acl_is_enough_to_migrate_play_back_up_and_restore(
    join, tmp_path, monkeypatch
):
    monkeypatch.setattr(gate, "GRACE_SECONDS", 0)
    with redis_server(ACL) as redis:
        redis.client.hset(META, "format", 1)
        async with local_server(as_user(redis)) as server:
            host, guest = await join(server), await join(server)
            game = await host.start(deal=1)
            await host.win(game)
            await server.settled(game["id"])
            assert await column(host, "deal", deal=1) == [host.id]
            await lobby(host, guest)
            await back_up(server.arena.store, tmp_path / "backup")
        async with connected(as_user(redis)) as store:
            await restore(store, Archive(tmp_path / "backup"), tmp_path)
        assert redis.client.acl_log() == []


@pytest.mark.parametrize(("taken", "named"), [("-info", "'info'"), ("resetchannels", "channel")])
def test_a_user_who_lacks_a_right_is_told_which(taken, named):
    with redis_server(f"{ACL} {taken}") as redis:
        line = refusal("serve", "--port", 0, "--redis-url", as_user(redis))
    assert named in line
    assert line.endswith("the ACL that docs/scaling.md lists")
    assert "PASSWORD" not in line


def test_any_number_of_primaries_get_all_slots_and_even_shares_of_the_tags():
    for primaries in range(1, len(USED_SLOTS) + 1):
        shares = even_ranges(primaries)
        assert [slot for share in shares for slot in share] == list(range(SLOTS))
        tags = [sum(slot in share for slot in USED_SLOTS) for share in shares]
        assert (len(tags), max(tags) - min(tags) <= 1) == (primaries, True)
    assert CliRunner().invoke(app, ["slots", "34"]).exit_code == 2


def test_the_printed_commands_form_an_even_cluster():
    shares = CliRunner().invoke(app, ["slots", "3"]).output.splitlines()
    with redis_cluster(3, shares=shares) as cluster:
        homes = Counter(cluster.node_for(key(tag, "any")).port for tag in (*TAGS, SHARED))
    assert list(homes.values()) == [11, 11, 11]
