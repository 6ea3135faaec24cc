"""The rules of FreeCell and its four sister games. No sockets, no storage, no clock."""

from freecell_engine.automatic import after_automatic
from freecell_engine.board import Board, make_board
from freecell_engine.cards import Card
from freecell_engine.choices import legal_moves
from freecell_engine.deals import MAX_DEAL, deal
from freecell_engine.errors import (
    FreeCellError,
    IllegalMove,
    InvalidBoard,
    MalformedMove,
    UnreadableText,
)
from freecell_engine.game import Game
from freecell_engine.moves import Step, apply_move
from freecell_engine.progress import solved
from freecell_engine.text.boards import format_board, read_board
from freecell_engine.text.solutions import Failure, Reading, format_solution, read_solution
from freecell_engine.variants import VARIANTS, Variant

__all__ = [
    "MAX_DEAL",
    "VARIANTS",
    "Board",
    "Card",
    "Failure",
    "FreeCellError",
    "Game",
    "IllegalMove",
    "InvalidBoard",
    "MalformedMove",
    "Reading",
    "Step",
    "UnreadableText",
    "Variant",
    "after_automatic",
    "apply_move",
    "deal",
    "format_board",
    "format_solution",
    "legal_moves",
    "make_board",
    "read_board",
    "read_solution",
    "solved",
]
