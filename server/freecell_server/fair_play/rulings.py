"""What the operator and moderators do about results, players and clubs. All of it is logged.

`by` is the moderator, or None for the operator. An owner is the operator in a browser, so no rule
about a moderator's own results binds them.
"""

from typing import Literal

from freecell_protocol.errors import Conflict, Forbidden, NotFound
from freecell_protocol.leaderboards import ResultRuled
from freecell_server.access.clubs import Club, get_club
from freecell_server.accounts import erasing, moderation
from freecell_server.accounts.renaming import rename
from freecell_server.arena import Arena
from freecell_server.fair_play import reasons, storage, telling
from freecell_server.games.result import Result
from freecell_server.players.directory import JUST_CHANGED
from freecell_server.players.names import clean_name
from freecell_server.players.player import Player
from freecell_server.puzzles.attempts import rush_id
from freecell_server.puzzles.records import Rush
from freecell_server.puzzles.rushes import find_rush, set_rush_standing
from freecell_server.results.settlement import result_of, settle
from freecell_server.social.clubs import rules as club_rules
from freecell_server.social.clubs.changing import change_club
from freecell_server.social.friends.storage import send_news
from freecell_words import Phrase, Text

NO_SUCH_RESULT = Phrase("moderation.no_such_result", "There is no such finished game")
_OWN_RESULT = Phrase("moderation.own_result", "Another moderator must rule on your own result")
_NO_SUCH_NAME = Phrase("moderation.no_such_name", "There is no player with that name or id")
_ON_MODERATOR = Phrase("moderation.on_moderator", "Only the operator can rule on a moderator")

#: Among a standing's evidence: the moderator who let a held or removed result count.
CLEARED_BY = "cleared_by"


async def rule_on_game(
    arena: Arena,
    game_id: str,
    state: Literal["counted", "removed"],
    reason: str = "",
    by: Player | None = None,
) -> None:
    """The evidence is kept, so that a later ruling can see it."""
    if rush := await find_rush(arena, game_id):
        await _rule_on_rush(arena, *rush, state, reason, by)
        return
    await settle(arena, game_id)  # so that no judge comes after the ruling
    result = await result_of(arena, game_id)
    if result is None:
        raise NotFound(NO_SUCH_RESULT())
    was = result.standing.state
    await _begin_ruling(arena, result.player, game_id, was, state, reason, by)
    evidence = {name: one for name, one in result.standing.evidence.items() if name != CLEARED_BY}
    was_doubted = was != "counted" or evidence != result.standing.evidence
    if by and not by.owner and state == "counted" and was_doubted:
        evidence[CLEARED_BY] = by.id
    ruled = result.standing.but(state=state, reason=reasons.typed(reason), evidence=evidence)
    await arena.archive.set_standing(result.record, ruled)
    await settle(arena, game_id)
    await storage.dequeue(arena.store, "results", game_id)
    if state != was:
        await telling.tell_of_result(arena, result, counts=state == "counted", reason=reason)
    await send_news(arena, result.player.id, ResultRuled(game=game_id))


async def _rule_on_rush(
    arena: Arena,
    player: Player,
    rush: Rush,
    state: Literal["counted", "removed"],
    reason: str,
    by: Player | None,
) -> None:
    subject, was = rush_id(player.id, rush), rush.standing.state
    await _begin_ruling(arena, player, subject, was, state, reason, by)
    ruled = rush.standing.but(state=state, reason=reasons.typed(reason))
    await set_rush_standing(arena, subject, ruled)
    await storage.dequeue(arena.store, "results", subject)
    if state != was:
        await telling.tell_of_rush(arena, player.id, rush, counts=state == "counted", reason=reason)
    await send_news(arena, player.id, ResultRuled(game=subject))


async def _begin_ruling(
    arena: Arena, player: Player, subject: str, was: str, state: str, reason: str, by: Player | None
) -> None:
    """Refuse a moderator's ruling on their own result, and log any other."""
    if by and by.id == player.id and not by.owner:
        raise Forbidden(_OWN_RESULT())
    action = "clear" if state == "counted" else "remove"
    await record(arena, action, player, subject, reasons.WAS_STANDING[was](reason=reason), by)


async def hold_if_self_cleared(arena: Arena, result: Result) -> None:
    """A moderator could play as a guest, clear the guest's result, and then merge the two."""
    standing = result.standing
    if standing.state == "counted" and standing.evidence.get(CLEARED_BY) in result.player.ids:
        reason = reasons.SELF_CLEARED()
        await arena.archive.set_standing(result.record, standing.but(state="held", reason=reason))


async def ban(arena: Arena, name_or_id: str, reason: str, by: Player | None = None) -> Player:
    player = await _subject(arena, name_or_id, by)
    await record(arena, "ban", player, note=reasons.typed(reason), by=by)
    await moderation.ban(arena, player.id, reason)
    await telling.tell_of_ban(arena, player.id, reason)
    await storage.dequeue(arena.store, "players", player.id)
    return player


async def unban(arena: Arena, name_or_id: str, by: Player | None = None) -> Player:
    player = await _subject(arena, name_or_id, by)
    await record(arena, "unban", player, by=by)
    await moderation.unban(arena, player.id)
    if player.banned:
        await telling.tell_of_unban(arena, player.id)
    return player


async def rename_player(
    arena: Arena, name_or_id: str, name: str, by: Player | None = None
) -> Player:
    """Returns the player as they were."""
    player = await _subject(arena, name_or_id, by)
    await rename(arena, player.id, name, by_operator=by is None)
    await telling.tell_of_rename(arena, player.id)
    await record(arena, "rename", player, note=reasons.WAS_NAMED(name=player.name), by=by)
    await storage.dequeue(arena.store, "players", player.id)
    return player


async def dismiss(arena: Arena, name_or_id: str, by: Player | None = None) -> Player:
    player = await _subject(arena, name_or_id, by)
    await record(arena, "dismiss", player, by=by)
    await storage.dequeue(arena.store, "players", player.id)
    return player


async def rename_club(arena: Arena, club_id: str, name: str, by: Player | None = None) -> Club:
    """Returns the club as it was."""
    before, name = await get_club(arena, club_id), clean_name(name)
    await change_club(arena, club_id, lambda club: club_rules.with_details(club, name=name))
    note = reasons.CLUB_WAS_NAMED(name=before.details.name)
    await record(arena, "rename-club", None, note=note, by=by)
    return before


async def close_club(arena: Arena, club_id: str, by: Player | None = None) -> None:
    before = await get_club(arena, club_id)
    await change_club(arena, club_id, club_rules.close)
    note = reasons.CLUB_WAS_NAMED(name=before.details.name)
    await record(arena, "close-club", None, note=note, by=by)


async def sign_in_code(arena: Arena, name_or_id: str) -> str:
    player = await find_player(arena, name_or_id)
    await record(arena, "link", player)
    return (await moderation.sign_in_link(arena, player.id)).code


async def recovery_code(arena: Arena, name_or_id: str) -> str:
    player = await find_player(arena, name_or_id)
    code = await moderation.recovery_code(arena, player.id)
    await record(arena, "recovery-code", player)
    return code


async def appoint(
    arena: Arena, name_or_id: str, by: Player | None = None, *, as_owner: bool = False
) -> Player:
    player = await find_player(arena, name_or_id)
    await moderation.appoint(arena, player.id, as_owner=as_owner)
    await storage.list_moderator(arena.store, player.id)
    await record(arena, "add-owner" if as_owner else "add-moderator", player, by=by)
    return player


async def stand_down(
    arena: Arena, name_or_id: str, by: Player | None = None, *, as_owner: bool = False
) -> Player:
    player = await find_player(arena, name_or_id)
    await moderation.stand_down(arena, player.id, as_owner=as_owner)
    await storage.unlist_moderator(arena.store, player.id)
    await record(arena, "remove-owner" if as_owner else "remove-moderator", player, by=by)
    return player


async def moderators(arena: Arena) -> list[Player]:
    found = await arena.players.get_many(await storage.listed_moderators(arena.store))
    return sorted(found.values(), key=lambda player: player.name.casefold())


async def delete(arena: Arena, name_or_id: str) -> Player:
    """The player is gone at once. A job of the running server then erases their data."""
    player = await find_player(arena, name_or_id)
    password_hash = (await arena.players.record(player.id)).password
    if not await erasing.delete_player(arena, player.id, password_hash):
        raise Conflict(JUST_CHANGED())
    await record(arena, "delete", player)
    return player


async def find_player(arena: Arena, name_or_id: str) -> Player:
    if player := await arena.players.get(name_or_id) or await arena.players.named(name_or_id):
        return player
    raise NotFound(_NO_SUCH_NAME())


async def record(
    arena: Arena,
    action: str,
    player: Player | None,
    game: str | None = None,
    note: Text | None = None,
    by: Player | None = None,
) -> None:
    ruling = storage.Ruling(
        at_ms=arena.clock.now(),
        action=action,
        player=player.id if player else None,
        game=game,
        note=note,
        by=by.id if by else None,
    )
    await storage.add_ruling(arena.store, ruling)


async def _subject(arena: Arena, name_or_id: str, by: Player | None) -> Player:
    player = await find_player(arena, name_or_id)
    if by and (await arena.players.record(player.id)).moderator:
        raise Forbidden(_ON_MODERATOR())
    return player
