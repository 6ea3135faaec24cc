"""What deleting entrants costs after a tournament of 1,000 has finished, and its longest stall."""

import argparse
import asyncio
import sys
import time

from bench.support.measuring import run
from freecell_protocol.tournaments import MOST_DEALS
from freecell_server.accounts.erasing import delete_player
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.conductor import REPLACING_MS
from freecell_server.contests.tournaments.rules import MOST_ENTRANTS
from freecell_server.contests.tournaments.tournament import Entrant, Entry, Tournament
from freecell_server.store.keys.tags import new_id
from tests.support.players import jobs_done
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server

DELETIONS = 20
#: The target: no job holds the loop for this long.
LONGEST_STALL_MS = 100


async def finished_tournament(server, count):
    """Everyone has won every deal. Returns its id, and theirs."""
    arena, now_ms = server.arena, server.arena.clock.now()
    ids = [(await arena.players.create_guest(None, bot=False)).id for _ in range(count)]
    tournament = Tournament(
        id=new_id(),
        format="anytime",
        host=ids[0],
        deals=MOST_DEALS,
        created_ms=now_ms,
        ends_ms=now_ms + 3_600_000,
        phase="open",
        entrants=[Entrant(player=id_) for id_ in ids],
    )
    await storage.add_tournament(arena, tournament)
    for at, id_ in enumerate(ids):
        win = {"started_ms": now_ms, "status": "won", "elapsed_ms": 60_000 + at, "counts": True}
        entries = {(id_, deal + 1): Entry(game=new_id(), **win) for deal in range(MOST_DEALS)}
        await storage.enter(arena, tournament.id, entries)
    await storage.change_tournament(arena, tournament.id, lambda one: one.but(phase="closing"))
    await jobs_done(server)
    return tournament.id, ids


class LongestTurn:
    """The most CPU that the loop has spent between two looks, which come every millisecond."""

    def __init__(self):
        self.ms, self._seen = 0, time.thread_time()
        self._look()

    def _look(self):
        now = time.thread_time()
        self.ms, self._seen = max(self.ms, (now - self._seen) * 1000), now
        asyncio.get_running_loop().call_later(0.001, self._look)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true", help="A quick run, with no target")
    count = 30 if parser.parse_args().tiny else MOST_ENTRANTS["anytime"]
    with redis_server() as redis:
        async with local_server(redis.url) as server:
            id_, players = await finished_tournament(server, count)
            longest = LongestTurn()
            cpu = time.thread_time()
            for player in players[1 : DELETIONS + 1]:
                await delete_player(server.arena, player)
                await jobs_done(server)
            server.clock.advance(REPLACING_MS)
            await jobs_done(server)
            cpu = time.thread_time() - cpu
            assert len(await storage.places_of(server.arena, id_)) == count - DELETIONS
    print(f"{DELETIONS} deletions: {cpu:.2f} s of CPU; longest stall {longest.ms:.0f} ms")
    if longest.ms > LONGEST_STALL_MS and count > 30:
        sys.exit(f"A job held the loop for over {LONGEST_STALL_MS} ms")


if __name__ == "__main__":
    run(main)
