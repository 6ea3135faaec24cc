"""A start and a solution that are brought together, played as the game that their titles name."""

from freecell_engine.board import Board
from freecell_engine.deals import deal
from freecell_engine.errors import FreeCellError
from freecell_engine.text.boards import read_board
from freecell_engine.text.heading import closing_game, deal_named, read_heading
from freecell_engine.text.lines import read_lines
from freecell_engine.text.solutions import Reading, read_solution
from freecell_engine.variants import find_variant


def read_start(text: str | bytes, variant: str, cells: int | None = None) -> Board:
    """A board, or the deal that a line such as "Game #617" names."""
    number = deal_named(read_lines(text))
    return read_board(text, variant, cells) if number is None else deal(number, variant, cells)


def possible_starts(
    start: str | bytes, titled: list[str | bytes], variant: str, cells: int | None
) -> list[Board]:
    """The start under the game and cells that the `titled` texts name, then under those chosen.

    A title may be mistaken for one ("#5 Penguin" names a player), so the choice stays in reserve.
    Cells that were chosen always hold.
    """
    headings = [read_heading(read_lines(text)) for text in titled]
    named = next((heading.variant for heading in headings if heading.variant), variant)
    counts = [cells, *(heading.cells for heading in headings)]
    count = next((count for count in counts if count is not None), None)
    starts, faults = [], []
    if (named, count) != (variant, cells):
        try:
            count = count if find_variant(named).fewer_cells else cells
            starts.append(read_start(start, named, count))
        except FreeCellError as error:
            faults.append(error)
    try:
        starts.append(read_start(start, variant, cells))
    except FreeCellError as error:
        if not starts:
            is_sure = faults and closing_game(read_lines(start)) == named
            raise (faults[0] if is_sure else error) from None
    return list(dict.fromkeys(starts))


def best_reading(solution: str | bytes, starts: list[Board]) -> tuple[Board, Reading]:
    """The first start that the solution wins from, or else the first."""
    readings = []
    for start in starts:
        readings.append((start, read_solution(solution, start)))
        if readings[-1][1].wins:
            return readings[-1]
    return readings[0]
