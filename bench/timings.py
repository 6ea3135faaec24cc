"""Every feature through every interface that people call, worst first.

Each is timed on a new server, for a player with ten games in a club of two, and on an old one, for
a player with 20,000 games in a club of 500 that has played for five years. A figure is the median
of three, in milliseconds on loopback. A page is loaded afresh with its files in the cache, and is
complete in the frame after its last reply. A command includes starting Python, and the terminal
runs until it has drawn cards.
"""

import argparse
import asyncio
import os
import pty
import random
import tempfile
import termios
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx

from bench.club_table import at_rest, make_club
from bench.support.load_client import LoadClient
from bench.support.measuring import run
from freecell_cli.tokens import save_token
from freecell_protocol.catalogue import REQUESTS
from freecell_sdk import connect
from freecell_server.app import opened
from freecell_server.games.record import GameRecord, Terms
from freecell_server.results.settlement import settle
from freecell_server.settings import Settings
from freecell_server.social.clubs.storage import update_listing
from freecell_server.store import Store
from freecell_server.store.keys.tags import DAY_MS, new_id
from tests.support.browser import Visitors, chromium
from tests.support.redis_servers import redis_server
from tests.support.results import line_of
from tests.support.servers import FREECELL, server_process

MOST_PAGE_MS = 300
_WON_DEALS = 20


class Feature(NamedTuple):
    """A `{name}` stands for something in the world that is timed."""

    name: str
    page: str | None = None
    request: tuple[str, dict] | None = None
    api: str | None = None
    command: str | None = None
    terminal: str | None = None


_CLUB = {"club": "{club}"}
_GAME = {"game": "{game}"}
_PLAYER = "/api/players/Player"
FEATURES = [
    Feature("Home", "/"),
    Feature("The daily", "/daily", ("daily", {}), "/api/daily"),
    Feature("A deal", "/deal/617", ("start", {"deal": 617}), None, "deal 617", "play 617"),
    Feature("A graded deal", "/deal?grade=4", ("start", {"grade": 4}), terminal="play --grade 4"),
    Feature("Par", None, ("par", {"deal": 617}), "/api/par?deal=617", "solve 617 --short"),
    Feature("The gauntlet", "/gauntlet", ("gauntlet", {})),
    Feature("A puzzle", "/puzzle", ("puzzle.next", {}), f"{_PLAYER}/puzzles", terminal="puzzle"),
    Feature("Rivals", "/race", ("rivals", {})),
    Feature("A replay", "/game/{game}", ("log", _GAME), "/api/games/{game}/log", "verify 1 {line}"),
    Feature("A review", "/game/{game}?review", ("review", _GAME), None, "review 1 {line}"),
    Feature(
        "A board",
        "/leaderboard?deal=1",
        ("leaderboard", {"board": "deal", "deal": 1}),
        "/api/leaderboard?board=deal&deal=1",
        "top 1",
    ),
    Feature("A profile", "/player/Player", ("profile", {}), _PLAYER),
    Feature("Past games", None, ("profile.games", {}), f"{_PLAYER}/games"),
    Feature("The journey", "/journey", ("journey", {}), f"{_PLAYER}/journey"),
    Feature("Medals", "/medals", ("medals", {}), f"{_PLAYER}/medals"),
    Feature(
        "A club's week",
        "/club/{club}",
        ("club.table", _CLUB),
        "/api/clubs/{club}/table",
        "top --club Bench",
    ),
    Feature(
        "Its season",
        "/club/{club}?tab=season",
        ("club.season", _CLUB),
        "/api/clubs/{club}/season",
        "top --club Bench --season",
    ),
    Feature("Its past seasons", None, ("club.seasons", _CLUB), "/api/clubs/{club}/seasons"),
    Feature(
        "Its month",
        "/leaderboard?board=month&club={club}",
        ("leaderboard", {"board": "month", **_CLUB}),
        "/api/leaderboard?board=month&club={club}",
        "top month --club Bench",
    ),
    Feature("Friends", "/friends", ("friends", {})),
    Feature("Who is playing", "/watch", ("live", {}), "/api/live"),
    Feature("The inbox", None, ("inbox", {})),
    Feature("The account", "/account", ("account", {})),
]

#: Notes when the page last heard a reply or fetched a file, and drew what followed.
_WATCH_PAGE = """
let waiting = 0, drawn = 0;
const note = () => requestAnimationFrame(() => setTimeout(() => (drawn = performance.now())));
const { send } = WebSocket.prototype;
const heard = new WeakSet();
WebSocket.prototype.send = function (frame) {
  if (!heard.has(this)) {
    heard.add(this);
    this.addEventListener("message", ({ data }) => "id" in JSON.parse(data) && note(waiting--));
  }
  waiting++;
  send.call(this, frame);
};
new PerformanceObserver(note).observe({ type: "resource" });
window.completeAt = async () => {
  while (waiting || document.querySelector(".loading") || performance.now() - drawn < 300 || !drawn)
    await new Promise((resolve) => setTimeout(resolve, 100));
  return drawn;
};
"""


async def past_game(arena, player, chance, started_ms):
    """Every other one is won, and each of the rest is given up on a classic deal."""
    is_won = chance.random() < 0.5
    deal = chance.randint(1, _WON_DEALS if is_won else 32_000)
    actions = line_of(deal) if is_won else ("1a", "resign")
    record = GameRecord(
        id=new_id(player),
        player=player,
        variant="freecell",
        terms=Terms(),
        origin="deal",
        deal=deal,
        started_ms=started_ms,
        deadline_ms=started_ms + DAY_MS,
    )
    log = "".join(f"{action} {chance.randint(900, 6000)}," for action in actions)
    await arena.games.create(record, ranked=True, as_attempt=False, whole_log=log)
    await settle(arena, record.id)


async def fill(url, games, members, years):
    chance, store = random.Random(2), await Store.connect(url)
    async with opened(Settings(redis_url=url, fair_play=False), store) as arena:
        names = ["Player", *[None] * (members - 1)]
        players = [await arena.players.create_guest(name, bot=False) for name in names]
        club = await make_club(arena, [one.id for one in players], "freecell", years)
        await asyncio.gather(*(update_listing(arena, one, club) for one in players))
        moments = [
            arena.clock.now() - chance.randint(1, 365 * years) * DAY_MS for _ in range(games)
        ]
        for first in range(0, games, 100):
            batch = moments[first : first + 100]
            await asyncio.gather(*(past_game(arena, players[0].id, chance, at) for at in batch))
        token = await arena.players.first_token(players[0])
    await store.close()
    return club, token


async def timed(work):
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def page_ms(page, path):
    await page.goto(path)
    return await asyncio.wait_for(page.evaluate("completeAt()"), 60)


async def command(arguments):
    process = await asyncio.create_subprocess_exec(
        FREECELL, *arguments.split(), stdout=asyncio.subprocess.DEVNULL
    )
    assert await process.wait() == 0, arguments


async def terminal_ms(arguments):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (30, 100))
    began, shown = time.perf_counter(), b""
    process = await asyncio.create_subprocess_exec(
        FREECELL, *arguments.split(), stdin=theirs, stdout=theirs, stderr=theirs
    )
    os.close(theirs)
    try:
        while not any(suit.encode() in shown for suit in "♠♥♦♣"):
            shown += await asyncio.wait_for(asyncio.to_thread(os.read, ours, 65536), 60)
        return 1000 * (time.perf_counter() - began)
    except OSError:
        raise SystemExit(f"`freecell {arguments}` ended: {shown[-2000:].decode()}") from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        os.close(ours)


async def fetch(http, path):
    (await http.get(path)).raise_for_status()


async def time_world(browser, folder, features, rounds, **size):
    """By feature, a figure or None for each interface."""
    with redis_server("appendfsync everysec") as redis:
        club, token = await fill(redis.url, **size)
        async with (
            server_process("--redis-url", redis.url, FREECELL_STOCKED_DEALS="2") as server,
            connect(server.url, token=token) as sdk,
            httpx.AsyncClient(base_url=server.url, trust_env=False) as http,
        ):
            os.environ["FREECELL_SERVER"] = server.url
            save_token(server.url, token)
            game = await sdk.start(deal=1)
            for move in line_of(1):
                game.play(move)
            await game.stored()
            things = {"club": club, "game": game.id, "line": f"{folder}/line.txt"}
            socket = await LoadClient.player(server.port, token)
            visitors = Visitors(browser)
            page = await visitors.open(server.url + "/rules", stored={"token": token})
            await page.add_init_script(_WATCH_PAGE)
            if rounds > 1:
                await at_rest(server)

            def over_socket(kind, fields):
                return timed(socket.ask(kind, **fields))

            def by_sdk(kind, fields):
                return timed(sdk.request(REQUESTS[kind](**fields)))

            async def measure(way, subject):
                if subject is None:
                    return None
                if isinstance(subject, str):
                    once = partial(way, subject.format(**things))
                else:
                    kind, fields = subject
                    given = {name: things.get(name, one) for name, one in fields.items()}
                    once = partial(way, kind, given)
                return median([await once() for _ in range(rounds)])

            figures = {}
            for one in features:
                figures[one.name] = [await measure(partial(page_ms, page), one.page)]
                await page.goto("about:blank")
                figures[one.name] += [
                    await measure(terminal_ms, one.terminal),
                    await measure(lambda line: timed(command(line)), one.command),
                    await measure(by_sdk, one.request),
                    await measure(over_socket, one.request),
                    await measure(lambda path: timed(fetch(http, path)), one.api),
                ]
            socket.close()
            await visitors.close()
    return figures


def print_table(new, old):
    print(
        "| Feature | Browser | Terminal | Command | SDK | Socket | `/api/` |\n" + "|---" * 7 + "|"
    )
    for name in sorted(old, key=lambda name: (old[name][0] or 0, old[name][3] or 0), reverse=True):
        pairs = zip(new[name], old[name], strict=True)
        cells = ["" if small is None else f"{small:.0f}/{large:.0f}" for small, large in pairs]
        print(f"| {name} | {' | '.join(cells)} |")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true", help="A quick run that holds no target")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--only", default="", help="Features whose names hold this text")
    options = parser.parse_args()
    features = [one for one in FEATURES if options.only in one.name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"XDG_CONFIG_HOME": folder, "TERM": "xterm", "LANG": "C.UTF-8"}
        await asyncio.to_thread(Path(folder, "line.txt").write_text, " ".join(line_of(1)))
        async with chromium() as browser:
            if options.tiny:
                tiny = await time_world(
                    browser, folder, features[2:3], 1, games=2, members=2, years=1
                )
                print_table(tiny, tiny)
                return
            world = partial(time_world, browser, folder, features, 3)
            new = await world(games=10, members=2, years=1)
            old = await world(games=options.games, members=500, years=5)
    print_table(new, old)
    slow = [name for name in old if max(new[name][0] or 0, old[name][0] or 0) > MOST_PAGE_MS]
    if slow:
        raise SystemExit(f"Pages not complete within {MOST_PAGE_MS} ms: {', '.join(slow)}")


if __name__ == "__main__":
    run(main)
