"""Friends, challenges, following a player, and a game's audience."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, Field, model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id, Name
from freecell_protocol.games import GameInfo, Terms
from freecell_protocol.races import Reaction, ReactionName
from freecell_protocol.session import Ok, PlayerInfo
from freecell_words import Phrase, Text

MOST_LIVE_GAMES = 20
ONE_PLAYER = Phrase("friend.player_or_name", "Give one of `player` and `name`")

#: From the most open. With `link`, the default, anyone who has a game's id may watch, but only
#: friends and clubmates are told that it is being played.
Privacy: TypeAlias = Literal["everyone", "link", "friends", "nobody"]


class Whom(BaseModel):
    #: Give either the player's id or their name.
    player: Id | None = None
    name: Name | None = None

    @model_validator(mode="after")
    def _one_player(self) -> Self:
        if (self.player is None) == (self.name is None):
            raise ValueError(ONE_PLAYER())
        return self


class Playing(Model):
    """The game that a player has open."""

    game: str
    variant: str
    #: Null unless it has fewer cells than usual.
    cells: int | None
    terms: Terms
    origin: str
    #: Null while the number is secret, and for a position.
    deal: int | None
    day: str | None
    race: str | None


class Friend(PlayerInfo):
    online: bool
    #: Null too where the viewer may not watch.
    playing: Playing | None


class FriendList(Message):
    """A player's friends: those who play, those who are online, then the rest, each by name."""

    type: Literal["friends"] = "friends"
    friends: list[Friend]
    #: Those who have asked to be friends, and those who have been asked.
    incoming: list[PlayerInfo]
    outgoing: list[PlayerInfo]
    blocked: list[PlayerInfo]
    #: Who may watch this player: everyone, link, friends or nobody.
    privacy: str


class GetFriends(Request[FriendList]):
    """List one's friends, requests and blocked players."""

    type: Literal["friends"] = "friends"


class WatchFriends(Request[FriendList]):
    """List one's friends, and get the list again as an event whenever it changes."""

    type: Literal["friends.watch"] = "friends.watch"


class UnwatchFriends(Request[Ok]):
    """Stop the events of `friends.watch`."""

    type: Literal["friends.unwatch"] = "friends.unwatch"


class Relation(Message):
    """What another player is to this one."""

    type: Literal["relation"] = "relation"
    player: PlayerInfo
    #: none, friend, incoming (they have asked), outgoing (they were asked), blocked or self.
    relation: str
    may_watch: bool
    #: Whether one is told when they play, and may `follow` them.
    may_follow: bool


class GetRelation(Whom, Request[Relation]):
    """Ask what another player is to oneself."""

    type: Literal["relation"] = "relation"


class AddFriend(Whom, Request[Relation]):
    """Ask a player to be friends, or accept their request."""

    type: Literal["friends.add"] = "friends.add"


class RemoveFriend(Whom, Request[Relation]):
    """End a friendship, decline a request, or take one back."""

    type: Literal["friends.remove"] = "friends.remove"


class Block(Whom, Request[Relation]):
    """End any friendship with a player, and keep them from asking, watching and joining in."""

    type: Literal["friends.block"] = "friends.block"


class Unblock(Whom, Request[Relation]):
    """Lift a block. A friendship does not come back by itself."""

    type: Literal["friends.unblock"] = "friends.unblock"


class FriendLink(Message):
    """The code of the page /friends/CODE, where anyone can become this player's friend."""

    type: Literal["friends.link"] = "friends.link"
    code: str


class GetFriendLink(Request[FriendLink]):
    """Get one's friend link. `renew` makes a new one, and the old one stops working."""

    type: Literal["friends.link"] = "friends.link"
    renew: bool = False


class ReadFriendLink(Request[Relation]):
    """Ask whose a friend link is."""

    type: Literal["friends.read_link"] = "friends.read_link"
    code: Id


class UseFriendLink(Request[Relation]):
    """Become the friend of a link's owner."""

    type: Literal["friends.use_link"] = "friends.use_link"
    code: Id


class SetPrivacy(Request[Ok]):
    """Choose who may watch one's games. It applies at once, to present watchers too."""

    type: Literal["privacy"] = "privacy"
    privacy: Privacy


class Challenge(Model):
    #: The challenger.
    player: PlayerInfo
    race: str
    variant: str
    #: As the race has them.
    cells: int | None
    grade: int | None
    #: The race is on today's daily, and would be the player's ranked attempt.
    daily: bool


class WaitingRace(Model):
    """A lobby of the player's in which someone waits for them, such as a friend who accepted."""

    race: str
    player: PlayerInfo


class WaitingTournament(Model):
    """A tournament of the player's that is about to begin, or goes on without them."""

    tournament: str
    name: str
    #: Null unless the name is the server's own wording.
    name_text: Text | None
    #: Null once it has begun.
    starts_ms: int | None
    #: In a live one that has begun: the round of the player's unfinished game, or else the next.
    round: int | None


class Notices(Message):
    """What waits for a player's answer: friend requests, challenges and their own lobbies."""

    type: Literal["notices"] = "notices"
    incoming: list[PlayerInfo]
    challenges: list[Challenge]
    waiting: list[WaitingRace]
    tournaments: list[WaitingTournament]


class ChallengeDeclined(Message):
    """A friend has said no. It goes to the challenger's connections that watch notices."""

    type: Literal["challenge.declined"] = "challenge.declined"
    player: PlayerInfo
    race: str


class WatchNotices(Request[Notices]):
    """Get one's notices, and get them again as an event whenever they change."""

    type: Literal["notices.watch"] = "notices.watch"


class UnwatchNotices(Request[Ok]):
    """Stop the events of `notices.watch`."""

    type: Literal["notices.unwatch"] = "notices.unwatch"


class SendChallenge(Whom, Request[Ok]):
    """Call a friend or a clubmate to a race in which one is waiting. They accept by joining it."""

    type: Literal["challenge"] = "challenge"
    race: Id


class DeclineChallenge(Whom, Request[Ok]):
    """Turn a player's challenge down."""

    type: Literal["challenge.decline"] = "challenge.decline"


class Following(Message):
    """What a followed player is playing."""

    type: Literal["following"] = "following"
    player: PlayerInfo
    #: Null between games, and once the viewer may no longer watch.
    playing: Playing | None


class Follow(Whom, Request[Following]):
    """Learn a player's game, and each next one by an event. Their privacy says who may."""

    type: Literal["follow"] = "follow"


class Unfollow(Request[Ok]):
    """Stop the events of `follow`."""

    type: Literal["unfollow"] = "unfollow"
    player: Id


class Audience(Message):
    """How many watch a game, and the reactions since the last event. A crowd's are thinned out."""

    type: Literal["audience"] = "audience"
    game: str
    watchers: int
    reactions: list[Reaction]


class WatchAudience(Request[Audience]):
    """Get a game's audience, and then at most two events a second."""

    type: Literal["audience.watch"] = "audience.watch"
    game: Id


class UnwatchAudience(Request[Ok]):
    """Stop the events of `audience.watch`."""

    type: Literal["audience.unwatch"] = "audience.unwatch"
    game: Id


class React(Request[Ok]):
    """Show one of the fixed reactions to a game's audience, its player included."""

    type: Literal["react"] = "react"
    game: Id
    reaction: ReactionName


class LiveEntry(Model):
    #: Without its board.
    game: GameInfo
    watchers: int


class Live(Message):
    """Games that are being played now, the most watched first."""

    type: Literal["live"] = "live"
    games: list[LiveEntry]


class GetLive(Request[Live]):
    """List games that are being played now, and that one may be told of."""

    type: Literal["live"] = "live"
    limit: Annotated[int, Field(ge=1, le=MOST_LIVE_GAMES)] = 10


class AnyLive(Message):
    """Whether `live` has a game for this player to watch."""

    type: Literal["live.any"] = "live.any"
    playing: bool


class WatchAnyLive(Request[AnyLive]):
    """Ask whether there is a game to watch, and get an event whenever that changes."""

    type: Literal["live.watch"] = "live.watch"


class UnwatchAnyLive(Request[Ok]):
    """Stop the events of `live.watch`."""

    type: Literal["live.unwatch"] = "live.unwatch"
