"""Changing friendships, blocks and who may watch, and telling those whom it concerns.

No script can write two players' entries, which lie in two hash tags. So a change queues a job as
it writes the first. The request then does the rest at once, and the job does it again in case the
process died in between.
"""

import asyncio
from collections.abc import Callable

from freecell_protocol.friends import Privacy
from freecell_server.access import friendships
from freecell_server.access.friendship_rules import Friendship, join, mirror
from freecell_server.access.friendships import friend_ids, is_blocked, stored_friendship
from freecell_server.access.privacy import store_privacy
from freecell_server.arena import Arena
from freecell_server.contests.races.storage import announce_blocks_changed, entered_races
from freecell_server.contests.tournaments.listing import present_rounds
from freecell_server.inbox import posting as inbox
from freecell_server.players.player import Player
from freecell_server.runtime.jobs.queue import LEASE_MS, job_name
from freecell_server.social.friends.storage import announce
from freecell_server.social.presence.storage import announce_access_changed
from freecell_words import Phrase

FRIENDSHIP_JOB = "finish-tie"
PRIVACY_JOB = "announce-privacy"

REQUEST = Phrase("inbox.friend_request", "{name} wants to be friends")


async def add_friendship(arena: Arena, player_id: str, other_id: str, added: Friendship) -> None:
    await _change(arena, player_id, other_id, lambda friendship: join(friendship, added))
    await finish_change(arena, _pair(player_id, other_id))


async def end_friendship(arena: Arena, player_id: str, other_id: str) -> None:
    await _change(arena, player_id, other_id, lambda _: "none")
    await finish_change(arena, _pair(player_id, other_id))


async def add_block(arena: Arena, player_id: str, other_id: str) -> None:
    pair = _pair(player_id, other_id)
    await arena.jobs.schedule(FRIENDSHIP_JOB, pair, arena.clock.now() + LEASE_MS)
    await friendships.store_block(arena, player_id, other_id)
    await finish_change(arena, pair)


async def lift_block(arena: Arena, player_id: str, other: Player) -> None:
    await friendships.delete_blocks(arena, player_id, other.ids)
    await announce(arena, player_id, other.id)
    await _tell_races_of_blocks(arena, player_id)
    await _tell_watching_changed(arena, player_id)


async def finish_change(arena: Arena, pair: str) -> None:
    """End a friendship that a block or a deletion forbids, write its mirror, and tell both."""
    low, high = pair.split(":")
    friendship = await stored_friendship(arena, low, high)
    if friendship != "none" and not await _may_be_friends(arena, low, high):
        await _change(arena, low, high, lambda _: "none")
        friendship = "none"
    # If it changes again meanwhile, that change's job writes the mirror after this one.
    await friendships.write_mirror(arena, low, high, friendship)
    if friendship == "none":
        for player_id in (low, high):
            await reconsider_watchers(arena, player_id)
            await _tell_races_of_blocks(arena, player_id)
            await _tell_watching_changed(arena, player_id)
    await _tell_of_request(arena, low, high, is_open=friendship == "incoming")
    await _tell_of_request(arena, high, low, is_open=friendship == "outgoing")
    await announce(arena, low, high)


async def set_privacy(arena: Arena, player_id: str, privacy: Privacy) -> None:
    await arena.jobs.schedule(PRIVACY_JOB, player_id, arena.clock.now() + LEASE_MS)
    await store_privacy(arena, player_id, privacy)
    await announce_privacy(arena, player_id)


async def announce_privacy(arena: Arena, player_id: str) -> None:
    await reconsider_watchers(arena, player_id)
    await announce(arena, player_id, *await friend_ids(arena, player_id))
    await _tell_watching_changed(arena, player_id)


async def announce_member(arena: Arena, member: Player) -> None:
    await announce(arena, *await friend_ids(arena, member.id))


async def reconsider_watchers(arena: Arena, player_id: str) -> None:
    if player := await arena.players.get(player_id):
        game_ids = [record.id for record in await arena.games.open_games(*player.ids)]
        await asyncio.gather(
            *map(arena.games.access_changed, game_ids),
            *(announce_access_changed(arena.store, id_) for id_ in game_ids),
        )


async def _tell_of_request(arena: Arena, player_id: str, asker_id: str, *, is_open: bool) -> None:
    if is_open and (asker := await arena.players.get(asker_id)):
        text = REQUEST(name=asker.name)
        await inbox.post(
            arena, player_id, "friend_request", asker_id, text, "/friends", about=asker
        )
    elif await arena.players.is_present(player_id):  # a merged guest's inbox is the account's
        await inbox.withdraw(arena, player_id, "friend_request", asker_id)


async def _tell_watching_changed(arena: Arena, player_id: str) -> None:
    for changed in arena.hooks.watching_changed:
        await changed(player_id)


async def _may_be_friends(arena: Arena, low: str, high: str) -> bool:
    players = await arena.players.get_many([low, high])
    return len(players) == 2 and not await is_blocked(arena, players[low], players[high])


async def _change(
    arena: Arena, player_id: str, other_id: str, rule: Callable[[Friendship], Friendship]
) -> None:
    if other_id < player_id:
        return await _change(arena, other_id, player_id, lambda one: mirror(rule(mirror(one))))
    job = job_name(FRIENDSHIP_JOB, _pair(player_id, other_id))
    while True:
        before = await stored_friendship(arena, player_id, other_id)
        after = rule(before)
        if await friendships.replace_friendship(arena, player_id, other_id, before, after, job):
            return None


def _pair(player_id: str, other_id: str) -> str:
    return ":".join(sorted((player_id, other_id)))


async def _tell_races_of_blocks(arena: Arena, player_id: str) -> None:
    race_ids = [*await entered_races(arena, player_id), *await present_rounds(arena, player_id)]
    await announce_blocks_changed(arena, race_ids)
