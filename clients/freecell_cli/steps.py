"""A line of play told move by move. The words follow a `#`, so the text is still a solution."""

from collections.abc import Iterable

from freecell_engine import Board, Game, apply_move
from freecell_engine.automatic import automatic_steps
from freecell_engine.cards import card_label
from freecell_engine.game import RESTART, UNDO
from freecell_engine.moves import pile_at, pile_name
from freecell_engine.notation import CELL_INDEX, HOME


def format_steps(board: Board, actions: Iterable[str]) -> str:
    game, lines = Game(board), []
    if opening := _going_home(board):
        lines.append(f"# At the deal, {opening}")
    for action in actions:
        before = game.board
        game.act(action)
        if action in (UNDO, RESTART):
            lines.append(action)
            continue
        then = _going_home(apply_move(before, action).board)
        words = describe_move(before, action) + (f"; {then}" if then else "")
        lines.append(f"{action:<5} # {game.moves:>3}. {words}")
    return "".join(line + "\n" for line in lines)


def describe_move(board: Board, move: str) -> str:
    """The move in words: "9♠ 8♥ from column 1 onto 10♦ in column 2"."""
    source, target = move[0], move[1]
    if target == HOME:
        place = "home"
    elif target in CELL_INDEX:
        place = f"to {pile_name(target)}"
    elif column := pile_at(board, target):
        place = f"onto {card_label(column[-1])} in {pile_name(target)}"
    else:
        place = f"to empty {pile_name(target)}"
    cards = " ".join(map(card_label, apply_move(board, move).cards))
    return f"{cards} from {pile_name(source)} {place}"


def _going_home(board: Board) -> str:
    cards = [card_label(step.cards[0]) for step in automatic_steps(board)]
    return f"{' '.join(cards)} {'goes' if len(cards) == 1 else 'go'} home" if cards else ""
