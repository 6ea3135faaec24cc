"""Calling a friend or a clubmate to a race."""

import asyncio

from freecell_protocol.errors import Conflict, Forbidden
from freecell_protocol.friends import Challenge, ChallengeDeclined, DeclineChallenge, SendChallenge
from freecell_protocol.inbox import InboxItem
from freecell_protocol.session import Ok
from freecell_server.access.friendships import friendship_between
from freecell_server.access.privacy import are_friends_or_clubmates, privacy_of
from freecell_server.arena import Arena
from freecell_server.contests.races.creating import note_challenge, note_declined
from freecell_server.contests.races.storage import find_race, get_race
from freecell_server.inbox import posting as inbox
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends import storage
from freecell_server.social.friends.relations import find_player
from freecell_server.store.keys.friends import CHALLENGE_LIFETIME_MS
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

CHALLENGE = Phrase("inbox.challenge", "{name} challenges you to a race")
MANY_SENT = Phrase("challenge.many_sent", "You have sent many challenges. Wait a while")
BANNED = Phrase("challenge.banned", "A banned player cannot send challenges")
STRANGER = Phrase(
    "challenge.stranger", "Only a friend can be challenged, or a clubmate who lets you watch"
)
NOT_JOINED = Phrase("challenge.not_joined", "Join the race before you call others to it")
BEGUN = Phrase("challenge.race_begun", "This race has begun")

CHALLENGES = Allowance("challenges", 30, 10 * MINUTE_MS, MANY_SENT())


async def send_challenge(arena: Arena, session: Session, request: SendChallenge) -> Ok:
    player, friend = session.player, await find_player(arena, request)
    if player.banned:
        raise Forbidden(BANNED())
    if friend.id == player.id or not await _may_challenge(arena, player, friend):
        raise Forbidden(STRANGER())
    race = (await get_race(arena, request.race)).race
    if not race.racer(player.ids):
        raise Forbidden(NOT_JOINED())
    if race.phase != "waiting":
        raise Conflict(BEGUN())
    await arena.allowances.spend(CHALLENGES, player.id)
    await storage.add_challenge(arena, friend.id, player.id, race.id)
    await storage.announce(arena, friend.id)
    text, until_ms = CHALLENGE(name=player.name), arena.clock.now() + CHALLENGE_LIFETIME_MS
    await note_challenge(arena, race.id, friend, until_ms)
    link = f"/race/{race.id}"
    await inbox.post(
        arena, friend.id, "challenge", race.id, text, link, about=player, until_ms=until_ms
    )
    return Ok()


async def decline_challenge(arena: Arena, session: Session, request: DeclineChallenge) -> Ok:
    player, challenger = session.player, await find_player(arena, request)
    race_id = (await storage.challenges_to(arena, player.id)).get(challenger.id)
    if race_id and await storage.delete_challenge(arena, player.id, challenger.id):
        declined = ChallengeDeclined(player=info_of(player), race=race_id)
        await storage.send_news(arena, challenger.id, declined)
        await storage.announce(arena, player.id)
        await inbox.withdraw(arena, player.id, "challenge", race_id)
        await note_declined(arena, race_id, player)
    return Ok()


async def open_challenges(arena: Arena, player: Player) -> list[Challenge]:
    pairs = (await storage.challenges_to(arena, player.id)).items()
    found = await asyncio.gather(*(_if_open(arena, player, *pair) for pair in pairs))
    return list(filter(None, found))


async def item_holds(arena: Arena, player: Player, item: InboxItem) -> bool:
    return any(one.race == item.subject for one in await open_challenges(arena, player))


async def _may_challenge(arena: Arena, challenger: Player, player: Player) -> bool:
    if await friendship_between(arena, challenger, player) == "friend":
        return True
    is_open = await privacy_of(arena, player.id) != "nobody"
    return is_open and await are_friends_or_clubmates(arena, challenger, player)


async def _if_open(arena: Arena, player: Player, from_id: str, race_id: str) -> Challenge | None:
    """A challenge stands while a friend waits in a race that the player has not joined."""
    challenger, stored = await arena.players.get(from_id), await find_race(arena, race_id)
    if challenger is None or stored is None:
        return None
    race = stored.race
    if race.racer(player.ids):  # accepted: deleted, or it would return if the player left
        await storage.delete_challenge(arena, player.id, from_id)
        return None
    is_waiting = race.phase == "waiting" and race.racer(challenger.ids)
    if not is_waiting or not await _may_challenge(arena, challenger, player):
        return None
    return Challenge(
        player=info_of(challenger),
        race=race.id,
        variant=race.variant,
        cells=race.cells,
        grade=race.grade,
        daily=race.source == "daily",
    )
