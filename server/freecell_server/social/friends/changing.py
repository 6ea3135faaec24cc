"""Changing ties and blocks.

Two players are in two tags. One script changes the entry of the lower id and queues a job; the
request then does that job's work at once, and the job does it again in case it was cut short.
"""

from collections.abc import Callable
from pathlib import Path

from freecell_server.access.friendship_rules import Tie, join, mirror
from freecell_server.access.friendships import is_blocked, stored_tie
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.jobs.queue import LEASE_MS, job_name
from freecell_server.social.friends.announcing import hint, reconsider_watchers
from freecell_server.store import Script
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.shared import jobs

SET_TIE = Script(Path(__file__).with_name("set_tie.lua"))

TIE_JOB = "finish-tie"


async def add_tie(arena: Arena, player_id: str, other_id: str, added: Tie) -> None:
    await _change(arena, player_id, other_id, lambda tie: join(tie, added))
    await finish_tie(arena, _pair(player_id, other_id))


async def end_tie(arena: Arena, player_id: str, other_id: str) -> None:
    await _change(arena, player_id, other_id, lambda tie: "none")
    await finish_tie(arena, _pair(player_id, other_id))


async def add_block(arena: Arena, player_id: str, other_id: str) -> None:
    pair = _pair(player_id, other_id)
    await arena.jobs.schedule(TIE_JOB, pair, arena.clock.now() + LEASE_MS)
    await arena.store.call("SADD", keys.blocked(player_id), other_id)
    await finish_tie(arena, pair)


async def lift_block(arena: Arena, player_id: str, other: Player) -> None:
    await arena.store.call("SREM", keys.blocked(player_id), *other.ids)
    await hint(arena, player_id, other.id)


async def finish_tie(arena: Arena, pair: str) -> None:
    """End a tie that may not stand, make the mirror agree, and tell both players."""
    low, high = pair.split(":")
    tie = await stored_tie(arena, low, high)
    if tie != "none" and not await _may_stand(arena, low, high):
        await _change(arena, low, high, lambda tie: "none")
        tie = "none"
    # Were the tie to change meanwhile, that change's job would write the mirror after this.
    if tie == "none":
        await arena.store.call("HDEL", keys.ties(high), low)
        await reconsider_watchers(arena, low)
        await reconsider_watchers(arena, high)
    else:
        await arena.store.call("HSET", keys.ties(high), low, mirror(tie))
    await hint(arena, low, high)


async def _may_stand(arena: Arena, low: str, high: str) -> bool:
    players = await arena.players.get_many([low, high])
    return len(players) == 2 and not await is_blocked(arena, players[low], players[high])


async def _change(arena: Arena, player_id: str, other_id: str, rule: Callable[[Tie], Tie]) -> None:
    if other_id < player_id:
        return await _change(arena, other_id, player_id, lambda tie: mirror(rule(mirror(tie))))
    names = [keys.ties(player_id), jobs(player_id[0])]
    job = job_name(TIE_JOB, _pair(player_id, other_id))
    while True:
        tie = await stored_tie(arena, player_id, other_id)
        arguments: list[str | int] = [other_id, tie, rule(tie), job, arena.clock.now() + LEASE_MS]
        if await arena.store.run(SET_TIE, names, arguments):
            return None


def _pair(player_id: str, other_id: str) -> str:
    return ":".join(sorted((player_id, other_id)))
