"""Friend links. Sharing one is its owner's yes, so whoever uses it is their friend at once."""

import secrets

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
from freecell_server.players.wording import marked_name
from freecell_server.social.friends.relations import befriend, relation_to
from freecell_server.store.keys import friends as keys
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Session
from freecell_web.site import Preview


async def get_link(arena: Arena, session: Session, request: GetFriendLink) -> FriendLink:
    player = session.player
    if player.banned:
        raise Forbidden("A banned player cannot make friends")
    code = codes.new_link_code(player.id)
    if request.renew:
        await arena.store.call("SET", keys.link(player.id), code)
    else:
        code = await arena.store.call("SET", keys.link(player.id), code, "NX", "GET") or code
    return FriendLink(code=code)


async def read_link(arena: Arena, session: Session, request: ReadFriendLink) -> Relation:
    return await relation_to(arena, session.player, await _owner(arena, request.code))


async def use_link(arena: Arena, session: Session, request: UseFriendLink) -> Relation:
    return await befriend(arena, session.player, await _owner(arena, request.code), "friend")


async def link_preview(arena: Arena, request: HttpRequest) -> Preview:
    owner = await _owner(arena, request.parts["code"])
    name = marked_name(owner.name, owner.bot)
    return Preview(f"Play FreeCell with {name}", "Race, watch and compare your times.")


async def _owner(arena: Arena, code: str) -> Player:
    if owner := await arena.players.get(codes.holder_of(code)):
        stored = await arena.store.call("GET", keys.link(owner.id))
        if stored and code.isascii() and secrets.compare_digest(stored, code):
            return owner
    raise NotFound("This friend link no longer works. Ask for a new one")
