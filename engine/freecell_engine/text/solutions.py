"""Solutions as text: find the dialect that fits, translate it into ours, and export ours."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from freecell_engine.automatic import after_automatic, automatic_steps
from freecell_engine.board import Board
from freecell_engine.cards import DECK
from freecell_engine.errors import UnreadableText
from freecell_engine.game import RESTART, UNDO, Game, standing_line
from freecell_engine.moves import Step, pile_at
from freecell_engine.notation import parse_move
from freecell_engine.text.dialects import Attempt, Automatic, BareMove
from freecell_engine.text.written import Written, read_written
from freecell_engine.wording import counted

_MOVES_A_LINE = 10


@dataclass(frozen=True, slots=True)
class Failure:
    """The first move that the rules refuse, as its author wrote and counted it."""

    number: int
    move: str
    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Reading:
    """A solution in the dialect that wins, or else in the one that gets furthest."""

    wins: bool
    #: The dialect, in a player's words.
    dialect: str
    #: What `Game(board, moves)` replays: our written form, as far as the solution goes.
    moves: tuple[str, ...]
    #: How many moves the text holds.
    written: int
    #: None if the solution wins or merely stops short.
    failure: Failure | None
    #: The outcome in a sentence, for a player.
    summary: str


def read_solution(text: str | bytes, board: Board) -> Reading:
    """Play a solution from `board`. One that does not win is a result; broken text is an error."""
    written = read_written(text)
    if not written and not after_automatic(board).won:
        raise UnreadableText("There are no moves here. Write them as in 3a 27 8h")
    attempts = []
    for attempt in _attempts(board, [entry.action for entry in written]):
        attempts.append(attempt)
        if attempt.board.won and len(attempt.played) == len(written):
            break
    best = max(attempts, key=lambda attempt: (attempt.board.won, len(attempt.played)))
    failure = _failure(best, written)
    return Reading(
        wins=best.board.won,
        dialect=best.dialect,
        moves=_translate(board, best.played),
        written=len(written),
        failure=failure,
        summary=_summary(best, len(written), failure),
    )


def format_solution(board: Board, moves: Iterable[str], title: str | None = None) -> str:
    """The line that stands after any undo and restart, ten moves a line, for other programs.

    Microsoft FreeCell makes no automatic move before the first move, so one trip home leads.
    """
    line = standing_line(map(Game(board).act, moves))
    line[:0] = [step.move for step in automatic_steps(board)[:1]]
    rows = [" ".join(line[at : at + _MOVES_A_LINE]) for at in range(0, len(line), _MOVES_A_LINE)]
    if title:
        printable = "".join(mark if mark.isprintable() else " " for mark in title)
        rows.insert(0, "#" + printable.removeprefix("#"))
    return "".join(row + "\n" for row in rows)


def _attempts(board: Board, actions: list[str]) -> Iterator[Attempt]:
    """The likeliest dialect first, leaving out those that cannot differ from an earlier one."""
    automatics = list(Automatic)
    if UNDO in actions or RESTART in actions:
        automatics = [Automatic.ALWAYS]  # only our own games are written with them
    elif not automatic_steps(board):
        automatics.remove(Automatic.AFTER_MOVES)
    bare_moves = list(BareMove)
    if any("v" in action for action in actions):  # who writes counts means one card without
        bare_moves.sort(key=lambda bare_move: bare_move is not BareMove.ONE)
    for automatic in automatics:
        for bare_move in bare_moves:
            attempt = Attempt(automatic, bare_move, board)
            attempt.play(actions)
            yield attempt
            if not attempt.had_choice:
                break


def _translate(board: Board, played: list[Step | str]) -> tuple[str, ...]:
    """The same line under our automatic moves, without the cards that they have taken home.

    Our position is always the author's less those cards. No card still in play can be laid on
    one of them, or it would not have been safe, so what is left of each move stays legal.
    """
    game, moves = Game(board), []
    for step in played:
        if game.won:
            break
        if isinstance(step, str):
            moves.append(game.act(step))
            continue
        move = parse_move(step.move)
        pile = pile_at(game.board, move.source)
        if count := sum(card in pile for card in step.cards):
            moves.append(game.play(str(move._replace(cards=count))))
    return tuple(moves)


def _failure(attempt: Attempt, written: list[Written]) -> Failure | None:
    if attempt.refusal is None:
        return None
    refused = written[len(attempt.played)]
    return Failure(len(attempt.played) + 1, refused.word, refused.line, attempt.refusal)


def _summary(attempt: Attempt, written: int, failure: Failure | None) -> str:
    played = len(attempt.played)
    if failure:
        where = f"move {failure.number}, {failure.move}, on line {failure.line}"
        summary = f"Does not win: it fails at {where}. {failure.reason}."
        if attempt.automatic is Automatic.NEVER and attempt.had_choice:
            summary += " Counts may be missing, as in 26v3: fc-solve writes them with -snx."
        return summary
    if not attempt.board.won:
        home = f"{attempt.board.home} of {len(DECK)} cards home"
        return f"Does not win: it ends after move {played} with {home}."
    if played < written:
        return f"Wins at move {played} of the {written} written; the rest are not played."
    moves = sum(isinstance(step, Step) for step in attempt.played)
    return f"Wins in {counted(moves, 'move')}."
