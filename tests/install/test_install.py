"""Installed outside the checkout, with no Redis on PATH, the server does its main job."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import chromium
from tests.support.command import environment
from tests.support.examples import examples_in
from tests.support.servers import Reachable, server_process
from tests.support.waiting import eventually

pytestmark = [pytest.mark.install, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, env=environment(), stdout=subprocess.PIPE, check=True)


@pytest.fixture(autouse=True)
def without_node(tmp_path, monkeypatch):
    """PATH becomes a folder with all its programs but Node's."""
    programs = tmp_path / "path"
    programs.mkdir()
    for folder in map(Path, os.environ["PATH"].split(os.pathsep)):
        for program in folder.glob("*") if folder != Path(sys.executable).parent else ():
            link = programs / program.name
            if program.name not in ("node", "nodejs", "npm", "npx") and not link.is_symlink():
                link.symlink_to(program)
    monkeypatch.setenv("PATH", str(programs))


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
    """Made from the sdist, which has the built client and no means to build it."""
    run(sys.executable, "-m", "build", cwd=source)
    with tarfile.open(next(source.glob("dist/*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert "clients/freecell_web/built/site.json" in names
    assert not names & {"package.json", "scripts/build_client.py"}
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


async def test_an_installed_server_fetches_redis_and_runs_the_daily(installed, tmp_path, join):
    async with server_process(
        "--data-dir",
        tmp_path / "data",
        program=installed / "freecell",
        PATH=str(installed),
        PYTHONPATH="",
        HOME=str(tmp_path),
        XDG_CACHE_HOME=str(tmp_path / "cache"),
    ) as server:
        assert "Fetching Redis" in server.output
        player, friend = await join(server), await join(server)
        game = await player.start(daily=True)
        assert (await friend.ok("watch", game=game["id"]))["game"]["board"] is None
        ack = await player.win(game)
        assert (await friend.event("played", lambda event: event["status"] == "won"))["home"] == 52

        async def entries():
            return (await friend.ok("leaderboard", board="daily"))["entries"]

        (entry,) = await eventually(entries, "the win is on the leaderboard")
        assert (entry["moves"], entry["elapsed_ms"]) == (ack["moves"], ack["elapsed_ms"])
        assert (await player.ok("hint", game=(await player.start(deal=1))["id"]))["move"]

        async with chromium() as browser:
            page = await browser.new_page()
            await page.goto(f"{server.url}/deal/617")
            await expect(page.locator("[data-card]")).to_have_count(52)


async def test_the_readmes_first_command_serves_from_a_fresh_clone(source, tmp_path, join):
    first, second = (
        line.split("#")[0].split() for line in examples_in("README.md")[0].text.splitlines()
    )
    assert " ".join(second) in (ROOT / ".ci/run").read_text().splitlines()
    settings = environment(FREECELL_PORT="0", FREECELL_DATA_DIR=str(tmp_path / "data"))
    make = await asyncio.create_subprocess_exec(
        *first, cwd=source, env=settings, stdout=subprocess.PIPE, start_new_session=True
    )
    try:
        server, address = Reachable(), None
        while not address:
            line = await make.stdout.readline()
            assert line, "make ended before it printed an address"
            address = re.search(r"http://127\.0\.0\.1:\d+", line.decode())
        server.url = address[0]
        assert (await server.get("/daily")).status == 200
        player = await join(server)
        await player.win(await player.start(daily=True))
    finally:
        os.killpg(make.pid, signal.SIGINT)
        await make.wait()
