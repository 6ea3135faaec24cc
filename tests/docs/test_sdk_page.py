import asyncio
import inspect
import re
import sys

import freecell_sdk
from freecell_server.contests.races.rules import COUNTDOWN_MS
from tests.support.examples import ROOT, examples_in

PAGE = (ROOT / "docs/sdk.md").read_text()


async def test_the_bot_in_the_manual_wins_a_race(server, clients, clock, tmp_path):
    (code,) = (one.text for one in examples_in("docs/sdk.md") if one.text.startswith("# bot.py"))
    assert len(code.splitlines()) <= 22
    (tmp_path / "bot.py").write_text(code)
    race = await (await clients(server)).create_race(617)
    bot = await asyncio.create_subprocess_exec(
        sys.executable, tmp_path / "bot.py", race.link, stdout=asyncio.subprocess.PIPE
    )
    try:
        await race.until(lambda info: len(info.racers) == 2)
        await race.start()
        clock.advance(COUNTDOWN_MS)
        (await race.game()).resign()
        said, _ = await bot.communicate()
    finally:
        if bot.returncode is None:
            bot.kill()
    winner = (await race.finished()).racers[1]
    assert (winner.bot, winner.status, winner.place, bot.returncode) == (True, "won", 1, 0)
    assert said.decode() == f"Place 1 in {winner.moves} moves\n"


def test_the_manual_names_all_that_is_public():
    exported = [getattr(freecell_sdk, name) for name in freecell_sdk.__all__]
    methods = {
        name
        for kind in exported
        if inspect.isclass(kind) and kind is not freecell_sdk.Stream
        for name, _ in inspect.getmembers(kind, inspect.isfunction)
        if not name.startswith("_") and not issubclass(kind, Exception)
    }
    names = sorted({*freecell_sdk.__all__, *methods})
    assert [name for name in names if not re.search(rf"(`|`await |\.|with ){name}\b", PAGE)] == []
