"""Emblems. Clients look them up by name, so that no table or feed has to carry them."""

import asyncio
from functools import partial

from freecell_protocol.emblems import Emblem, Emblems, GetEmblems, SetEmblem
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys import players as keys
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.on(GetEmblems, partial(get_emblems, arena))
    arena.requests.on(SetEmblem, partial(set_emblem, arena))
    arena.hooks.player_merged.append(partial(_carry, arena))
    arena.hooks.player_erased.append(partial(_erase, arena))
    arena.hooks.exports["emblem"] = partial(_chosen, arena)


async def get_emblems(arena: Arena, session: Session, request: GetEmblems) -> Emblems:
    found = await asyncio.gather(*(_emblem_of(arena, name) for name in set(request.names)))
    return Emblems(emblems=list(filter(None, found)))


async def set_emblem(arena: Arena, session: Session, request: SetEmblem) -> Ok:
    player = session.player
    if request.shape:
        await arena.store.call("SET", keys.emblem(player.id), f"{request.shape} {request.colour}")
    if not (request.shape and await arena.players.is_present(player.id)):
        await _erase(arena, player)
    return Ok()


async def _emblem_of(arena: Arena, name: str) -> Emblem | None:
    player = await arena.players.named(name)
    if player is None or not (chosen := await _chosen(arena, player)):
        return None
    shape, colour = chosen.split()
    return Emblem(name=name, shape=shape, colour=colour)


async def _chosen(arena: Arena, player: Player) -> str | None:
    chosen: str | None = await arena.store.call("GET", keys.emblem(player.id))
    return chosen


async def _carry(arena: Arena, guest: Player, account: Player) -> None:
    if chosen := await _chosen(arena, guest):
        await arena.store.call("SET", keys.emblem(account.id), chosen, "NX")


async def _erase(arena: Arena, player: Player) -> None:
    await arena.store.call("DEL", keys.emblem(player.id))
