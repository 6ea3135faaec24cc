"""A player's data, in pages: the sections, then their open games, then their finished ones."""

from pydantic_core import to_jsonable_python

from freecell_protocol.games import Layout
from freecell_protocol.players import Export, ExportedGame, GetExport
from freecell_server.access.viewing import describe_for
from freecell_server.accounts.credentials import own_record
from freecell_server.accounts.devices import account_of
from freecell_server.arena import Arena
from freecell_server.games.describing import timed_actions
from freecell_server.games.stored import StoredGame
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("download.too_many", "You have downloaded a lot. Try again later")

PAGES = Allowance("export", 3000, HOUR_MS, _TOO_MANY())
GAMES_PER_PAGE = 50
#: A page ends with the game that brings it past this many.
_ACTIONS_PER_PAGE = 5000


async def export(arena: Arena, session: Session, request: GetExport) -> Export:
    record = await own_record(arena, session)
    await arena.allowances.spend(PAGES, record.id)
    player = record.player
    if request.page is None:
        account = (await account_of(arena, record)).model_dump(exclude={"type"})
        sections = {name: await gather(player) for name, gather in arena.hooks.exports.items()}
        return Export(
            sections=to_jsonable_python({"account": account, **sections}), games=[], next="0-0"
        )

    shelf, offset = map(int, request.page.split("-"))
    games: list[ExportedGame] = []
    while shelf < 2 * len(player.ids):
        for game_id in (game_ids := await _game_ids(arena, player, shelf, offset)):
            actions = sum(len(game.actions) for game in games)
            if len(games) >= GAMES_PER_PAGE or actions >= _ACTIONS_PER_PAGE:
                return Export(sections={}, games=games, next=f"{shelf}-{offset}")
            if game := await arena.games.find(game_id):
                games.append(await _exported(arena, player, game))
            offset += 1
        if not game_ids:
            shelf, offset = shelf + 1, 0
    return Export(sections={}, games=games, next=None)


async def _game_ids(arena: Arena, player: Player, shelf: int, offset: int) -> list[str]:
    """Each of the player's ids has two shelves: one of open games, and one of finished ones."""
    is_finished, index = divmod(shelf, len(player.ids))
    owner_id = player.ids[index]
    if is_finished:
        return await arena.archive.oldest(owner_id, offset, GAMES_PER_PAGE)
    game_ids = sorted(record.id for record in await arena.games.open_games(owner_id))
    return game_ids[offset : offset + GAMES_PER_PAGE]


async def _exported(arena: Arena, player: Player, game: StoredGame) -> ExportedGame:
    standing = await arena.archive.standing(game.record)
    return ExportedGame(
        game=await describe_for(arena, player, game),
        start=Layout.of(game.record.start()),
        actions=await timed_actions(game.log),
        standing=standing.state,
        reason=standing.english_reason,
        reason_text=standing.reason,
    )
