"""Following a player from game to game."""

from freecell_protocol import Message
from freecell_protocol.errors import Forbidden
from freecell_protocol.friends import Follow, Following, Unfollow
from freecell_protocol.session import Ok
from freecell_server.access.privacy import may_follow
from freecell_server.arena import Arena
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends import storage
from freecell_server.social.friends.relations import find_player
from freecell_server.social.presence.feed import PresenceFeed, playing_for
from freecell_server.social.presence.storage import Whereabouts
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.session import Session
from freecell_words import Phrase

RESTRICTED = Phrase("follow.restricted", "{name} has restricted who may follow their games")


class FollowedFeed(PresenceFeed[Subscriber[str], tuple[Player, str | None]]):
    """Each viewer is a view, since the followed player may let some watch and not others."""

    player: Player

    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena, storage.channel(player_id))
        self.player_ids = [player_id]

    async def load(self) -> None:
        """A player who has been deleted stays as they were last known, and plays nothing."""
        self.player = await self.arena.players.get(self.player.id) or self.player

    async def describe(self, whereabouts: Whereabouts) -> tuple[Player, str | None]:
        return self.player, next(iter(whereabouts.values()), None)

    async def show(
        self, reading: tuple[Player, str | None], subscriber: Subscriber[str]
    ) -> Following:
        player, game_id = reading
        viewer = subscriber.session.player
        playing = None
        if game_id and await may_follow(self.arena, viewer, player):
            playing = await playing_for(self.arena, viewer, game_id)
        return Following(player=info_of(player), playing=playing)


async def follow(arena: Arena, session: Session, request: Follow) -> Message:
    player = await find_player(arena, request)
    if not await may_follow(arena, session.player, player):
        raise Forbidden(RESTRICTED(name=player.name))
    feed = arena.feeds.open(FollowedFeed, arena, player.id)
    feed.player = player
    return await feed.subscribe(Subscriber(feed, session, f"follow:{player.id}", session.player.id))


async def unfollow(session: Session, request: Unfollow) -> Ok:
    session.drop(f"follow:{request.player}")
    return Ok()
