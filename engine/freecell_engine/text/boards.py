"""Boards as text. We write fc-solve's format, and read its relatives and drawings too."""

import re
from contextlib import suppress

from freecell_engine.board import WRONG_CELLS, WRONG_COLUMNS, Board, make_board
from freecell_engine.cards import DECK
from freecell_engine.errors import InvalidBoard, UnreadableText
from freecell_engine.text.arrangements import arrange
from freecell_engine.text.drawing import rows_of, tapers
from freecell_engine.text.fc_solve import position_lines
from freecell_engine.text.heading import closing_game, read_heading
from freecell_engine.text.layout import CardLine, Layout, read_layout
from freecell_engine.text.lines import Line, read_lines
from freecell_engine.text.parts import board_part
from freecell_engine.variants import Variant, find_variant
from freecell_engine.wording import counted
from freecell_words import Phrase

_NO_BOARD = Phrase("board.none", "There is no board here. Write one column a line, as in JD KD 2S")
_MARKUP = Phrase(
    "board.markup",
    "This is XML, such as KPatience saves. Give the deal's number instead",
)
_SUIT_FIRST = Phrase(
    "board.suit_first",
    "These cards have the suit first. Write the rank, then the suit, as in JD or 10S",
)
_SEVERAL = Phrase("board.several", "There is more than one board here. Give one at a time")
_CELLS_TOO_FEW = Phrase(
    "board.cells_too_few",
    "{cards} cards cannot lie in {count} cell",
    plural="{cards} cards cannot lie in {count} cells",
)
_NO_CELLS = Phrase("board.no_cells", "A card lies in a cell, but this game has no cells")
_ROW_LENGTH = Phrase(
    "board.row_length", "This row of a {game} deal takes {cards} cards, not {given}"
)
_UNALIGNED = Phrase(
    "board.unaligned",
    "{game} has {columns} columns, and it is not clear which each card is in. "
    "Line the rows up and write -- for every gap, or begin each column's line with :",
)
_TOO_FEW_COLUMNS = Phrase(
    "board.too_few_columns",
    "{game} has {columns} columns, not {given}. "
    "Write one column a line, and a lone : for an empty one",
)

_SUIT_THEN_RANK = re.compile(r"[CDHS](10|[A2-9TJQK])", re.IGNORECASE)


def format_board(board: Board) -> str:
    """The position in fc-solve's format: one column a line, buried card first.

    Where the lines could be taken for rows, each begins with a colon. A closing comment names any
    game but FreeCell with four cells.
    """
    plain = board_text(board)
    with suppress(UnreadableText):
        if board_in(read_lines(plain), board.variant).columns == board.columns:
            return plain
    return board_text(board, mark=": ")


def read_board(text: str | bytes, variant: str | None = None, cells: int | None = None) -> Board:
    """Read a position, or raise `UnreadableText` with the line and the cause.

    Without `variant`, it is the game that `format_board` named below it, or FreeCell. Without
    `cells`, FreeCell has as many as the text says or draws, or four.
    """
    lines = read_lines(text)
    game = find_variant(variant or closing_game(lines) or "freecell")
    layout = _layout_of(lines)
    board = _arranged(layout, game)
    if cells is None and game.fewer_cells:
        cells = read_heading(lines).cells
    return _with_cells(board, layout.drawn_cells if cells is None else cells)


def board_in(lines: list[Line], game: Variant) -> Board:
    """The first position in the lines, with all the game's cells."""
    return _arranged(_layout_of(lines), game)


def _layout_of(lines: list[Line]) -> Layout:
    layout = read_layout(board_part(position_lines(lines)))
    if layout.card_lines:
        return layout
    words = [word for line in lines for word in line.words]
    if words and words[0].startswith("<"):
        raise UnreadableText(_MARKUP())
    if sum(bool(_SUIT_THEN_RANK.fullmatch(word)) for word in words) * 2 > len(words):
        raise UnreadableText(_SUIT_FIRST())
    raise UnreadableText(_NO_BOARD())


def _arranged(layout: Layout, game: Variant) -> Board:
    given = len(layout.cells)
    if given > game.cells or (layout.drawn_cells and given < game.cells and not game.fewer_cells):
        cause = WRONG_CELLS(game=game.title, count=game.cells, given=given)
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
        raise UnreadableText(_CELLS_TOO_FEW(cards=len(held), count=count) if count else _NO_CELLS())
    cells = [*held, *[None] * count] if any(board.cells[count:]) else board.cells
    return board._replace(cells=tuple(cells[:count]))


def board_text(board: Board, mark: str = "") -> str:
    """Each column begins with `mark`. Unlike `format_board`, it does not check how it reads."""
    lines = []
    if board.home:
        tops = board.foundations
        lines.append("Foundations: " + " ".join(f"{s}-{(tops[s] or '0')[0]}" for s in "HCDS"))
    if any(board.cells):
        lines.append("Freecells: " + " ".join(card or "-" for card in board.cells))
    lines += [mark + " ".join(column) if column else ":" for column in board.columns]
    if len(board.cells) < board.variant.cells:
        lines.append(f"# {counted(len(board.cells), 'cell')}")
    elif board.variant.key != "freecell":
        lines.append(f"# {board.variant.name}")
    return "\n".join(lines) + "\n"


def _check_cards(layout: Layout, game: Variant) -> None:
    """Name missing and doubled cards first: a board of the wrong shape mostly has them."""
    cards = [card for line in layout.card_lines for card in line.cards]
    if len(cards) > len(DECK) * 1.5 and set(cards) == set(DECK):
        raise UnreadableText(_SEVERAL(), _line_of_repeat(layout))
    heap = [cards, *[[]] * (game.columns - 1)]
    try:
        make_board(game.key, heap, layout.cells, layout.foundations)
    except InvalidBoard as error:
        raise UnreadableText(error.text, _line_of_repeat(layout)) from None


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
            cause = _ROW_LENGTH(game=game.title, cards=width, given=len(odd.places))
            return UnreadableText(cause, odd.number)
        if not too_long and len(lines[0].places) > 1 and tapers(rows_of(lines)):
            return UnreadableText(_UNALIGNED(game=game.title, columns=width))
    too_many = len(lines) > width
    shape = WRONG_COLUMNS if too_many else _TOO_FEW_COLUMNS
    at_fault = lines[width if too_many else -1]
    return UnreadableText(shape(game=game.title, columns=width, given=len(lines)), at_fault.number)
