"""What `deal`, `verify`, `solve` and `review` take: numbers, ranges, files and standard input."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from freecell_cli.exits import refuse
from freecell_engine import (
    VARIANTS,
    Board,
    InvalidBoard,
    Reading,
    UnreadableText,
    deal,
)
from freecell_engine.text.games import best_reading, possible_starts
from freecell_engine.text.lines import MAX_TEXT

STANDARD_INPUT = "-"

variant_option = click.option(
    "--variant", default="freecell", metavar="V", help=f"The game: {', '.join(VARIANTS)}."
)
cells_option = click.option("--cells", type=int, metavar="N", help="FreeCell with 0 to 4 cells.")
deal_argument = click.argument("deal", help="A deal number, a board file, or - for standard input.")
moves_argument = click.argument("moves", help="A file of moves, or - for standard input.")

_NUMBER = r"#?(\d{1,30}|\d{1,3}(?:,\d{3}){1,9})"


def deal_number(argument: str, variant: str) -> int | None:
    """The deal that the argument names, or None if it is not a number."""
    found = re.fullmatch(_NUMBER, argument.strip())
    return _checked_number(found[1], variant) if found else None


def deal_range(argument: str, variant: str) -> range | None:
    """The deals that the argument names, or None if it is not a range."""
    if not (found := re.fullmatch(f"{_NUMBER}[-–]{_NUMBER}", argument.strip())):
        return None
    first, last = (_checked_number(end, variant) for end in found.groups())
    if first > last:
        refuse(f"The range {argument} runs backwards. Write {last}-{first}")
    return range(first, last + 1)


def board_from(argument: str, variant: str, cells: int | None = None) -> Board:
    text = _start_text(argument, variant)
    with _faults_of(argument):
        return _starts(text, [text], variant, cells)[0]


def game_from(
    deal_source: str, moves_source: str, variant: str, cells: int | None = None
) -> tuple[Board, Reading]:
    check_one_standard_input([deal_source, moves_source])
    start = _start_text(deal_source, variant)
    with _faults_of(deal_source):
        _starts(start, [start], variant, cells)  # so that its faults are not blamed on the moves
    moves = _read(moves_source, "file of moves")
    with _faults_of(moves_source):
        return best_reading(moves, _starts(start, [moves, start], variant, cells))


def check_one_standard_input(arguments: Sequence[str]) -> None:
    if arguments.count(STANDARD_INPUT) > 1:
        refuse("Only one argument can be read from standard input")


def source_name(argument: str) -> str:
    """A file's name may hold anything, line breaks included."""
    name = "standard input" if argument == STANDARD_INPUT else argument
    return "".join(mark if mark.isprintable() else "?" for mark in name)


def _starts(
    start: str | bytes, titled: list[str | bytes], variant: str, cells: int | None
) -> list[Board]:
    """Where the options leave it open, the texts say what game it is."""
    return possible_starts(start, titled if variant == "freecell" else [], variant, cells)


def _checked_number(digits: str, variant: str) -> int:
    number = int(digits.replace(",", ""))
    try:
        deal(number, variant)
    except InvalidBoard as error:
        refuse(str(error))
    return number


def _start_text(argument: str, variant: str) -> str | bytes:
    number = deal_number(argument, variant)
    return _read(argument, "deal number or board file") if number is None else str(number)


def _read(argument: str, expected: str) -> bytes:
    # One byte over the limit is enough for the reader to refuse an endless stream.
    try:
        if argument == STANDARD_INPUT:
            return sys.stdin.buffer.read(MAX_TEXT + 1) if sys.stdin else b""
        with Path(argument).open("rb") as file:
            return file.read(MAX_TEXT + 1)
    except OSError as error:
        refuse(f"{source_name(argument)}: {error.strerror}. Give a {expected}")


@contextmanager
def _faults_of(argument: str) -> Iterator[None]:
    try:
        yield
    except UnreadableText as error:
        refuse(f"{source_name(argument)}: {error}")
    except InvalidBoard as error:
        refuse(str(error))
