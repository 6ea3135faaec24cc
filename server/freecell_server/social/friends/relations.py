"""Requests that ask what another player is to oneself, or change it."""

from collections import Counter

from freecell_protocol.errors import BadRequest, Conflict, Forbidden, Limit, NotFound
from freecell_protocol.friends import (
    AddFriend,
    Block,
    GetRelation,
    Relation,
    RemoveFriend,
    Unblock,
    Whom,
)
from freecell_server.access.friendship_rules import MOST, MOST_BLOCKED, Friendship, join, mirror
from freecell_server.access.friendships import (
    blocked_ids,
    blocks,
    delete_blocks,
    friendship_between,
    stored_friendships,
)
from freecell_server.access.privacy import may_follow, may_watch
from freecell_server.arena import Arena
from freecell_server.players.directory import NO_SUCH_PLAYER
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends.changing import (
    add_block,
    add_friendship,
    end_friendship,
    lift_block,
)
from freecell_server.social.friends.storage import retire_link
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

MANY_REQUESTS = Phrase("friend.many_requests", "You have sent many requests. Wait a while")
MANY_REPEATS = Phrase("friend.many_repeats", "You have asked this player often. Wait a while")
MANY_CHANGES = Phrase("friend.many_changes", "That is a lot of changes. Wait a moment")
BANNED = Phrase("friend.banned", "A banned player cannot make friends")
BLOCKED = Phrase("friend.blocked", "You have blocked {name}. Unblock them first")
CANNOT_ADD = Phrase("friend.cannot_add", "You cannot add {name} as a friend")
ALL_ARE_FRIENDS = Phrase(
    "friend.all_are_friends", "On this server all members are friends. You can block one instead"
)
SELF = Phrase("friend.self", "That is you")
FRIENDS_FULL = Phrase("friend.friends_full", "You have {limit} friends. Remove one first")
REQUESTS_FULL = Phrase(
    "friend.requests_full", "{limit} of your requests are unanswered. Take one back first"
)
BLOCKS_FULL = Phrase("friend.blocks_full", "You have blocked {limit} players. Unblock one first")
THEIR_FRIENDS_FULL = Phrase("friend.their_friends_full", "{name} has no room for more friends")
THEIR_REQUESTS_FULL = Phrase("friend.their_requests_full", "{name} has no room for more requests")

REQUESTS = Allowance("friend-requests", 30, HOUR_MS, MANY_REQUESTS())
REPEATS = Allowance("friend-repeats", 3, HOUR_MS, MANY_REPEATS())
CHANGES = Allowance("friend-changes", 60, MINUTE_MS, MANY_CHANGES())


async def find_player(arena: Arena, whom: Whom) -> Player:
    if whom.name is None:
        return await arena.players.require(whom.player or "")
    player = await arena.players.named(whom.name.strip())
    if player is None:
        raise NotFound(NO_SUCH_PLAYER())
    return player


async def relation_to(arena: Arena, player: Player, other: Player) -> Relation:
    """A player whom the other has blocked is told "none", so that the block stays private."""
    if player.id == other.id:
        relation = "self"
    elif await blocks(arena, player, other):
        relation = "blocked"
    else:
        relation = await friendship_between(arena, player, other)
    return Relation(
        player=info_of(other),
        relation=relation,
        may_watch=await may_watch(arena, player, other),
        may_follow=await may_follow(arena, player, other),
    )


async def get_relation(arena: Arena, session: Session, request: GetRelation) -> Relation:
    return await relation_to(arena, session.player, await find_player(arena, request))


async def add_friend(arena: Arena, session: Session, request: AddFriend) -> Relation:
    return await befriend(arena, session.player, await find_player(arena, request), "outgoing")


async def befriend(arena: Arena, player: Player, other: Player, added: Friendship) -> Relation:
    await _begin_change(arena, player, other)
    if player.banned:
        raise Forbidden(BANNED())
    if await blocks(arena, player, other):
        raise Conflict(BLOCKED(name=other.name))
    if other.banned or await blocks(arena, other, player):
        raise Forbidden(CANNOT_ADD(name=other.name))
    before = await friendship_between(arena, player, other)
    if (after := join(before, added)) != before:
        await _check_room(arena, player, other, after)
        if after == "outgoing":
            await arena.allowances.spend(REQUESTS, player.id)
            await arena.allowances.spend(REPEATS, f"{player.id}:{other.id}")
        await add_friendship(arena, player.id, other.id, added)
    return await relation_to(arena, player, other)


async def remove_friend(arena: Arena, session: Session, request: RemoveFriend) -> Relation:
    player, other = session.player, await find_player(arena, request)
    await _begin_change(arena, player, other)
    if arena.settings.invite_only:
        raise Conflict(ALL_ARE_FRIENDS())
    if await friendship_between(arena, player, other) != "none":
        await end_friendship(arena, player.id, other.id)
    return await relation_to(arena, player, other)


async def block(arena: Arena, session: Session, request: Block) -> Relation:
    player, other = session.player, await find_player(arena, request)
    await _begin_change(arena, player, other)
    if not await blocks(arena, player, other):
        await _check_room_to_block(arena, player)
        if await friendship_between(arena, player, other) == "friend":
            await retire_link(arena, player.id)  # by which they could return as a new guest
        await add_block(arena, player.id, other.id)
    return await relation_to(arena, player, other)


async def unblock(arena: Arena, session: Session, request: Unblock) -> Relation:
    player, other = session.player, await find_player(arena, request)
    await _begin_change(arena, player, other)
    if await blocks(arena, player, other):
        await lift_block(arena, player.id, other)
    return await relation_to(arena, player, other)


async def _begin_change(arena: Arena, player: Player, other: Player) -> None:
    if player.id == other.id:
        raise BadRequest(SELF())
    await arena.allowances.spend(CHANGES, player.id)


async def _check_room(arena: Arena, player: Player, other: Player, friendship: Friendship) -> None:
    own = Counter((await stored_friendships(arena, player.id)).values())
    theirs = Counter((await stored_friendships(arena, other.id)).values())
    if own["friend"] >= MOST["friend"]:
        raise Limit(FRIENDS_FULL(limit=MOST["friend"]))
    if own[friendship] >= MOST[friendship]:
        raise Limit(REQUESTS_FULL(limit=MOST[friendship]))
    if theirs[mirror(friendship)] >= MOST[mirror(friendship)]:
        full = THEIR_FRIENDS_FULL if friendship == "friend" else THEIR_REQUESTS_FULL
        raise Limit(full(name=other.name))


async def _check_room_to_block(arena: Arena, player: Player) -> None:
    """A full list first drops those who have since been deleted."""
    ids = await blocked_ids(arena, player.id)
    if len(ids) < MOST_BLOCKED:
        return
    gone = set(ids) - (await arena.players.get_many(ids)).keys()
    if not gone:
        raise Limit(BLOCKS_FULL(limit=MOST_BLOCKED))
    await delete_blocks(arena, player.id, gone)
