"""A game as text for other programs."""

from freecell_engine import Board, format_board
from freecell_engine.text.solutions import format_accepted
from freecell_protocol.games import GameInfo
from freecell_protocol.replays import GameText
from freecell_server.access.viewing import describe_for, require_cards
from freecell_server.arena import Arena
from freecell_server.games.timeline import card_actions
from freecell_server.players.player import Player


async def export_game(arena: Arena, viewer: Player | None, game_id: str) -> GameText:
    game = await arena.games.get(game_id)
    await require_cards(arena, viewer, game)
    start = game.record.start()
    title = _title(await describe_for(arena, viewer, game), start)
    solution = format_accepted(start, card_actions(game.log), title)
    return GameText(game=game_id, board=format_board(start), solution=solution)


def _title(game: GameInfo, start: Board) -> str:
    """It leads with the deal's number, as published solutions do, and names the rules."""
    number = f"{game.deal} " if game.deal else ""
    day = f" daily of {game.day}" if game.day else ""
    return f"{number}{start.game_name}{day}, played by {game.name}"
