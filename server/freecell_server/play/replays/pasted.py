"""Reading what a player has pasted. No I/O."""

from collections.abc import Iterator
from contextlib import contextmanager

from freecell_engine import FreeCellError, UnreadableText
from freecell_engine.text.games import best_reading, possible_starts
from freecell_engine.text.heading import deal_named, read_heading
from freecell_engine.text.lines import read_lines
from freecell_protocol.errors import BadRequest
from freecell_protocol.games import Layout
from freecell_protocol.replays import Import, Imported


def read_pasted(request: Import) -> Imported:
    with _faults_of("solution"):
        titled = read_heading(read_lines(request.solution)).deal
    with _faults_of("board" if request.board.strip() else "solution"):
        text = _start_text(request, titled)
        number = deal_named(read_lines(text))
        starts = possible_starts(text, [request.solution, text], request.variant, request.cells)
    start, reading = starts[0], None
    if request.solution.strip():
        with _faults_of("solution"):
            start, reading = best_reading(request.solution, starts)
    return Imported(
        variant=start.variant.key,
        deal=number,
        start=Layout.of(start),
        actions=list(reading.moves) if reading else [],
        wins=bool(reading and reading.wins),
        summary=reading.summary if reading else "",
        dialect=reading.dialect if reading else "",
    )


def _start_text(request: Import, titled_deal: int | None) -> str:
    if request.board.strip():
        return request.board
    if titled_deal is not None:
        return str(titled_deal)
    if "foundations:" in request.solution.lower():  # fc-solve prints the position before its moves
        return request.solution
    raise BadRequest("Give a deal's number or a board, or a solution that begins as in #617")


@contextmanager
def _faults_of(part: str) -> Iterator[None]:
    try:
        yield
    except FreeCellError as error:
        cause = str(error)[:300]
        if isinstance(error, UnreadableText) and error.line:
            raise BadRequest(cause.replace(":", f" of the {part}:", 1)) from None
        raise BadRequest(cause) from None
