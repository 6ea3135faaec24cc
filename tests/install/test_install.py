"""Installed outside the checkout, with no Redis on PATH, the server does its main job."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from freecell_engine import read_board
from freecell_solver import solve
from tests.support.browser import chromium
from tests.support.redis_servers import wait_until
from tests.support.serve_command import environment, get, serving, wire

pytestmark = [pytest.mark.install, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, env=environment(), stdout=subprocess.PIPE, check=True)


@pytest.fixture
def source(tmp_path):
    """What a commit of the working tree would hold."""
    folder = tmp_path / "source"
    listing = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).stdout.decode()
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def as_wheel(source):
    run(sys.executable, "-m", "build", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    author = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Everything"]):
        run("git", *author, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[as_wheel, as_git_url])
def installed(request, source, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent, cwd=tmp_path)
    package = request.param(source)
    run(programs / "pip", "install", "-qc", ROOT / "constraints.txt", package, cwd=tmp_path)
    shutil.rmtree(source)
    return programs


def winning_moves(board):
    home = [f"{card[1]}-{card[0]}" for card in board["foundations"].values() if card]
    lines = [f"Foundations: {' '.join(home)}", *(f": {' '.join(it)}" for it in board["columns"])]
    return solve(read_board("\n".join(lines))).moves


def win_the_daily_while_watched(url):
    with wire(url) as player, wire(url) as friend:
        game = player.ask("start", daily=True)["game"]
        assert friend.ask("watch", game=game["id"])["game"]["board"] is None
        for seq, move in enumerate(winning_moves(game["board"]), 1):
            ack = player.ask("move", game=game["id"], seq=seq, move=move)
            assert friend.event("played")["home"] == ack["home"]
        assert ack["status"] == "won"
        (entry,) = wait_until(lambda: friend.ask("leaderboard", board="daily")["entries"], "a rank")
        assert (entry["moves"], entry["elapsed_ms"]) == (ack["moves"], ack["elapsed_ms"])


async def test_an_installed_server_fetches_redis_and_runs_the_daily(installed, tmp_path):
    with serving(
        program=installed / "freecell",
        PATH=str(installed),
        HOME=str(tmp_path),
        XDG_CACHE_HOME=str(tmp_path / "cache"),
        FREECELL_FAIR_PLAY="false",
    ) as server:
        assert "Fetching Redis" in server.log()
        assert get(f"{server.url}/healthz")[0] == 200
        win_the_daily_while_watched(server.url)
        async with chromium() as browser:
            page = await browser.new_page()
            await page.goto(f"{server.url}/deal/617")
            await expect(page.locator("[data-card]")).to_have_count(52)
