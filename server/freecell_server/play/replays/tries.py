"""Judging a move that a player tries in a review, in place of the one played. No I/O."""

from collections.abc import Sequence

from freecell_engine import Board, FreeCellError, Game
from freecell_engine.moves import pile_at
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES
from freecell_protocol.errors import IllegalMove
from freecell_protocol.replays import Review, TriedMove
from freecell_solver import Budget, Solution, solve_short

_EFFORT = 0.2
_BUDGET = Budget(seconds=0.5)


def judge(start: Board, actions: Sequence[str], review: Review, seq: int, move: str) -> TriedMove:
    """Play `move` after the first `seq` actions, or raise `IllegalMove`."""
    played_on = Game(start, actions[:seq])
    before = played_on.board
    game = Game(before)
    try:
        move = game.play(move)
    except FreeCellError as error:
        raise IllegalMove(error.text) from None
    after = game.board
    if seq < len(actions):
        played_on.act(actions[seq])
    is_same = seq < len(actions) and _renaming(played_on.board, after) is not None
    found = _solve(before, after, review, seq)

    needed = None if found.moves is None else len(found.moves)
    best = review.assessments[seq].needed
    played = review.assessments[seq + 1] if seq < len(actions) else None
    if is_same:
        judgement = "same"
    elif needed is None:
        judgement = "loses" if found.verdict == "unwinnable" else "unknown"
    elif best is None or needed < best:
        judgement = "best"
    elif played is None or played.verdict == "unknown":
        judgement = "winnable"
    elif played.needed is None or needed < played.needed:
        judgement = "better"
    else:
        judgement = "no_better"
    return TriedMove(
        game=review.game,
        seq=seq,
        move=move,
        judgement=judgement,
        verdict=found.verdict,
        line=None if found.moves is None else list(found.moves),
    )


def _solve(before: Board, after: Board, review: Review, seq: int) -> Solution:
    """The review searched harder than a try can, so what it found is used first."""
    if review.assessments[seq].verdict == "unwinnable":
        return Solution("unwinnable", None, 0)
    lines = {detour.first_seq - 1: detour.line for detour in review.detours}
    if losing := review.losing_move:
        lines[losing.seq - 1] = losing.line
        if losing.seq - 1 == seq and _renaming(Game(before, [losing.move]).board, after):
            return Solution("unwinnable", None, 0)
    if (line := lines.get(seq)) and (names := _renaming(Game(before, line[:1]).board, after)):
        return Solution("winnable", tuple(m[:2].translate(names) + m[2:] for m in line[1:]), 0)
    return solve_short(after, _EFFORT, _BUDGET)


def _renaming(board: Board, other: Board) -> dict[int, int] | None:
    """From the names of one board's piles to the other's, if they differ only in their order."""
    names: dict[int, int] = {}
    for kind in (COLUMN_NAMES[: len(board.columns)], CELL_NAMES[: len(board.cells)]):
        ours = sorted((pile_at(board, name), name) for name in kind)
        theirs = sorted((pile_at(other, name), name) for name in kind)
        for (pile, name), (other_pile, other_name) in zip(ours, theirs, strict=True):
            if pile != other_pile:
                return None
            names[ord(name)] = ord(other_name)
    return names
