"""The rules of FreeCell and its four sister games. No sockets, no storage, no clock."""

from freecell_engine.automatic import after_automatic, automatic_steps
from freecell_engine.board import Board, make_board
from freecell_engine.cards import Card, card_label
from freecell_engine.choices import best_move, legal_moves
from freecell_engine.deals import MAX_DEAL, deal
from freecell_engine.errors import FreeCellError, IllegalMove, InvalidBoard, MalformedMove
from freecell_engine.game import Game
from freecell_engine.moves import Step, apply_move
from freecell_engine.runs import run_limit
from freecell_engine.variants import VARIANTS, Variant

__all__ = [
    "MAX_DEAL",
    "VARIANTS",
    "Board",
    "Card",
    "FreeCellError",
    "Game",
    "IllegalMove",
    "InvalidBoard",
    "MalformedMove",
    "Step",
    "Variant",
    "after_automatic",
    "apply_move",
    "automatic_steps",
    "best_move",
    "card_label",
    "deal",
    "legal_moves",
    "make_board",
    "run_limit",
]
