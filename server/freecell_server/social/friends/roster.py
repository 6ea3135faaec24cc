"""A player's list of friends."""

import asyncio
from collections.abc import Iterable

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
from freecell_server.access.friendship_rules import Tie
from freecell_server.access.friendships import blocked_ids, blocks, ties_of
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.players.player import info_of
from freecell_server.social.presence.bulletins import Bulletins, Subject
from freecell_server.social.presence.playing import playing_for
from freecell_server.social.presence.register import Whereabouts, whereabouts_of
from freecell_server.transport.session import Session

_INTEREST = "friends"


async def by_name(arena: Arena, player_ids: Iterable[str]) -> list[PlayerInfo]:
    players = set((await arena.players.get_many(player_ids)).values())
    return sorted(map(info_of, players), key=lambda player: player.name.casefold())


def having(ties: dict[str, Tie], wanted: Tie) -> list[str]:
    return [id_ for id_, tie in ties.items() if tie == wanted]


class Roster(Subject):
    """Between loads only the games that are new are looked up."""

    async def load(self) -> None:
        arena, player = self.arena, self.session.player
        ties = await ties_of(arena, player.id)
        self._friends = await by_name(arena, await self._friend_ids(ties))
        self._rest = FriendList(
            friends=[],
            incoming=await by_name(arena, having(ties, "incoming")),
            outgoing=await by_name(arena, having(ties, "outgoing")),
            blocked=await by_name(arena, await blocked_ids(arena, player.id)),
            privacy=await privacy_of(arena, player.id),
        )
        self._games: dict[str, Playing | None] = {}
        self.player_ids = [friend.id for friend in self._friends]

    async def describe(self, whereabouts: Whereabouts) -> FriendList:
        game_ids = set(whereabouts.values())
        found = await asyncio.gather(*map(self._playing, game_ids))
        self._games = dict(zip(game_ids, found, strict=True))
        friends = [
            Friend(
                **vars(friend),
                online=friend.id in whereabouts,
                playing=self._games.get(whereabouts.get(friend.id, "")),
            )
            for friend in self._friends
        ]
        friends.sort(key=lambda friend: (friend.playing is None, not friend.online))
        return self._rest.model_copy(update={"friends": friends})

    async def _playing(self, game_id: str) -> Playing | None:
        if game_id in self._games:
            return self._games[game_id]
        return await playing_for(self.arena, self.session.player, game_id)

    async def _friend_ids(self, ties: dict[str, Tie]) -> list[str]:
        """Members have no ties that a ban or the other's block could end."""
        arena, player = self.arena, self.session.player
        if not arena.settings.invite_only:
            return having(ties, "friend")
        members = list((await arena.players.get_many(ties)).values())
        blocking = await asyncio.gather(*(blocks(arena, member, player) for member in members))
        return [
            member.id
            for member, is_blocking in zip(members, blocking, strict=True)
            if not (member.banned or is_blocking)
        ]


async def get_friends(arena: Arena, session: Session, request: GetFriends) -> FriendList:
    roster = Roster(arena, session)
    await roster.load()
    return await roster.describe(await whereabouts_of(arena.store, roster.player_ids))


async def watch_friends(bulletins: Bulletins, session: Session, request: WatchFriends) -> Message:
    roster = Roster(bulletins.arena, session)
    return await bulletins.open(_INTEREST, roster, about=session.player.id)


async def unwatch_friends(session: Session, request: UnwatchFriends) -> Ok:
    session.drop(_INTEREST)
    return Ok()
