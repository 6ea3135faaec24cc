"""Following a player from game to game."""

from freecell_protocol import Message
from freecell_protocol.errors import Forbidden
from freecell_protocol.friends import Follow, Following, Unfollow
from freecell_protocol.session import Ok
from freecell_server.access.privacy import may_watch
from freecell_server.arena import Arena
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends.whom import find_player
from freecell_server.social.presence.bulletins import Bulletins, Subject
from freecell_server.social.presence.playing import playing_for
from freecell_server.social.presence.register import Whereabouts
from freecell_server.transport.session import Session


class _Followed(Subject):
    def __init__(self, arena: Arena, session: Session, player: Player) -> None:
        super().__init__(arena, session)
        self._player = player
        self.player_ids = [player.id]

    async def load(self) -> None:
        """Nothing is kept: each message asks anew whether the viewer may watch."""

    async def describe(self, whereabouts: Whereabouts) -> Following:
        game_id = whereabouts.get(self._player.id, "")
        playing = await playing_for(self.arena, self.session.player, game_id)
        return Following(player=info_of(self._player), playing=playing)


async def follow(arena: Arena, bulletins: Bulletins, session: Session, request: Follow) -> Message:
    player = await find_player(arena, request)
    if not await may_watch(arena, session.player, player):
        raise Forbidden(f"{player.name} has restricted who may watch")
    followed = _Followed(arena, session, player)
    return await bulletins.open(f"follow:{player.id}", followed, about=player.id)


async def unfollow(session: Session, request: Unfollow) -> Ok:
    session.drop(f"follow:{request.player}")
    return Ok()
