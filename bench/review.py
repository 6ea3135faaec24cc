"""How long a review takes, and what it does to another player's moves and hints meanwhile.

The games are simulated: the solver's first win, with a random move made and undone before six
in ten of its moves.
"""

import argparse
import asyncio
import random
import time
from statistics import median

from bench.support.measuring import latencies, measured_server, run
from bench.support.options import parse
from freecell_engine import Game, deal, legal_moves
from freecell_sdk import connect
from freecell_solver import solve


async def win_with_slips(client, number):
    game, chance, ahead = await client.start(number), random.Random(number), Game(deal(number))
    for move in solve(deal(number)).moves:
        if chance.random() < 0.6:
            slip = chance.choice(legal_moves(ahead.board))
            if not Game(ahead.board, [slip]).won:
                game.play(slip)
                game.undo()
        game.play(ahead.play(move))
    return await game.stored()


async def timed(work):
    began = time.monotonic()
    await work
    return time.monotonic() - began


async def play_during(client, work):
    """Move and ask for hints until `work` is done, and describe how long they took."""
    game, moves, hints = await client.start(99), [], []
    while not work.done():
        game.play("undo" if len(moves) % 2 else "1a")
        moves.append(await timed(game.stored()))
        if len(moves) % 20 == 1:
            hints.append(await timed(game.hint()))
        await asyncio.sleep(0.05)
    return f"moves {latencies(moves)}; hints {latencies(hints)}"


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--quiet-seconds", type=float, default=15)
    options = parse(parser, games=1, quiet_seconds=0.1)
    async with (
        measured_server() as server,
        connect(server.url) as one,
        connect(server.url) as other,
    ):
        games = [await win_with_slips(one, number) for number in range(1, options.games + 1)]

        async def review_all():
            return [await timed(one.review(game.id)) for game in games]

        quiet = asyncio.create_task(asyncio.sleep(options.quiet_seconds))
        print("Alone:", await play_during(other, quiet))
        reviewing = asyncio.create_task(review_all())
        print("Beside reviews:", await play_during(other, reviewing))
        seconds, actions = reviewing.result(), median(game.seq for game in games)
        print(f"{options.games} games with a median of {actions:.0f} actions")
        print(f"A review: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    run(main)
