"""What `deal`, `verify`, `solve` and `review` take: numbers, ranges, files and standard input."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from freecell_cli.exits import refuse
from freecell_engine import (
    VARIANTS,
    Board,
    InvalidBoard,
    Reading,
    UnreadableText,
    deal,
    read_board,
    read_solution,
)
from freecell_engine.text.lines import MAX_TEXT

STANDARD_INPUT = "-"

VariantOption = Annotated[
    str, typer.Option("--variant", metavar="V", help=f"The game: {', '.join(VARIANTS)}.")
]
DealArgument = Annotated[
    str,
    typer.Argument(metavar="DEAL", help="A deal number, a board file, or - for standard input."),
]
MovesArgument = Annotated[
    str, typer.Argument(metavar="MOVES", help="A file of moves, or - for standard input.")
]

_NUMBER = r"#?(\d{1,30}|\d{1,3}(?:,\d{3}){1,9})"
_Read = TypeVar("_Read")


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


def board_from(argument: str, variant: str) -> Board:
    if (number := deal_number(argument, variant)) is not None:
        return deal(number, variant)
    return _read(argument, partial(read_board, variant=variant), "deal number or board file")


def game_from(deal_argument: str, moves_argument: str, variant: str) -> tuple[Board, Reading]:
    check_one_standard_input([deal_argument, moves_argument])
    board = board_from(deal_argument, variant)
    return board, _read(moves_argument, partial(read_solution, board=board), "file of moves")


def check_one_standard_input(arguments: Sequence[str]) -> None:
    if arguments.count(STANDARD_INPUT) > 1:
        refuse("Only one argument can be read from standard input")


def source_name(argument: str) -> str:
    """A file's name may hold anything, line breaks included."""
    name = "standard input" if argument == STANDARD_INPUT else argument
    return "".join(mark if mark.isprintable() else "?" for mark in name)


def _checked_number(digits: str, variant: str) -> int:
    number = int(digits.replace(",", ""))
    try:
        deal(number, variant)
    except InvalidBoard as error:
        refuse(str(error))
    return number


def _read(argument: str, reader: Callable[[bytes], _Read], expected: str) -> _Read:
    # One byte over the limit is enough for the reader to refuse an endless stream.
    try:
        if argument == STANDARD_INPUT:
            return reader(sys.stdin.buffer.read(MAX_TEXT + 1) if sys.stdin else b"")
        with Path(argument).open("rb") as file:
            return reader(file.read(MAX_TEXT + 1))
    except OSError as error:
        refuse(f"{source_name(argument)}: {error.strerror}. Give a {expected}")
    except UnreadableText as error:
        refuse(f"{source_name(argument)}: {error}")
    except InvalidBoard as error:
        refuse(str(error))
