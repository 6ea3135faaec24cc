"""What a shared link to a puzzle or the rush shows. It never shows cards."""

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.puzzles.supply import Supply
from freecell_server.transport.http import HttpRequest
from freecell_web.site import Preview
from freecell_words import Phrase

_PUZZLES = Phrase("preview.puzzles", "Puzzles")
_WIN_IN = Phrase("preview.win_in", "{game} puzzle: win in {moves}")
_FEWEST = Phrase("preview.fewest", "Can you find the fewest moves that win?")
_RUSH = Phrase("preview.rush", "Puzzle rush")
_RUSH_RULES = Phrase(
    "preview.rush_rules", "Three minutes and three misses. How many can you solve?"
)


async def puzzle_preview(arena: Arena, request: HttpRequest) -> Preview:
    puzzle = await Supply(arena).find(request.parts.get("puzzle", ""))
    if puzzle is None or puzzle.origin == "rush":
        return Preview(_PUZZLES(), _FEWEST())
    return Preview(_WIN_IN(game=VARIANTS[puzzle.variant].title, moves=len(puzzle.line)), _FEWEST())


async def rush_preview(_: HttpRequest) -> Preview:
    return Preview(_RUSH(), _RUSH_RULES())
