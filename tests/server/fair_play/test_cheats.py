"""One row for each way to cheat. After each, the daily's board holds only what really happened."""

import json
import random
import re
from dataclasses import dataclass

import pytest

from freecell_engine import Board
from freecell_protocol.catalogue import REQUESTS
from freecell_server.fair_play.references import find_solver_lines
from freecell_server.results.settlement import result_of, settle
from freecell_solver import solve, solve_short
from freecell_web.built import read_build
from tests.support.clubs import found
from tests.support.lines import board_of
from tests.support.results import column
from tests.support.simulated import found_line, padded_copy, play_evenly
from tests.support.wire import Wire

DEAL = 2_000_001
UNHURRIED_MS = 3000


@dataclass
class Scene:
    """Ann has won today's daily, and the cheat has yet to start it."""

    server: object
    join: object
    ann: Wire
    anns_game: dict
    anns_line: list
    start: Board
    cheat: Wire

    async def play(self, line, pace_ms):
        game = await self.cheat.start(daily=True)
        return await play_evenly(self.server, self.cheat, game, line, pace_ms)

    async def evidence(self, result):
        return (await result_of(self.server.arena, result["game"])).standing.evidence

    def own_line(self):
        return found_line(self.start, 5)


@pytest.fixture
async def scene(judged_server, join):
    server = await judged_server(DEAL)
    ann = await join(server, name="Ann")
    game = await ann.start(daily=True)
    start = board_of(game)
    line = found_line(start, 1)
    await play_evenly(server, ann, game, line, UNHURRIED_MS)
    return Scene(server, join, ann, game, line, start, await join(server, name="Cheat"))


async def forged_time_or_count(scene):
    game, line = await scene.cheat.start(daily=True), scene.own_line()
    for forged in ({"elapsed_ms": 1}, {"moves": 1}, {"status": "won"}, {"home": 52}):
        refusal = scene.cheat.refused("move", game=game["id"], seq=1, move=line[0], **forged)
        assert await refusal == "bad_request"
    actions = [line[0], "undo", line[0], "restart", *line]
    result = await play_evenly(scene.server, scene.cheat, game, actions, 2 * UNHURRIED_MS)
    assert result["own"]["moves"] == len(line) + 2
    assert result["own"]["elapsed_ms"] >= len(actions) * 2 * UNHURRIED_MS
    return ["Ann", "Cheat"]


async def skipped_seq(scene):
    game, line = await scene.cheat.start(daily=True), scene.own_line()
    last = {"game": game["id"], "seq": len(line), "move": line[-1]}
    assert await scene.cheat.refused("move", **last) == "stale"
    assert (await scene.cheat.ok("resume", game=game["id"]))["game"]["seq"] == 0


async def repeated_seq(scene):
    game, line = await scene.cheat.start(daily=True), scene.own_line()
    await scene.cheat.play(game, line[:2])
    assert await scene.cheat.refused("move", game=game["id"], seq=2, move=line[2]) == "stale"
    assert (await scene.cheat.ok("move", game=game["id"], seq=1, move=line[0]))["moves"] == 1
    assert (await scene.cheat.ok("resume", game=game["id"]))["game"]["moves"] == 2


async def anothers_game(scene):
    game = await (await scene.join(scene.server)).start(daily=True)
    for kind, fields in [("move", {"seq": 1, "move": "1a"}), ("resign", {"seq": 1})]:
        assert await scene.cheat.refused(kind, game=game["id"], **fields) == "forbidden"
    for kind in ("resume", "hint", "outlook"):
        assert await scene.cheat.refused(kind, game=game["id"]) == "forbidden"


async def second_attempt(scene):
    await scene.cheat.play(await scene.cheat.start(daily=True), ["resign"])
    assert (await scene.play(scene.own_line(), UNHURRIED_MS))["own"] is None


async def win_counted_twice(scene):
    game = scene.anns_game
    again = await scene.ann.ok("move", game=game["id"], seq=game["seq"], move=scene.anns_line[-1])
    assert again["status"] == "won"
    points = await column(scene.ann, "week", "points")
    await settle(scene.server.arena, game["id"])
    assert await column(scene.ann, "week", "points") == points
    assert await column(scene.ann, "week", "wins") == [1]


async def hint_through_a_second_game(scene):
    game = await scene.cheat.start(daily=True)
    for fields in ({"deal": DEAL}, {"position": game["board"]}):
        second = await scene.cheat.start(**fields)
        assert await scene.cheat.refused("hint", game=second["id"]) == "forbidden"
        await scene.cheat.play(second, ["1a", "resign"])
        assert await scene.cheat.refused("review", game=second["id"]) == "forbidden"


async def practice_before_the_attempt(scene):
    await scene.cheat.start(deal=DEAL)
    assert (await scene.play(scene.own_line(), UNHURRIED_MS))["own"] is None


async def instant_solver(scene):
    game = await scene.cheat.start(daily=True)
    await scene.cheat.play(game, scene.own_line())
    result = await scene.cheat.ok("result", game=game["id"])
    assert (result["standing"], (await scene.evidence(result))["rule"]) == ("held", "pace")
    assert "faster than a person" in result["reason"]


async def par_line_at_a_quick_pace(scene):
    result = await scene.play(solve_short(scene.start).moves, 500)
    par = find_solver_lines(scene.start).par
    assert await scene.evidence(result) == {"rule": "par", "par": par}


async def solvers_line_played_slowly(scene):
    line = padded_copy(scene.start, solve(scene.start).moves, random.Random(2))
    evidence = await scene.evidence(await scene.play(line, UNHURRIED_MS))
    assert (evidence["rule"], evidence["like"]) == ("likeness", "solver, first")


async def copied_line(scene):
    line = padded_copy(scene.start, scene.anns_line, random.Random(3))
    assert len(line) > 1.5 * len(scene.anns_line)
    evidence = await scene.evidence(await scene.play(line, UNHURRIED_MS))
    assert evidence == {"rule": "likeness", "like": scene.anns_game["id"], "share": 1}


async def line_copied_from_ones_own_bot(scene):
    bot, line = await scene.join(scene.server, bot=True), scene.own_line()
    game = await bot.start(daily=True)
    await bot.play(game, line)
    assert (await bot.ok("result", game=game["id"]))["standing"] == "counted"
    assert (await scene.evidence(await scene.play(line, UNHURRIED_MS)))["like"] == game["id"]


async def reading_cards_or_number_early(scene):
    race = (await scene.ann.ok("race.create"))["race"]["id"]
    rival = await scene.join(scene.server, name="Rival")
    running = await rival.start(daily=True)
    await rival.play(running, scene.anns_line[:3])
    games = [scene.anns_game["id"], running["id"]]
    assert leaks(await everything_readable(scene, games, race)) == set()
    assert (await scene.cheat.start(daily=True))["ranked"]

    day = await scene.cheat.ok("daily")
    scene.server.clock.set(day["closes_ms"])
    assert leaks(await everything_readable(scene, games, race)) == {"cards", "moves", "number"}
    scene.server.clock.set(day["ends_ms"] - 1000)


async def everything_readable(scene, games, race):
    """Every request that names a game or needs nothing, every route, and every page."""
    cheat, texts = scene.cheat, []
    club = (await found(scene.ann, cheat))["id"]
    own_acts = {"hello", "start", "race.create", "match.find", "account.delete", "account.sign_out"}
    own_acts |= {"race.now", "puzzle.next", "rush.start"}  # which deal the asker other cards
    for game in games:
        known = {"game": game, "name": "Ann", "board": "daily", "key": "k", "club": club}
        for kind, request in REQUESTS.items():
            fields = {name: known[name] for name in known.keys() & request.model_fields}
            if kind not in own_acts and not kind.startswith(
                ("friends.", "account.rename", "club.leave")
            ):
                await cheat.ask(kind, **fields)
        parts = {"game": game, "name": "Ann", "race": race, "deal": "1", "code": "x"}
        parts |= {"club": club, "tournament": "x", "puzzle": "x", "format": "csv"}
        pages = [re.sub(r":(\w+)", r"{\1}", route.path) for route in read_build().routes]
        for pattern in [*scene.server.arena.routes.api, *pages]:
            if pattern != "/api/schema":
                query = "?board=daily" if pattern == "/api/leaderboard" else ""
                texts.append((await scene.server.get(pattern.format(**parts) + query)).text)
    return "\n".join([*texts, json.dumps(cheat.frames)])


def leaks(text):
    signs = {
        "number": str(DEAL),
        "cards": r"(\b[A2-9TJQK][CDHS]\W{1,4}){4}",
        "moves": r'"action": ?"\w\w"',
    }
    return {name for name, sign in signs.items() if re.search(sign, text)}


@pytest.mark.parametrize(
    "cheat",
    [
        forged_time_or_count,
        skipped_seq,
        repeated_seq,
        anothers_game,
        second_attempt,
        win_counted_twice,
        reading_cards_or_number_early,
        hint_through_a_second_game,
        practice_before_the_attempt,
        instant_solver,
        par_line_at_a_quick_pace,
        solvers_line_played_slowly,
        copied_line,
        line_copied_from_ones_own_bot,
    ],
)
async def test_cheating_gains_nothing(scene, cheat):
    on_the_board = await cheat(scene) or ["Ann"]
    assert await column(scene.ann, "daily", "name") == on_the_board
