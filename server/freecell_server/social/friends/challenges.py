"""Calling a friend to a race."""

import asyncio

from freecell_protocol.errors import Conflict, Forbidden
from freecell_protocol.friends import Challenge, ChallengeDeclined, DeclineChallenge, SendChallenge
from freecell_protocol.session import Ok
from freecell_server.access.friendships import tie_between
from freecell_server.arena import Arena
from freecell_server.contests.races.storage import find_race, get_race
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends.announcing import hint
from freecell_server.social.friends.whom import find_player
from freecell_server.store.keys import friends as keys
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.store.replies import paired
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session

CHALLENGES = Allowance(
    "challenges", 30, 10 * MINUTE_MS, "You have sent many challenges. Wait a while"
)


async def send_challenge(arena: Arena, session: Session, request: SendChallenge) -> Ok:
    player, friend = session.player, await find_player(arena, request)
    if player.banned:
        raise Forbidden("A banned player cannot send challenges")
    if friend.id == player.id or await tie_between(arena, player, friend) != "friend":
        raise Forbidden("Only a friend can be challenged")
    race = (await get_race(arena, request.race)).race
    if not race.racer(player.ids):
        raise Forbidden("Join the race before you call others to it")
    if race.phase != "waiting":
        raise Conflict("This race has begun")
    await arena.allowances.spend(CHALLENGES, player.id)
    await asyncio.gather(
        arena.store.call("HSET", keys.challenges(friend.id), player.id, race.id),
        arena.store.call("PEXPIRE", keys.challenges(friend.id), keys.CHALLENGE_LIFETIME_MS),
    )
    await hint(arena, friend.id)
    return Ok()


async def decline_challenge(arena: Arena, session: Session, request: DeclineChallenge) -> Ok:
    player, challenger = session.player, await find_player(arena, request)
    race_id = await arena.store.call("HGET", keys.challenges(player.id), challenger.id)
    if race_id and await arena.store.call("HDEL", keys.challenges(player.id), challenger.id):
        declined = ChallengeDeclined(player=info_of(player), race=race_id)
        await arena.store.publish(keys.channel(challenger.id), declined.model_dump_json())
        await hint(arena, player.id)
    return Ok()


async def challenges_to(arena: Arena, player: Player) -> list[Challenge]:
    fields = await arena.store.call("HGETALL", keys.challenges(player.id))
    pairs = paired(fields).items()
    found = await asyncio.gather(*(_if_open(arena, player, *pair) for pair in pairs))
    return list(filter(None, found))


async def _if_open(arena: Arena, player: Player, from_id: str, race_id: str) -> Challenge | None:
    """A challenge stands while a friend waits in a race that the player has not joined."""
    challenger, stored = await arena.players.get(from_id), await find_race(arena, race_id)
    if challenger is None or stored is None:
        return None
    race = stored.race
    if race.racer(player.ids):  # answered: it must not come back if they leave again
        await arena.store.call("HDEL", keys.challenges(player.id), from_id)
        return None
    is_waiting = race.phase == "waiting" and race.racer(challenger.ids)
    if not is_waiting or await tie_between(arena, player, challenger) != "friend":
        return None
    return Challenge(player=info_of(challenger), race=race.id, variant=race.variant)
