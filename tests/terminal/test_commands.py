"""`play`, `watch`, `top`, `login` and `bot`, as they are run from a shell."""

import asyncio
import csv
import io
import json
import os
import pty
import stat
import termios
from datetime import date

import pytest
from click.testing import CliRunner

from freecell_cli import top
from freecell_cli.main import app
from freecell_cli.tokens import forget_tokens, save_token, saved_tokens
from freecell_engine import Game, deal
from freecell_protocol.leaderboards import Entry, Leaderboard
from tests.support.lines import winning_line
from tests.support.redis_servers import free_port
from tests.support.results import finish, guest
from tests.support.servers import FREECELL
from tests.support.waiting import eventually

LINE = winning_line(Game(deal(1)).board)
PASSWORD = "seven cells are plenty"


async def freecell(*arguments, typed=None):
    """In a thread, since the command runs an event loop of its own."""
    invoke = CliRunner().invoke
    return await asyncio.to_thread(invoke, app, arguments, typed, catch_exceptions=False)


async def win(client):
    game = await client.start(1)
    for move in LINE:
        game.play(move)
    await game.stored()
    await client.result(game.id)


async def test_play_wins_a_game_in_a_real_terminal_without_unicode(server, clients):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    shown = bytearray()
    loop = asyncio.get_running_loop()
    loop.add_reader(ours, lambda: shown.extend(os.read(ours, 65536)))
    process = await asyncio.create_subprocess_exec(
        *(FREECELL, "play", f"{server.url}/deal/1"),
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        env={**os.environ, "TERM": "xterm-256color", "LC_ALL": "C"},
    )
    try:
        await eventually(lambda: b"10C" in shown, "the cards show")
        os.write(ours, "".join(LINE).encode())
        await eventually(lambda: b"First on the board" in shown, "the rank shows")
        os.write(ours, b"q")
        assert await process.wait() == 0
        await eventually(lambda: b"/game/" in shown, "the replay's link is left behind")
    finally:
        if process.returncode is None:
            process.kill()
        loop.remove_reader(ours)
        os.close(ours)
        os.close(theirs)
    assert shown.isascii()
    same_player = await clients(server, token=saved_tokens(server.url)[0])
    assert (await same_player.leaderboard("deal", deal=1)).own.moves == len(LINE)


@pytest.mark.parametrize("command", ["play", "watch Ann", "top", "login --status", "bot abc"])
async def test_an_unreachable_server_is_one_line_that_says_how_to_start_one(command):
    url = f"http://127.0.0.1:{free_port()}"
    save_token(url, "token")
    result = await freecell(*command.split(), "--server", url)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, url in line, "freecell serve" in line) == (1, True, True)


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("play 0", "8,589,934,591"),
        ("play one", "neither a deal number nor a link"),
        ("play --variant spider", "no game called"),
        ("play 1 --daily", "only one of N and --daily"),
        ("play --day yesterday", "not a day"),
        ("play {url}/daily?day=2027-03-14 --race", "only one of --day and --race"),
        ("play 1 --grade 2", "only one of N and --grade"),
        ("play --gauntlet --grade 2", "only one of --grade and --gauntlet"),
        ("play --gauntlet --offline", "needs a server"),
        ("play --grade 6", "from 1 (easy) to 5"),
        ("play --cells 0 --daily", "only one of --cells and --daily"),
        ("play --cells 2 --variant bakers", "always played with 4 cells"),
        ("play {url}/deal/1?cells=two", "must be one digit"),
        ("play --offline --daily", "needs a server"),
        ("play --offline", "needs a terminal"),
        ("play /player/Ann --offline", "neither a deal number nor a link"),
        ("play --server ftp://127.0.0.1", "not a server's address"),
        ("watch {url}/rules", "takes a link to"),
        ("top year", "no board"),
        ("top --day yesterday", "`day`"),
        ("top --by luck", "`by`"),
        ("top --json --csv", "only one of"),
        ("bot {url}/race/abc --pace nan", "--pace"),
        ("login Ann --out", "only one of"),
    ],
)
async def test_bad_input_is_one_clear_line(command, says, monkeypatch):
    url = f"http://127.0.0.1:{free_port()}"
    monkeypatch.setenv("FREECELL_SERVER", url)
    result = await freecell(*command.format(url=url).split())
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert says in result.stderr


@pytest.mark.parametrize(
    "command",
    ["watch Nobody", "watch /game/abc", "play /race/abc", "play --resume", "bot /race/abc"],
)
async def test_what_the_server_does_not_have_is_one_line(server, command, monkeypatch):
    monkeypatch.setattr("freecell_cli.play.require_terminal", lambda: None)
    result = await freecell(*command.split(), "--server", server.url)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)


async def test_top_prints_every_page_as_a_table_json_and_csv(server, clients, monkeypatch):
    monkeypatch.setattr(top, "_PAGE", 2)
    names = ["=SUM(A1:A9)", "[red]Ann", "名前"]
    for name in names:
        await win(await clients(server, name=name))
    asked = ("top", "1", "--server", server.url)

    table = (await freecell(*asked)).stdout.splitlines()
    assert table[0] == "FreeCell #1: 3 players"
    assert table[1].split() == ["Rank", "Player", "Time", "Moves"]
    assert any("[red]Ann" in line for line in table)
    entries = json.loads((await freecell(*asked, "--json")).stdout)["entries"]
    assert sorted(entry["name"] for entry in entries) == names
    assert [entry["rank"] for entry in entries] == [1, 2, 3]
    sheet = (await freecell(*asked, "--csv")).stdout
    assert sheet.startswith("\ufeffrank,"), "Excel needs the mark to read UTF-8"
    rows = csv.DictReader(io.StringIO(sheet))
    assert sorted(row["name"] for row in rows) == ["'=SUM(A1:A9)", "'[red]Ann", "名前"]
    assert "nobody" in (await freecell("top", "rating", "--server", server.url)).stdout


async def test_top_prints_a_clubs_table_and_its_boards(server, clients):
    ann, other = await clients(server, name="Ann"), await clients(server, name="=1+1")
    save_token(server.url, ann.token)
    club, today = await ann.create_club("The Office", "bakers"), server.arena.today()
    await other.join_club(club.code)
    for player, seconds in ((ann.player.id, 200), (other.player.id, 100), (await guest(server), 9)):
        await finish(server, player, seconds, day=today, variant="bakers", deal=2)
    asked = ("--club", "the office", "--server", server.url)

    lines = (await freecell("top", *asked)).stdout.splitlines()
    assert lines[0].startswith("The Office, week of")
    assert lines[3].replace(" -", "").split() == ["2", "Ann", "75", "75", "<-", "you"]
    table = await freecell("top", "--club", f"{server.url}/club/{club.id}?tab=members", "--json")
    assert [one["points"] for one in json.loads(table.stdout)["entries"]] == [100, 75]
    sheet = await freecell("top", "--club", f"{server.url}/join/{club.code}", "--csv")
    first = next(csv.DictReader(io.StringIO(sheet.stdout)))
    assert (first["name"], first[f"{date.fromisoformat(today):%a}".lower()]) == ("'=1+1", "100")
    assert json.loads((await freecell("top", "daily", *asked, "--json")).stdout)["total"] == 2
    lines = (await freecell("top", *asked, "--handicap")).stdout.splitlines()
    assert lines[3].replace(" -", "").split() == ["2", "Ann", "x1", "75", "75", "<-", "you"]
    lines = (await freecell("top", *asked, "--season")).stdout.splitlines()
    assert lines[0].startswith("The Office, season from")
    assert lines[3].split() == ["2", "Ann", "75", "<-", "you"]
    assert (await freecell("top", "--season", "--server", server.url)).exit_code == 2
    unknown = await freecell("top", "--club", "Lab", "--server", server.url)
    assert (unknown.exit_code, "Yours are: The Office" in unknown.stderr) == (1, True)


@pytest.mark.parametrize("form", [(), ("--json",), ("--csv",)])
async def test_top_passes_on_no_control_character(monkeypatch, form):
    async def read(*query):
        figures = dict.fromkeys(("game", *top._FIGURES))
        entry = Entry(
            rank=1, player="p\x1b", name="\t=1\x1b]0;title\x07\x9b2J", bot=False, **figures
        )
        absent = dict.fromkeys(("own", "percentile", "histogram", "key"))
        return Leaderboard(total=1, entries=[entry], offset=0, day="\x1b[2J", **absent)

    monkeypatch.setattr(top, "_read", read)
    lines = (await freecell("top", *form)).stdout.removeprefix("\ufeff").splitlines()
    assert all(line.isprintable() for line in lines)
    assert any("title" in line for line in lines)


async def test_login_takes_a_guests_games_into_the_account(server, clients, tmp_path):
    account, guest = await clients(server, name="Ann"), await clients(server)
    await account.claim(PASSWORD)
    await win(guest)
    save_token(server.url, guest.token)
    asked = ("login", "Ann", "--server", server.url)

    assert (await freecell(*asked, typed="not the password\n")).exit_code == 1
    assert (await freecell(*asked, typed=f"{PASSWORD}\n")).stdout.startswith("You are Ann")

    async def merged():
        return (await account.leaderboard("deal", deal=1)).own

    await eventually(merged)
    token_and_device = (path for path in (tmp_path / "config").rglob("*") if path.is_file())
    assert [stat.S_IMODE(file.stat().st_mode) for file in token_and_device] == [0o600, 0o600]

    assert (await freecell("login", "--out", "--server", server.url)).exit_code == 0
    assert (await freecell("login", "--status", "--server", server.url)).exit_code == 1


async def test_login_asks_before_a_merge_that_costs_a_win(server, clients, clock):
    account, guest = await clients(server, name="Ann"), await clients(server)
    await account.claim(PASSWORD)
    await guest.start(daily=True)
    clock.advance(1000)
    await account.start(daily=True)
    save_token(server.url, guest.token)
    asked = ("login", "Ann", "--server", server.url)
    unanswered = await freecell(*asked, typed=f"{PASSWORD}\n")
    assert (unanswered.exit_code, "only the first attempt" in unanswered.stderr) == (1, True)
    assert "You are Ann" in (await freecell(*asked, typed=f"{PASSWORD}\nleave\n")).stdout
    assert await server.arena.players.is_present(guest.player.id)


async def test_login_by_link_works_both_ways(server, clients):
    link = await (await clients(server, name="Ann")).create_sign_in_link()
    assert "You are Ann" in (await freecell("login", link)).stdout
    assert (
        "You are Bo" in (await freecell("login", "--rename", "Bo", "--server", server.url)).stdout
    )
    browser = await clients(server)
    await browser.use_sign_in_link(
        (await freecell("login", "--browser", "--server", server.url)).stdout
    )
    assert browser.player.name == "Bo"


async def test_a_token_is_kept_for_its_server_and_outlives_one_that_does_not_know_it(servers):
    first, second = await servers(), await servers()
    save_token(first.url, "from.elsewhere")
    result = await freecell("top", "--server", first.url)
    assert "no longer knows your login" in result.stderr
    assert saved_tokens(first.url)[1:] == ["from.elsewhere"]
    assert saved_tokens(second.url) == []


def test_no_number_of_other_stores_pushes_a_token_out():
    url = "http://cards.test"
    save_token(url, "from-1.1")
    save_token(url, "first", "right")
    for number in range(9):
        save_token(url, f"guest-{number}", f"wrong-{number}")
    forget_tokens(url, "wrong-8")
    assert saved_tokens(url) == [*(f"guest-{n}" for n in range(7, -1, -1)), "first", "from-1.1"]
