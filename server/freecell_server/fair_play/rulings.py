"""What an operator does about games and players. All of it is recorded, and can be reversed."""

from typing import Literal

from pydantic import BaseModel

from freecell_protocol.errors import NotFound
from freecell_server.accounts import moderation
from freecell_server.accounts.renaming import rename
from freecell_server.arena import Arena
from freecell_server.fair_play.docket import close_case
from freecell_server.players.player import Player
from freecell_server.results.settlement import result_of, set_standing, settle
from freecell_server.store.keys import fair_play as keys


class Ruling(BaseModel):
    at_ms: int
    action: str
    player: str
    game: str | None = None
    note: str = ""


async def rule_on_game(
    arena: Arena, game_id: str, state: Literal["counted", "removed"], reason: str = ""
) -> None:
    """The evidence is kept, so that a later ruling can see it."""
    await settle(arena, game_id)  # so that no judge comes after the operator
    result = await result_of(arena, game_id)
    if result is None:
        raise NotFound("There is no such finished game")
    action = "clear" if state == "counted" else "remove"
    await _record(arena, action, result.player, game_id, f"was {result.standing.state}. {reason}")
    standing = result.standing.model_copy(update={"state": state, "reason": reason})
    await set_standing(arena, result.record, standing)
    await settle(arena, game_id)
    await close_case(arena, game_id)


async def ban(arena: Arena, name_or_id: str, reason: str) -> Player:
    player = await _find_player(arena, name_or_id)
    await _record(arena, "ban", player, note=reason)
    await moderation.ban(arena, player.id, reason)
    return player


async def unban(arena: Arena, name_or_id: str) -> Player:
    player = await _find_player(arena, name_or_id)
    await _record(arena, "unban", player)
    await moderation.unban(arena, player.id)
    return player


async def give_name(arena: Arena, name_or_id: str, name: str) -> Player:
    """Returns the player as they were."""
    player = await _find_player(arena, name_or_id)
    await rename(arena, player.id, name, by_operator=True)
    await _record(arena, "rename", player, note=f"was {player.name}")
    return player


async def sign_in_code(arena: Arena, name_or_id: str) -> str:
    player = await _find_player(arena, name_or_id)
    await _record(arena, "link", player)
    return (await moderation.sign_in_link(arena, player.id)).code


async def recovery_code(arena: Arena, name_or_id: str) -> str:
    player = await _find_player(arena, name_or_id)
    code = await moderation.recovery_code(arena, player.id)
    await _record(arena, "recovery-code", player)
    return code


async def latest_rulings(arena: Arena, limit: int) -> list[Ruling]:
    found = await arena.store.call("LRANGE", keys.RULINGS, -limit, -1)
    return [Ruling.model_validate_json(one) for one in found]


async def _find_player(arena: Arena, name_or_id: str) -> Player:
    if player := await arena.players.get(name_or_id) or await arena.players.named(name_or_id):
        return player
    raise NotFound("There is no player with that name or id")


async def _record(
    arena: Arena, action: str, player: Player, game: str | None = None, note: str = ""
) -> None:
    now_ms = arena.clock.now()
    ruling = Ruling(at_ms=now_ms, action=action, player=player.id, game=game, note=note.strip())
    await arena.store.call("RPUSH", keys.RULINGS, ruling.model_dump_json())
