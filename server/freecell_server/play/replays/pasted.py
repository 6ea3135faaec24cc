"""Reading what a player has pasted. No I/O."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from freecell_engine import (
    Board,
    FreeCellError,
    UnreadableText,
    deal,
    read_board,
    read_solution,
)
from freecell_protocol.errors import BadRequest
from freecell_protocol.games import Layout
from freecell_protocol.replays import Import, Imported

_NUMBER = r"([0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30})"
_BARE_NUMBER = re.compile(rf"#?{_NUMBER}")
#: "#617 Ann", "Game 617" or "FreeCell deal #617".
_TITLE = re.compile(rf"(?:#|[^\d,\n]{{0,40}}\b(?:game|deal):? ?#?) ?{_NUMBER}\b", re.IGNORECASE)


def read_pasted(request: Import) -> Imported:
    number, start = _start(request)
    with _faults_of("solution"):
        reading = read_solution(request.solution, start) if request.solution.strip() else None
    return Imported(
        variant=request.variant,
        deal=number,
        start=Layout.of(start),
        actions=list(reading.moves) if reading else [],
        wins=bool(reading and reading.wins),
        summary=reading.summary if reading else "",
        dialect=reading.dialect if reading else "",
    )


def _start(request: Import) -> tuple[int | None, Board]:
    board, solution = request.board.strip(), request.solution.strip()
    with _faults_of("board" if board else "solution"):
        if found := _BARE_NUMBER.fullmatch(board) if board else _TITLE.match(solution):
            number = int(found[1].replace(",", ""))
            return number, deal(number, request.variant)
        if board:
            return None, read_board(request.board, request.variant)
        if "foundations:" in solution.lower():  # fc-solve prints the position before its moves
            return None, read_board(request.solution, request.variant)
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
