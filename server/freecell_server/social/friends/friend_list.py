"""A player's list of friends."""

import asyncio
from collections.abc import Iterable
from typing import TypeAlias

from freecell_protocol import Message
from freecell_protocol.friends import (
    Friend,
    FriendList,
    GetFriends,
    Playing,
    UnwatchFriends,
    WatchFriends,
)
from freecell_protocol.session import Ok, PlayerInfo
from freecell_server.access.friendship_rules import Friendship
from freecell_server.access.friendships import blocked_ids, blocks, friendships_of
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends import storage
from freecell_server.social.presence.feed import PresenceFeed, playing_for
from freecell_server.social.presence.storage import Whereabouts, whereabouts_of
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.session import Session

_INTEREST = "friends"

#: By id. None for a game that is over, or that the viewer may not watch.
_Games: TypeAlias = dict[str, Playing | None]


async def by_name(arena: Arena, player_ids: Iterable[str]) -> list[PlayerInfo]:
    players = set((await arena.players.get_many(player_ids)).values())
    return sorted(map(info_of, players), key=lambda player: player.name.casefold())


def having(friendships: dict[str, Friendship], wanted: Friendship) -> list[str]:
    return [id_ for id_, friendship in friendships.items() if friendship == wanted]


class FriendListFeed(PresenceFeed[Subscriber[None], FriendList]):
    player: Player

    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena, storage.channel(player_id))

    async def load(self) -> None:
        self._offline = await _with_all_offline(self.arena, self.player)
        self._games: _Games = {}
        self.player_ids = [friend.id for friend in self._offline.friends]

    async def describe(self, whereabouts: Whereabouts) -> FriendList:
        self._games = await _games_at(self.arena, self.player, whereabouts, known=self._games)
        return _with_presence(self._offline, whereabouts, self._games)

    async def show(self, reading: FriendList, subscriber: Subscriber[None]) -> FriendList:
        return reading


async def _with_all_offline(arena: Arena, player: Player) -> FriendList:
    friendships = await friendships_of(arena, player.id)
    friends = await by_name(arena, await _friend_ids(arena, player, friendships))
    return FriendList(
        friends=[Friend(**vars(friend), online=False, playing=None) for friend in friends],
        incoming=await by_name(arena, having(friendships, "incoming")),
        outgoing=await by_name(arena, having(friendships, "outgoing")),
        blocked=await by_name(arena, await blocked_ids(arena, player.id)),
        privacy=await privacy_of(arena, player.id),
    )


async def _friend_ids(
    arena: Arena, player: Player, friendships: dict[str, Friendship]
) -> list[str]:
    if not arena.settings.invite_only:
        return having(friendships, "friend")
    # Members are friends with nothing stored, so no ban or block has taken them off the list.
    members = list((await arena.players.get_many(friendships)).values())
    blocking = await asyncio.gather(*(blocks(arena, member, player) for member in members))
    return [
        member.id
        for member, is_blocking in zip(members, blocking, strict=True)
        if not (member.banned or is_blocking)
    ]


async def _games_at(
    arena: Arena, viewer: Player, whereabouts: Whereabouts, known: _Games
) -> _Games:
    game_ids = {id_ for id_ in whereabouts.values() if id_}
    new_ids = game_ids.difference(known)
    found = await asyncio.gather(*(playing_for(arena, viewer, id_) for id_ in new_ids))
    games = known | dict(zip(new_ids, found, strict=True))
    return {id_: games[id_] for id_ in game_ids}


def _with_presence(offline: FriendList, whereabouts: Whereabouts, games: _Games) -> FriendList:
    def present(friend: Friend) -> Friend:
        game_id = whereabouts[friend.id]
        playing = games[game_id] if game_id else None
        return friend.model_copy(update={"online": True, "playing": playing})

    friends = [present(one) if one.id in whereabouts else one for one in offline.friends]
    friends.sort(key=lambda friend: (friend.playing is None, not friend.online))
    return offline.model_copy(update={"friends": friends})


async def get_friends(arena: Arena, session: Session, request: GetFriends) -> FriendList:
    offline = await _with_all_offline(arena, session.player)
    whereabouts = await whereabouts_of(arena.store, (friend.id for friend in offline.friends))
    games = await _games_at(arena, session.player, whereabouts, known={})
    return _with_presence(offline, whereabouts, games)


async def watch_friends(arena: Arena, session: Session, request: WatchFriends) -> Message:
    feed = arena.feeds.open(FriendListFeed, arena, session.player.id)
    feed.player = session.player
    return await feed.subscribe(Subscriber(feed, session, _INTEREST, None))


async def unwatch_friends(session: Session, request: UnwatchFriends) -> Ok:
    session.drop(_INTEREST)
    return Ok()
