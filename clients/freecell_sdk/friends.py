"""Friends, challenges, following, privacy and reactions. Players are given by name."""

from freecell_protocol import friends as protocol
from freecell_protocol.friends import (
    Audience,
    Following,
    FriendList,
    LiveEntry,
    Notices,
    Privacy,
    Relation,
)
from freecell_protocol.races import ReactionName
from freecell_sdk.addresses import id_in
from freecell_sdk.games import Games
from freecell_sdk.streams import Stream


class Friends(Games):
    async def friends(self) -> FriendList:
        """One's friends, with who is online and what they play; requests; blocked players."""
        return await self.request(protocol.GetFriends(), retry=True)

    async def watch_friends(self) -> Stream[FriendList]:
        """The list of friends, now and after each change."""
        return await self._subscribe(protocol.WatchFriends(), leave=protocol.UnwatchFriends())

    async def relation(self, name: str) -> Relation:
        """What another player is to oneself, and whether one may watch them."""
        return await self.request(protocol.GetRelation(name=name), retry=True)

    async def add_friend(self, name: str) -> Relation:
        """Ask a player to be friends, or accept their request."""
        return await self.request(protocol.AddFriend(name=name), retry=True)

    async def remove_friend(self, name: str) -> Relation:
        """End a friendship, decline a request, or take one back."""
        return await self.request(protocol.RemoveFriend(name=name), retry=True)

    async def block(self, name: str) -> Relation:
        """Keep a player from asking to be friends, from challenging and from watching."""
        return await self.request(protocol.Block(name=name), retry=True)

    async def unblock(self, name: str) -> Relation:
        """Lift a block."""
        return await self.request(protocol.Unblock(name=name), retry=True)

    async def friend_link(self, *, renew: bool = False) -> str:
        """The address at which anyone can become one's friend. `renew` ends the old one."""
        link = await self.request(protocol.GetFriendLink(renew=renew), retry=True)
        return self.link_to(f"/friends/{link.code}")

    async def read_friend_link(self, link: str) -> Relation:
        """Whose a friend link is."""
        return await self.request(protocol.ReadFriendLink(code=id_in(link)), retry=True)

    async def use_friend_link(self, link: str) -> Relation:
        """Become the friend of a link's owner."""
        return await self.request(protocol.UseFriendLink(code=id_in(link)), retry=True)

    async def set_privacy(self, privacy: Privacy) -> None:
        """Choose who may watch one's games: "everyone", "link", "friends" or "nobody"."""
        await self.request(protocol.SetPrivacy(privacy=privacy), retry=True)

    async def watch_notices(self) -> Stream[Notices]:
        """The friend requests and challenges that wait, now and after each change."""
        return await self._subscribe(protocol.WatchNotices(), leave=protocol.UnwatchNotices())

    async def challenge(self, name: str, race: str) -> None:
        """Call a friend to a race that one waits in, given by its link or its id."""
        await self.request(protocol.SendChallenge(name=name, race=id_in(race)), retry=True)

    async def decline_challenge(self, name: str) -> None:
        """Turn a challenge down. To accept it, join its race."""
        await self.request(protocol.DeclineChallenge(name=name), retry=True)

    async def follow(self, name: str) -> Stream[Following]:
        """What a player is playing, now and after each change. They need not be a friend."""
        player_id = (await self.relation(name)).player.id
        return await self._subscribe(
            protocol.Follow(player=player_id),
            lambda following: following.player.id == player_id,
            leave=protocol.Unfollow(player=player_id),
        )

    async def watch_audience(self, game: str) -> Stream[Audience]:
        """How many watch a game, and the reactions to it."""
        return await self._subscribe(
            protocol.WatchAudience(game=game),
            lambda audience: audience.game == game,
            leave=protocol.UnwatchAudience(game=game),
        )

    async def react(self, game: str, reaction: ReactionName) -> None:
        """Show one of the fixed reactions to a game's player and watchers."""
        await self.request(protocol.React(game=game, reaction=reaction))

    async def watch_live(self) -> Stream[protocol.AnyLive]:
        """Whether `live_games` has any, now and after each change."""
        return await self._subscribe(protocol.WatchAnyLive(), leave=protocol.UnwatchAnyLive())

    async def live_games(self, limit: int = 10) -> list[LiveEntry]:
        """Games that are being played now, the most watched first."""
        return (await self.request(protocol.GetLive(limit=limit), retry=True)).games
