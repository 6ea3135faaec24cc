"""How far a game has come. Cards go home in a rush at the end, so counting those says little."""

from freecell_engine.board import Board


def solved(start: Board, board: Board) -> int:
    """From 0 to 100, and 100 only for a win: the share of the start's disorder that is cleared.

    It makes no search, and says nothing of whether the game can still be won.
    """
    if board.won:
        return 100
    at_start = disorder(start)
    cleared = at_start - disorder(board)
    return min(100 * cleared // at_start, 99) if cleared > 0 else 0


def disorder(board: Board) -> int:
    """The cards that lie above a lower card without being built on the one beneath."""
    height, goes_on = board.ranking.height, board.ranking.goes_on
    total = 0
    for column in filter(None, board.columns):
        below, lowest = column[0], height[column[0]]
        for card in column:
            if height[card] <= lowest:
                lowest = height[card]
            elif below not in goes_on[card]:
                total += 1
            below = card
    return total
