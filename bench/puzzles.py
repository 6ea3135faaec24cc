"""What judging a move costs, how soon a new server has the next puzzle, and a crowd in a rush.

It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import random
import sys
import time
from itertools import product

from bench.support.load_client import LoadClient, in_batches
from bench.support.measuring import latencies, measured_server, percentile, run
from bench.support.options import parse
from freecell_engine import VARIANTS, Game, apply_move, legal_moves
from freecell_server.puzzles import rules
from freecell_server.puzzles.records import Attempt
from freecell_server.puzzles.supply import stored
from freecell_solver.puzzles import compose, is_idle
from tests.support.puzzles import right_line

#: Quicker than any person keeps up.
SECONDS_A_MOVE = 1.0


def judging(lengths):
    """CPU time for a right and a random move at each turn. Puzzles take turns, as on a server."""
    chance, asked = random.Random(0), []
    for variant, moves in product(VARIANTS, lengths):
        made = next(compose(variant, moves, chance))
        puzzle = stored(made, "", "rated")
        for turn, board in enumerate(Game(made.board, made.line).history):
            others = [m for m in legal_moves(board) if not is_idle(board, apply_move(board, m))]
            attempt = Attempt.model_construct(played=puzzle.line[:turn])
            asked += [(puzzle, attempt, m) for m in (made.line[turn], chance.choice(others))]
    chance.shuffle(asked)
    seconds = []
    for question in asked:
        began = time.thread_time()
        rules.judged(*question)
        seconds.append(time.thread_time() - began)
    return seconds


async def solve(client, puzzle, line, pause=0.0):
    for seq, move in enumerate(line, 1):
        await asyncio.sleep(pause)
        await client.ask("puzzle.move", attempt=puzzle["attempt"], seq=seq, move=move)


async def next_puzzles(port, count):
    """A lone player climbs through the ratings of each game, so each puzzle has to be made."""
    client, seconds = await LoadClient.player(port), []
    for variant in VARIANTS:
        for number in range(count):
            began = time.monotonic()
            puzzle = (await client.ask("puzzle.next", variant=variant, daily=not number))["puzzle"]
            seconds.append(time.monotonic() - began)
            if number % 3 == 2:
                await client.ask("puzzle.resign", attempt=puzzle["attempt"])
            else:
                await solve(client, puzzle, right_line(puzzle))
    return seconds


async def rush(client, lines, solved):
    events = asyncio.Queue()
    client.on_event = events.put_nowait
    await asyncio.sleep(random.random() * SECONDS_A_MOVE)
    puzzle = (await client.ask("rush.start"))["puzzle"]
    while puzzle:
        if puzzle["id"] not in lines:
            lines[puzzle["id"]] = right_line(puzzle)
        await solve(client, puzzle, lines[puzzle["id"]], SECONDS_A_MOVE)
        solved.append(puzzle["id"])
        puzzle = (await events.get())["puzzle"]


async def bystander(port, seconds):
    client, waits = await LoadClient.player(port), []
    game, end = await client.start(deal=99), time.monotonic() + seconds
    while (began := time.monotonic()) < end:
        await client.play(game["id"], ["undo" if len(waits) % 2 else "1a"], len(waits) + 1)
        waits.append(time.monotonic() - began)
        await asyncio.sleep(0.02)
    return waits


async def main():
    tiny = parse(argparse.ArgumentParser(description=__doc__)).tiny
    lengths, climb, crowd, seconds = (
        ([2], 2, 5, 0.5) if tiny else ([*range(2, 15)] * 3, 30, 200, 20)
    )
    async with measured_server(FREECELL_RATE_LIMITS="false") as server:
        port = int(server.url.rpartition(":")[2])
        nexts = await next_puzzles(port, climb)
        print(f"The next puzzle on a new server, {len(nexts)} times: {latencies(nexts)}")
        print(f"A bystander's moves, alone: {latencies(await bystander(port, seconds / 4))}")
        clients = await in_batches(crowd, lambda _: LoadClient.player(port))
        lines, solved = {}, []
        rushing = asyncio.gather(*(rush(client, lines, solved) for client in clients))
        waits = await bystander(port, seconds)
        if rushing.done():
            rushing.result()
        rushing.cancel()
        await asyncio.wait([rushing])
        rushing.exception()
        print(f"Beside {crowd} in a rush, who solved {len(solved):,} puzzles: {latencies(waits)}")
    costs = judging(lengths)
    print(f"Judging {len(costs):,} moves, in CPU time: {latencies(costs)}")
    limits = {"judging": (costs, 0.005), "next": (nexts, 0.2), "bystander": (waits, 0.05)}
    missed = [name for name, (times, most) in limits.items() if percentile(times, 0.99) >= most]
    if missed and not tiny:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    run(main)
