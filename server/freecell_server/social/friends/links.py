"""Friend links. Whoever uses one is its owner's friend at once: sharing it was consent."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.friends import (
    FriendLink,
    GetFriendLink,
    ReadFriendLink,
    Relation,
    UseFriendLink,
)
from freecell_server.arena import Arena
from freecell_server.players import codes
from freecell_server.players.player import Player
from freecell_server.social.friends import storage
from freecell_server.social.friends.relations import BANNED, befriend, relation_to
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Session
from freecell_web.site import Preview
from freecell_words import Phrase

PLAY_WITH = Phrase("preview.play_with", "Play FreeCell with {name}")
PLAY_WITH_BOT = Phrase("preview.play_with_bot", "Play FreeCell with {name} (bot)")
WHAT_FRIENDS_DO = Phrase("preview.friends", "Race, watch and compare your times.")
OLD_LINK = Phrase("friend.old_link", "This friend link no longer works. Ask for a new one")


async def get_link(arena: Arena, session: Session, request: GetFriendLink) -> FriendLink:
    player = session.player
    if player.banned:
        raise Forbidden(BANNED())
    code = codes.new_link_code(player.id)
    return FriendLink(
        code=await storage.set_link_code(arena, player.id, code, replace=request.renew)
    )


async def read_link(arena: Arena, session: Session, request: ReadFriendLink) -> Relation:
    return await relation_to(
        arena, session.player, await _owner(arena, request.code, session.player)
    )


async def use_link(arena: Arena, session: Session, request: UseFriendLink) -> Relation:
    return await befriend(
        arena, session.player, await _owner(arena, request.code, session.player), "friend"
    )


async def link_preview(arena: Arena, request: HttpRequest) -> Preview:
    owner = await _owner(arena, request.parts["code"])
    return Preview((PLAY_WITH_BOT if owner.bot else PLAY_WITH)(name=owner.name), WHAT_FRIENDS_DO())


async def _owner(arena: Arena, code: str, viewer: Player | None = None) -> Player:
    """A block retires a link. It still works, but not for a player created after the block."""
    if owner := await arena.players.get(codes.holder_of(code)):
        stored = await storage.link_code(arena, owner.id)
        if stored and codes.is_same(code, stored):
            return owner
        retired = await storage.retired_link(arena, owner.id)
        if viewer and retired and codes.is_same(code, retired[0]):
            created_ms = int((await arena.players.record(viewer.id)).created_ms or 0)
            if created_ms <= retired[1]:
                return owner
    raise NotFound(OLD_LINK())
