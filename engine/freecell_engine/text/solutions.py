"""Solutions as text: find the dialect that fits, translate it into ours, and export ours."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from freecell_engine.automatic import after_automatic, automatic_steps
from freecell_engine.board import Board
from freecell_engine.errors import UnreadableText
from freecell_engine.game import RESTART, UNDO, Game, standing_line
from freecell_engine.moves import Step, pile_at
from freecell_engine.notation import CELL_NAMES, parse_move
from freecell_engine.text.dialects import Attempt, Automatic, BareMove
from freecell_engine.text.lines import read_lines
from freecell_engine.text.spellings import Spelling, spellings_of
from freecell_engine.text.written import Written, check_footer
from freecell_words import Phrase, Text

_NO_MOVES = Phrase("solution.none", "There are no moves here. Write them as in 3a 27 8h")
_TOO_LONG = Phrase(
    "solution.too_many_dialects",
    "This solution is too long to try in every dialect. "
    "Write counts into empty columns, as in 26v3",
)
_FAILS = Phrase(
    "solution.fails", "Does not win: it fails at move {number}, {move}, on line {line}. {why}."
)
_FAILS_WITHOUT_COUNTS = Phrase(
    "solution.fails_without_counts",
    "Does not win: it fails at move {number}, {move}, on line {line}. {why}. "
    "Counts may be missing, as in 26v3: fc-solve writes them with -snx.",
)
_STOPS = Phrase(
    "solution.stops", "Does not win: it ends after move {number} with {home} of 52 cards home."
)
_WINS_EARLY = Phrase(
    "solution.wins_early",
    "Wins at move {number} of the {written} written; the rest are not played.",
)
_WINS = Phrase("solution.wins", "Wins in {count} move.", plural="Wins in {count} moves.")

#: The most moves that are played for one text, over all its dialects.
MAX_PLAYED = 15_000

_MOVES_A_LINE = 10


@dataclass(frozen=True, slots=True)
class Failure:
    """The first move that the rules refuse, as its author wrote and counted it."""

    number: int
    move: str
    line: int
    reason_text: Text

    @property
    def reason(self) -> str:
        return str(self.reason_text)


@dataclass(frozen=True, slots=True)
class Reading:
    """A solution in the dialect that wins, or else in the one that gets furthest."""

    wins: bool
    #: Each trait of the dialect.
    dialect_texts: tuple[Text, ...]
    #: What `Game(board, moves)` replays: our written form, as far as the solution goes.
    moves: tuple[str, ...]
    #: How many moves the text holds.
    written: int
    #: None if the solution wins or merely stops short.
    failure: Failure | None
    #: The outcome in a sentence, for a player.
    summary_text: Text

    @property
    def dialect(self) -> str:
        return "; ".join(map(str, self.dialect_texts))

    @property
    def summary(self) -> str:
        return str(self.summary_text)


def read_solution(text: str | bytes, board: Board) -> Reading:
    """Play a solution from `board`. One that does not win is a result; broken text is an error."""
    spellings = spellings_of(read_lines(text), board)
    if not spellings[0].written and not after_automatic(board).won:
        raise UnreadableText(_NO_MOVES())
    spelling, best = _best_attempt(board, spellings)
    failure = _failure(best, spelling.written)
    if not (best.board.won or failure):
        check_footer(spelling.footer)
    return Reading(
        wins=best.board.won,
        dialect_texts=(*best.dialect, *spelling.notes),
        moves=_translate(board, best.played),
        written=len(spelling.written),
        failure=failure,
        summary_text=_summary(best, len(spelling.written), failure),
    )


def format_solution(board: Board, moves: Iterable[str], title: str | None = None) -> str:
    """The line that stands after any undo and restart, ten moves a line, for other programs.

    Microsoft FreeCell makes no automatic move before the first move, so one trip home leads.
    """
    return format_accepted(board, map(Game(board).act, moves), title)


def format_accepted(board: Board, actions: Iterable[str], title: str | None) -> str:
    """As `format_solution`, for actions that `Game.act` has returned, which need no replay."""
    line = standing_line(actions)
    line[:0] = [step.move for step in automatic_steps(board)[:1]]
    rows = [" ".join(line[at : at + _MOVES_A_LINE]) for at in range(0, len(line), _MOVES_A_LINE)]
    if board.game_name not in f"FreeCell {title}":
        rows.insert(0, f"# {board.game_name}")
    if title:
        printable = "".join(mark if mark.isprintable() else " " for mark in title)
        rows.insert(0, "#" + printable.removeprefix("#"))
    return "".join(row + "\n" for row in rows)


def _best_attempt(board: Board, spellings: list[Spelling]) -> tuple[Spelling, Attempt]:
    """The first that wins with its last move, or else the one that gets furthest."""
    tried, played = [], 0
    for spelling in spellings:
        for attempt in _attempts(board, [entry.action for entry in spelling.written]):
            if attempt.board.won and len(attempt.played) == len(spelling.written):
                return spelling, attempt
            tried.append((spelling, attempt))
            played += len(attempt.played)
            if played > MAX_PLAYED:
                raise UnreadableText(_TOO_LONG())
    return max(tried, key=lambda pair: (pair[1].board.won, len(pair[1].played)))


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
    countings = [(bare_move, 0) for bare_move in bare_moves] + [
        (bare_move, absent)
        for absent in range(_unused_cells(board, actions), 0, -1)
        for bare_move in (BareMove.BY_CELLS, BareMove.LONGEST)
    ]
    for automatic in automatics:
        for bare_move, absent_cells in countings:
            attempt = Attempt(automatic, bare_move, board, absent_cells)
            attempt.play(actions)
            yield attempt
            if not attempt.had_choice:
                break


def _unused_cells(board: Board, actions: list[str]) -> int:
    """How many of FreeCell's last cells stay empty throughout. The author may have had none."""
    if not board.variant.fewer_cells:
        return 0
    named = {action[1] for action in actions if action not in (UNDO, RESTART)}
    used = [at + 1 for at, card in enumerate(board.cells) if card or CELL_NAMES[at] in named]
    return len(board.cells) - max(used, default=0)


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


def _summary(attempt: Attempt, written: int, failure: Failure | None) -> Text:
    played = len(attempt.played)
    if failure:
        may_lack_counts = attempt.automatic is Automatic.NEVER and attempt.had_choice
        fails = _FAILS_WITHOUT_COUNTS if may_lack_counts else _FAILS
        return fails(
            number=str(failure.number),
            move=failure.move,
            line=str(failure.line),
            why=failure.reason_text,
        )
    if not attempt.board.won:
        return _STOPS(number=str(played), home=attempt.board.home)
    if played < written:
        return _WINS_EARLY(number=str(played), written=written)
    return _WINS(count=sum(isinstance(step, Step) for step in attempt.played))
