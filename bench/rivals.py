"""How each rival fares in each game, and what fifty races against rivals cost a bystander."""

import argparse
import asyncio
import time
from itertools import pairwise
from statistics import median

from bench.support.actions import endless_game
from bench.support.load_client import LoadClient, checked, in_batches
from bench.support.measuring import (
    evenly,
    latencies,
    loop_cpu_seconds,
    measured_server,
    percentile,
    run,
)
from freecell_engine import VARIANTS, deal
from freecell_engine.wording import duration
from freecell_server.contests.rivals.playing import rival_log, winning_line
from freecell_server.games.timeline import Timeline
from freecell_server.players.rivals import RIVALS
from freecell_solver import solve

MOVES_A_SECOND = 50
TARGET_SECONDS = 0.05


def endings(variant, count):
    """By strength, how its games ended on the first deals that can be won, as races' deals can."""
    found, number = {strength: [] for strength in RIVALS}, 0
    while len(found[1]) < count:
        number += 1
        start = deal(number, variant)
        if line := winning_line(start):
            for strength, ends in found.items():
                log = rival_log(start, line, strength, f"{variant} {number}")
                ends.append(Timeline(start, log).entries[-1])
    return found


def table(count):
    """Returns whether each rival is better than the one before, in both ways and every game."""
    print(f"Median time of a win, and share of wins, over {count} deals\n")
    print("| Game | " + " | ".join(rival.name for rival in RIVALS.values()) + " |")
    improves = True
    for variant, game in VARIANTS.items():
        wins = [
            [end.elapsed_ms for end in ends if end.status == "won"]
            for ends in endings(variant, count).values()
        ]
        figures = [(median(times or [0]), len(times) / count) for times in wins]
        cells = (f"{duration(int(ms))}, {share:.0%}" for ms, share in figures)
        print(f"| {game.name} | " + " | ".join(cells) + " |", flush=True)
        improves &= all(b[0] < a[0] and b[1] > a[1] for a, b in pairwise(figures))
    return improves


async def quick_player(server):
    """One who has won at speed, and so meets the three rivals that move most often."""
    client = await LoadClient.player(server.port)
    game = (await client.ask("start", deal=1))["game"]["id"]
    for seq, move in enumerate(solve(deal(1)).moves, start=1):
        await client.ask("move", game=game, seq=seq, move=move)
    return client


async def bystander(server, seconds):
    """The time of each of one player's moves."""
    client, waits = await LoadClient.player(server.port), []
    game = (await client.ask("start", deal=1))["game"]["id"]
    actions = endless_game(1, round(MOVES_A_SECOND * seconds))

    def act(count, due):
        def note(reply):
            checked(reply)
            waits.append(time.monotonic() - due)

        client.act(game, count + 1, actions[count], note)

    await evenly(MOVES_A_SECOND, seconds, act)
    await client.ask("ping")
    return waits


async def load(count, seconds):
    """Returns the bystander's p99. It covers the requests, the dealing and the racing."""
    async with measured_server(FREECELL_FAIR_PLAY="false") as server:
        racers = await in_batches(count, lambda _: quick_player(server))
        await asyncio.sleep(seconds / 10)  # for those wins to be settled
        alone = await bystander(server, seconds / 6)
        cpu = loop_cpu_seconds(server.process)
        began, dealt = time.monotonic(), []
        for racer in racers:
            racer.on_event = lambda event: (
                event["type"] == "game" and dealt.append(time.monotonic() - began)
            )
        beside, *replies = await asyncio.gather(
            bystander(server, seconds), *(racer.ask("race.now") for racer in racers)
        )
        cpu = loop_cpu_seconds(server.process) - cpu
        waits = [*dealt]
        races = [
            (await racer.ask("race.watch", race=reply["race"]["id"]))["race"]
            for racer, reply in zip(racers, replies, strict=True)
        ]
    moves = [one["moves"] for race in races for one in race["racers"] if one["strength"]]
    print(f"\nA bystander alone: {latencies(alone)}")
    print(f"Beside {count} races, {len(moves)} rivals and {sum(moves)} moves: {latencies(beside)}")
    if waits:
        print(f"From the request to the cards, countdown included: {latencies(waits)}")
    print(f"The event loop took {cpu / seconds:.0%} of a core")
    return percentile(beside, 0.99), sum(moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("table", "load"))
    parser.add_argument("--tiny", action="store_true", help="a quick trial, with no targets")
    options = parser.parse_args()
    if options.only != "load":
        improves = table(1 if options.tiny else 200)
        assert improves or options.tiny, "a rival is no better than the one before it"
    if options.only != "table":
        p99, moves = run(lambda: load(2, 0.5) if options.tiny else load(50, 35))
        assert moves or options.tiny, "the rivals did not play"
        assert p99 < TARGET_SECONDS or options.tiny, "the bystander waited too long"


if __name__ == "__main__":
    main()
