"""One text that holds a board and, below it, the moves that solve it."""

from freecell_engine.text.layout import is_card
from freecell_engine.text.lines import Line
from freecell_engine.text.written import read_action


def board_and_moves(lines: list[Line]) -> tuple[list[Line], list[Line]] | None:
    """Words such as 2C are both cards and moves, so each part is known by those that are not."""
    has_board = False
    for at, line in enumerate(lines):
        words = line.words
        are_cards, are_moves = map(is_card, words), map(read_action, words)
        match all(are_cards), all(are_moves):
            case True, False:
                has_board = True
            case False, True if has_board:
                return lines[:at], lines[at:]
    return None


def board_part(lines: list[Line]) -> list[Line]:
    parts = board_and_moves(lines)
    return parts[0] if parts else lines


def moves_part(lines: list[Line]) -> list[Line]:
    parts = board_and_moves(lines)
    return parts[1] if parts else lines
