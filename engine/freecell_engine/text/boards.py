"""Boards as text. We write fc-solve's format, and read its relatives and drawings too."""

from contextlib import suppress

from freecell_engine.board import Board, make_board
from freecell_engine.cards import DECK
from freecell_engine.errors import InvalidBoard, UnreadableText
from freecell_engine.text.arrangements import arrange
from freecell_engine.text.drawing import rows_of, tapers
from freecell_engine.text.fc_solve import position_lines
from freecell_engine.text.heading import read_heading
from freecell_engine.text.layout import CardLine, Layout, read_layout
from freecell_engine.text.lines import Line, read_lines
from freecell_engine.variants import Variant, find_variant
from freecell_engine.wording import counted


def format_board(board: Board) -> str:
    """The position in fc-solve's format: one column a line, buried card first.

    Where the lines could be taken for rows, each begins with a colon.
    """
    plain = _format(board, mark="")
    with suppress(UnreadableText):
        if board_in(read_lines(plain), board.variant).columns == board.columns:
            return plain
    return _format(board, mark=": ")


def read_board(text: str | bytes, variant: str = "freecell", cells: int | None = None) -> Board:
    """Read a position, or raise `UnreadableText` with the line and the cause.

    Without `cells`, FreeCell has as many as the text's title or closing comment says, or four.
    """
    lines = read_lines(text)
    board = board_in(lines, find_variant(variant))
    if cells is None and board.variant.fewer_cells:
        cells = read_heading(lines).cells
    return _with_cells(board, cells)


def board_in(lines: list[Line], game: Variant) -> Board:
    """The first position in the lines, with all the game's cells."""
    layout = read_layout(position_lines(lines))
    if not layout.card_lines:
        raise UnreadableText("There is no board here. Write one column a line, as in JD KD 2S")
    if len(layout.cells) > game.cells:
        cause = f"{game.name} has {game.cells} cells, not {len(layout.cells)}"
        raise UnreadableText(cause, layout.labelled["cells"].number)
    is_small = sum(len(line.places) for line in layout.card_lines) <= len(DECK) * game.columns
    if is_small and (board := arrange(layout, game)):
        return board
    _check_cards(layout, game)
    raise _wrong_shape(layout.card_lines, game)


def _with_cells(board: Board, count: int | None) -> Board:
    """The position with `count` cells. Cards keep their cells where those remain."""
    if count is None:
        return board
    count = board.variant.cell_count(count)
    held = [card for card in board.cells if card]
    if len(held) > count:
        raise UnreadableText(f"{counted(len(held), 'card')} cannot lie in {counted(count, 'cell')}")
    cells = [*held, *[None] * count] if any(board.cells[count:]) else board.cells
    return board._replace(cells=tuple(cells[:count]))


def _format(board: Board, mark: str) -> str:
    lines = []
    if board.home:
        tops = board.foundations
        lines.append("Foundations: " + " ".join(f"{s}-{(tops[s] or '0')[0]}" for s in "HCDS"))
    if any(board.cells):
        lines.append("Freecells: " + " ".join(card or "-" for card in board.cells))
    lines += [mark + " ".join(column) if column else ":" for column in board.columns]
    if len(board.cells) < board.variant.cells:
        lines.append(f"# {counted(len(board.cells), 'cell')}")
    return "\n".join(lines) + "\n"


def _check_cards(layout: Layout, game: Variant) -> None:
    """Name missing and doubled cards first: a board of the wrong shape mostly has them."""
    cards = [card for line in layout.card_lines for card in line.cards]
    heap = [cards, *[[]] * (game.columns - 1)]
    try:
        make_board(game.key, heap, layout.cells, layout.foundations)
    except InvalidBoard as error:
        raise UnreadableText(str(error), _line_of_repeat(layout)) from None


def _line_of_repeat(layout: Layout) -> int | None:
    seen = {*layout.cells, *layout.foundations.values()}
    for line in layout.card_lines:
        for card in line.cards:
            if card in seen:
                return line.number
            seen.add(card)
    return None


def _wrong_shape(lines: list[CardLine], game: Variant) -> UnreadableText:
    """Why a whole deck makes no position: as rows, if that is what its lines look like."""
    width = game.columns
    is_mostly_full = sum(len(line.places) == width for line in lines) * 2 > len(lines)
    if not any(line.marked for line in lines):
        too_long = any(len(line.places) > width for line in lines)
        if too_long and is_mostly_full:
            odd = next(line for line in lines if len(line.places) != width)
            cause = f"This row of a {game.name} deal takes {width} cards, not {len(odd.places)}"
            return UnreadableText(cause, odd.number)
        if not too_long and len(lines[0].places) > 1 and tapers(rows_of(lines)):
            return UnreadableText(
                f"{game.name} has {width} columns, and it is not clear which each card is in. "
                "Line the rows up and write -- for every gap, or begin each column's line with :"
            )
    cause = f"{game.name} has {width} columns, not {len(lines)}"
    if len(lines) > width:
        return UnreadableText(cause, lines[width].number)
    advice = "Write one column a line, and a lone : for an empty one"
    return UnreadableText(f"{cause}. {advice}", lines[-1].number)
