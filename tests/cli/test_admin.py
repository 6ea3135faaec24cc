import asyncio

import pytest
from click.testing import CliRunner

from freecell_cli.main import app
from freecell_server.fair_play import clock_reset
from freecell_server.runtime.clock import Clock
from freecell_server.store.keys.leaderboards import PATTERNS
from tests.support.clubs import found
from tests.support.command import freecell
from tests.support.players import closed, jobs_done
from tests.support.results import column, finish


@pytest.fixture
def admin(redis, monkeypatch):
    """Runs `freecell admin` on the test's Redis, and returns what it printed."""
    monkeypatch.setattr("freecell_server.hosting.logs.configure_logs", lambda settings: None)

    async def run(*words, status=0):
        command = ["admin", *words, "--redis-url", redis.url]
        done = await asyncio.to_thread(CliRunner().invoke, app, command, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    return run


@pytest.fixture
def clock():
    """The true time, which the command has too."""


@pytest.fixture
async def held(servers, join):
    """Ann, whose daily win is held for its pace."""
    server = await servers(fair_play=True)
    ann = await join(server, name="Ann")
    ann.server, ann.game = server, await ann.start(daily=True)
    await ann.win(ann.game)
    await server.settled(ann.game["id"])
    return ann


async def places(wire):
    """On the boards of the game's own day, whenever the test runs."""
    day = wire.game["day"]
    boards = [await column(wire, board, "name", day=day) for board in ("daily", "week", "month")]
    return [*boards, await column(wire, "streak", "name")]


async def test_a_held_result_is_listed_cleared_removed_and_cleared_again(admin, held, join):
    game = held.game["id"]
    await (await join(held.server)).ok("report", game=game, reason="solver")
    listed = await admin("list")
    for part in (f"{game}  held", f"Ann ({held.id})", "rule=pace", "solver (1)", "1 result to"):
        assert part in listed
    assert str((await held.server.arena.games.get(game)).record.deal) not in listed
    assert await places(held) == [[]] * 4

    await admin("clear", f"{held.server.url}/game/{game}")
    assert await places(held) == [["Ann"]] * 4
    assert await admin("list") == "Nothing is held or reported\n"

    await admin("remove", game, "--reason", "Played by a program")
    assert await places(held) == [[]] * 4
    assert (await held.ok("result", game=game))["reason"] == "Played by a program"
    assert "rule=pace" in await admin("show", game)

    await admin("clear", game)
    assert await column(held, "week", "points", day=held.game["day"]) == [100]
    log = (await admin("log")).splitlines()
    assert [line.split()[3] for line in log] == ["clear", "remove", "clear"]


async def test_a_ban_and_a_rename_reach_every_board_and_can_be_reversed(admin, held):
    await admin("clear", held.game["id"])
    await admin("ban", "ann", "--reason", "A second account\x1b[2J")
    assert await places(held) == [[]] * 4
    await admin("unban", held.id)
    assert await places(held) == [["Ann"]] * 4
    await admin("rename", "Ann", "Bea")
    assert await places(held) == [["Bea"]] * 4
    log = await admin("log")
    assert "was Ann" in log
    assert "A second account" in log
    assert "\x1b" not in log


async def test_moderators_are_named_and_need_a_password(admin, server, join):
    ann = await join(server, name="Ann")
    assert "needs a password" in await admin("add-moderator", "Ann", status=1)
    await ann.ok("account.claim", password="a long password")
    await admin("add-moderator", "Ann")
    await ann.event("account", lambda account: account["moderator"])
    assert await admin("moderators") == f"Ann ({ann.id})\n"
    await admin("remove-moderator", "Ann")
    assert await ann.refused("moderation.queue") == "forbidden"
    assert await admin("moderators") == "There are no moderators\n"


async def test_owners_are_named_and_removed(admin, server, join):
    ann = await join(server, name="Ann")
    await ann.ok("account.claim", password="a long password")
    await admin("add-owner", "Ann")
    await ann.ok("admin.settings")
    assert await admin("moderators") == f"Ann ({ann.id}, owner)\n"
    assert "remove-owner" in await admin("remove-moderator", "Ann", status=1)
    await admin("remove-owner", "Ann")
    assert await ann.refused("admin.settings") == "forbidden"


async def test_a_reported_player_is_listed_dismissed_and_deleted(admin, held, join, redis):
    await held.ok("account.claim", password="a long password")
    await (await join(held.server)).ok("report.player", player=held.id, reason="name")
    listed = await admin("list")
    for part in (f"{held.id}  reported player", "name (1)", "1 result and 1 player to rule on"):
        assert part in listed
    await admin("dismiss", "Ann")
    assert "reported player" not in await admin("list")

    assert "for good?" in await admin("delete", "Ann", status=1)
    await admin("delete", "Ann", "--yes")
    await closed(held)
    await jobs_done(held.server)
    assert await held.server.arena.games.find(held.game["id"]) is None
    assert f"delete player {held.id}" in await admin("log")
    await join(held.server, name="Ann")


async def test_a_club_is_renamed_and_closed_by_its_address(admin, server, join):
    ann = await join(server)
    club = (await found(ann, name="Rude"))["id"]
    address = f"{server.url}/club/{club}?tab=members"
    assert "from 1 to 40" in await admin("rename-club", address, " ", status=1)
    assert await admin("rename-club", address, "Polite") == "Renamed Rude to Polite\n"
    assert "Close Polite (1 member)?" in await admin("close-club", club, status=1)
    assert [one["name"] for one in (await ann.ok("clubs"))["clubs"]] == ["Polite"]
    await admin("close-club", club, "--yes")
    assert await ann.refused("club", club=club) == "not_found"
    assert "no such club" in await admin("close-club", club, "--yes", status=1)
    logged = [line.split("  ")[1] for line in (await admin("log")).splitlines()]
    assert logged == ["rename-club: It was named Rude", "close-club: It was named Polite"]


async def test_a_clock_is_reset_only_after_asking(admin, server, redis, monkeypatch):
    monkeypatch.setattr(clock_reset, "FOLLOWED_SECONDS", 0)
    assert await admin("reset-clock") == "The two clocks agree\n"
    true_ms = Clock.redis_ms

    async def stepped_back(clock, store):
        return await true_ms(clock, store) - 90_500

    monkeypatch.setattr(Clock, "redis_ms", stepped_back)
    assert "unrank every game" in await admin("reset-clock", status=1)
    assert "Set back 1:" in await admin("reset-clock", "--yes")
    assert "reset-clock: -" in await admin("log")


async def test_a_link_says_when_its_address_is_a_guess(admin, server, join):
    await join(server, name="Ann")
    for command in (["link", "Ann"], ["invite"]):
        assert "another address" in await admin(*command)
        assert "another address" not in await admin(*command, "--public-url", "https://a.example")


async def test_links_follow_the_https_name(admin, server, monkeypatch):
    monkeypatch.setenv("FREECELL_HTTPS", "cards.example")
    assert (await admin("invite")).startswith("https://cards.example/invite/")


async def test_a_player_who_is_locked_out_gets_back_in(admin, server, join):
    ann, stranger = await join(server, name="Ann"), await join(server)
    link = await admin("link", "Ann", "--public-url", "https://cards.example")
    site, _, code = link.strip().partition("/link/")
    assert site == "https://cards.example"
    assert (await stranger.ok("link.use", code=code))["player"]["id"] == ann.id

    assert "A guest has no password" in await admin("recovery-code", "Ann", status=1)
    await ann.ok("account.claim", password="a long password")
    code = (await admin("recovery-code", "Ann")).strip()
    fields = {"name": "Ann", "recovery_code": code, "new_password": "another long one"}
    assert (await (await join(server)).ok("account.recover", **fields))["player"]["id"] == ann.id


async def test_an_invite_admits_as_many_as_it_says(admin, servers, join):
    server = await servers(invite_only=True)
    code = (await admin("invite", "--uses", "2")).splitlines()[0].rpartition("/invite/")[2]
    for _ in range(2):
        await join(server, invite=code)
    with pytest.raises(AssertionError, match="forbidden"):
        await join(server, invite=code)


async def test_boards_are_rebuilt_from_the_games(admin, server, join, redis):
    ann = await join(server)
    await finish(server, ann.id, deal=7)
    redis.client.delete(*(key for pattern in PATTERNS for key in redis.client.keys(pattern)))
    assert await column(ann, "deal", deal=7) == []
    assert await admin("rebuild-boards") == "Rebuilt from 1 game\n"
    assert await column(ann, "deal", deal=7) == [ann.id]


async def test_what_does_not_exist_is_one_line_and_is_not_recorded(admin, server, redis):
    for command in ("show", "clear", "remove"):
        assert await admin(command, "nothing", status=1) == "There is no such finished game\n"
    done = freecell("admin", "ban", "Nobody", "--redis-url", redis.url)
    assert (done.returncode, done.stderr) == (1, "There is no player with that name or id\n")
    assert await admin("log") == "Nothing has been done yet\n"
