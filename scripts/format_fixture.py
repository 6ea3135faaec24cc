"""Writes the fixture of the present format: a backup of a real server after an evening's play, and
what that server answered about it. A fixture that has been released is never written again."""

import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path

from freecell_engine import VARIANTS
from freecell_server.store.format import FORMAT
from tests.support.command import freecell
from tests.support.lines import board_of, winning_line
from tests.support.players import PASSWORD
from tests.support.races import cards, lobby, race_in
from tests.support.results import befriend
from tests.support.servers import server_process
from tests.support.wire import Wire

FOLDER = Path(__file__).parents[1] / f"tests/release/format-{FORMAT}"
PLAYERS = {"Host": {}, "Friend": {}, "Stranger": {}, "Banned": {}, "Program": {"bot": True}}


async def play_alone(host, friend):
    """In each game a won daily, a won deal, a lost one and one in progress. Returns their ids."""
    ids = []
    for variant in VARIANTS:
        for wire, fields in [(host, {"daily": True}), (host, {"deal": 2}), (friend, {"deal": 2})]:
            game = await wire.start(variant=variant, **fields)
            await wire.win(game)
            await wire.ok("result", game=game["id"])
            ids.append(game["id"])
        for ending in (["resign"], []):
            game = await host.start(variant=variant, deal=2)
            first, second, *_ = winning_line(board_of(game))
            await host.play(game, [first, "undo", first, "restart", first, second, *ending])
            ids.append(game["id"])
    pasted = await host.start(position=(await host.start(deal=7))["board"])
    return [*ids, pasted["id"]]


async def finish_race(race_id, winner, loser):
    won, lost = [await cards(wire, race_id) for wire in (winner, loser)]
    await winner.win(won)
    await loser.play(lost, ["resign"])
    while (await race_in(winner, "finished"))["id"] != race_id:
        pass
    return [won["id"], lost["id"]]


async def evening(wires, data_dir):
    """Returns the questions that cover what was stored, as who asks, the request and its fields."""
    host, friend, stranger, banned, program = wires
    await host.ok("account.claim", password=PASSWORD)
    await befriend(host, friend)
    await stranger.ok("friends.add", player=host.id)
    await host.ok("friends.block", player=banned.id)
    await friend.ok("privacy", privacy="friends")
    games = await play_alone(host, friend)

    by_link = await lobby(host, friend)
    await host.ok("race.start", race=by_link)
    games += await finish_race(by_link, host, friend)
    for wire in (host, friend):
        await wire.ok("match.find")
    rated = (await host.event("match.found"))["race"]["id"]
    games += await finish_race(rated, host, friend)

    others = [await wire.start(daily=True) for wire in (stranger, banned, program)]
    for wire, game in zip((stranger, banned, program), others, strict=True):
        await wire.win(game)
        await wire.ok("result", game=game["id"])
    for ruling in (["ban", "Banned"], ["remove", others[0]["id"], "--reason", "A copy"]):
        freecell("admin", *ruling, "--data-dir", data_dir).check_returncode()

    boards = [{"board": name} for name in ("daily", "bots", "week", "month", "rating", "streak")]
    boards += [{"board": "deal", "deal": 2, "by": by} for by in ("time", "moves")]
    personal = ("account", "friends", "profile", "profile.games", "games.open", "rating")
    return [
        *((wire, kind, {}) for wire in (host, friend, stranger) for kind in personal),
        *((host, kind, {"game": game}) for game in games for kind in ("watch", "log")),
        *((host, "leaderboard", {**one, "variant": key}) for one in boards for key in VARIANTS),
        *((host, "daily", {"variant": key}) for key in VARIANTS),
        *((host, "race.watch", {"race": race}) for race in (by_link, rated)),
        (host, "race.head_to_head", {"race": rated}),
        (stranger, "result", {"game": others[0]["id"]}),
    ]


async def main():
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists, and may have been released")
    FOLDER.mkdir()
    with tempfile.TemporaryDirectory() as data_dir:
        async with server_process("--data-dir", data_dir) as server:
            wires = [await Wire.open(server.url) for _ in PLAYERS]
            for wire, (name, fields) in zip(wires, PLAYERS.items(), strict=True):
                await wire.hello(name=name, **fields)
            answers = [
                [wire.name, kind, fields, await wire.ok(kind, **fields)]
                for wire, kind, fields in await evening(wires, data_dir)
            ]
            for wire in wires:
                await wire.close()
        freecell("backup", FOLDER / "store.backup", "--data-dir", data_dir).check_returncode()
    about = {"made_ms": int(time.time() * 1000), "tokens": {one.name: one.token for one in wires}}
    rows = (json.dumps(row, separators=(",", ":")) + "\n" for row in (about, *answers))
    (FOLDER / "answers.jsonl").write_text("".join(rows))


if __name__ == "__main__":
    asyncio.run(main())
