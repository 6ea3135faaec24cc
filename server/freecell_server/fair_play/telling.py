"""A ruling in its player's inbox. A later one on the same subject takes its place."""

from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.inbox import posting
from freecell_server.puzzles.records import Rush
from freecell_words import Phrase, Text

_COUNTS = Phrase("ruling.counts", "A moderator has checked your result, and it counts.")
_REMOVED = Phrase("ruling.removed", "A moderator has taken your result off the leaderboards.")
_REMOVED_FOR = Phrase(
    "ruling.removed_for", "A moderator has taken your result off the leaderboards: {reason}"
)
_BANNED = Phrase("ruling.banned", "You are banned, so your results do not count.")
_BANNED_FOR = Phrase("ruling.banned_for", "You are banned, so your results do not count: {reason}")
_UNBANNED = Phrase("ruling.unbanned", "Your ban is lifted, and your results count again.")
_RENAMED = Phrase("ruling.renamed", "A moderator has changed your name.")


async def tell_of_result(arena: Arena, result: Result, *, counts: bool, reason: str) -> None:
    game_id = result.record.id
    await _tell(arena, result.player.id, game_id, _ruling(counts, reason), f"/game/{game_id}")


async def tell_of_rush(
    arena: Arena, player_id: str, rush: Rush, *, counts: bool, reason: str
) -> None:
    link = f"/leaderboard?board=rush&variant={rush.variant}&day={rush.day}"
    await _tell(arena, player_id, rush.name, _ruling(counts, reason), link)


def _ruling(counts: bool, reason: str) -> Text:
    removed = _REMOVED_FOR(reason=reason) if reason else _REMOVED()
    return _COUNTS() if counts else removed


async def tell_of_ban(arena: Arena, player_id: str, reason: str) -> None:
    await _tell(arena, player_id, "ban", _BANNED_FOR(reason=reason) if reason else _BANNED())


async def tell_of_unban(arena: Arena, player_id: str) -> None:
    await _tell(arena, player_id, "ban", _UNBANNED())


async def tell_of_rename(arena: Arena, player_id: str) -> None:
    await _tell(arena, player_id, "name", _RENAMED())


async def _tell(
    arena: Arena, player_id: str, subject: str, text: Text, link: str = "/account"
) -> None:
    await posting.withdraw(arena, player_id, "ruling", subject)
    await posting.post(arena, player_id, "ruling", subject, text, link)
