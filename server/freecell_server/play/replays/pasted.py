"""Reading what a player has pasted. No I/O."""

from collections.abc import Iterator
from contextlib import contextmanager

from freecell_engine import FreeCellError, UnreadableText
from freecell_engine.text.games import best_reading, possible_starts
from freecell_engine.text.heading import deal_named, read_heading
from freecell_engine.text.lines import read_lines
from freecell_engine.text.parts import board_and_moves
from freecell_protocol.errors import BadRequest
from freecell_protocol.games import Layout
from freecell_protocol.replays import Import, Imported
from freecell_words import Phrase

_NO_START = Phrase(
    "import.no_start", "Give a deal's number or a board, or a solution that begins as in #617"
)
_IN_BOARD = Phrase("import.fault_in_board", "Line {line} of the board: {cause}")
_IN_SOLUTION = Phrase("import.fault_in_solution", "Line {line} of the solution: {cause}")


def read_pasted(request: Import) -> Imported:
    """Either text may hold a board above its moves."""
    in_start = _IN_BOARD if request.board.strip() else _IN_SOLUTION
    with _as_bad_request(_IN_SOLUTION):
        text = _start_text(request)
    with _as_bad_request(in_start):
        lines = read_lines(text)
        starts = possible_starts(text, [request.solution, text], request.variant, request.cells)
    start, reading = starts[0], None
    if request.solution.strip():
        with _as_bad_request(_IN_SOLUTION):
            start, reading = best_reading(request.solution, starts)
    elif board_and_moves(lines):
        with _as_bad_request(in_start):
            start, reading = best_reading(text, starts)
    return Imported(
        variant=start.variant.key,
        deal=deal_named(lines),
        start=Layout.of(start),
        actions=list(reading.moves) if reading else [],
        wins=bool(reading and reading.wins),
        summary=reading.summary if reading else "",
        summary_text=reading.summary_text if reading else None,
        dialect=reading.dialect if reading else "",
        dialect_texts=list(reading.dialect_texts) if reading else [],
    )


def _start_text(request: Import) -> str:
    lines = read_lines(request.solution)
    if request.board.strip():
        return request.board
    if (titled := read_heading(lines).deal) is not None:
        return str(titled)
    # fc-solve, too, prints the position before its moves.
    if board_and_moves(lines) or "foundations:" in request.solution.lower():
        return request.solution
    raise BadRequest(_NO_START())


@contextmanager
def _as_bad_request(on_line: Phrase) -> Iterator[None]:
    try:
        yield
    except FreeCellError as error:
        if isinstance(error, UnreadableText) and error.line:
            raise BadRequest(on_line(line=str(error.line), cause=error.cause)) from None
        raise BadRequest(error.text) from None
