"""Boards as text. We write fc-solve's format, and read its relatives too."""

from freecell_engine.board import Board, make_board
from freecell_engine.cards import DECK, Card
from freecell_engine.errors import InvalidBoard, UnreadableText
from freecell_engine.text.fc_solve import position_lines
from freecell_engine.text.layout import CardLine, Layout, read_layout
from freecell_engine.text.lines import read_lines
from freecell_engine.variants import Variant, find_variant


def format_board(board: Board) -> str:
    """The position in fc-solve's format: one column a line, buried card first."""
    lines = []
    if board.home:
        tops = board.foundations
        lines.append("Foundations: " + " ".join(f"{s}-{(tops[s] or '0')[0]}" for s in "HCDS"))
    if any(board.cells):
        lines.append("Freecells: " + " ".join(card or "-" for card in board.cells))
    lines += [" ".join(column) or ":" for column in board.columns]
    return "\n".join(lines) + "\n"


def read_board(text: str | bytes, variant: str = "freecell") -> Board:
    """Read a position, or raise `UnreadableText` with the line and the cause."""
    game = find_variant(variant)
    layout = read_layout(position_lines(read_lines(text)))
    if not layout.card_lines:
        raise UnreadableText("There is no board here. Write one column a line, as in JD KD 2S")
    if len(layout.cells) > game.cells:
        cause = f"{game.name} has {game.cells} cells, not {len(layout.cells)}"
        raise UnreadableText(cause, layout.labelled["cells"])
    _check_cards(layout, game)
    if _is_by_rows(layout, game):
        return make_board(variant, *_from_rows(layout, game))
    _check_column_count(layout.card_lines, game)
    columns = [line.cards for line in layout.card_lines]
    return make_board(variant, columns, layout.cells, layout.foundations)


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


def _is_by_rows(layout: Layout, game: Variant) -> bool:
    """Only an opening deal is written by rows, and it then has fewer lines than columns."""
    lines = layout.card_lines
    return (
        not game.has_beak
        and len(lines) < game.columns
        and not any(line.marked for line in lines)
        and not any(layout.foundations.values())
        and sum(map(bool, layout.cells)) in (0, game.dealt_to_cells)
        and sum(len(line.cards) == game.columns for line in lines) * 2 > len(lines)
    )


def _from_rows(layout: Layout, game: Variant) -> tuple[list[list[Card]], list[Card | None]]:
    rows, cells = list(layout.card_lines), layout.cells
    if game.dealt_to_cells and not cells:
        # The cells' cards stand above the columns, as on screen, or after them, as dealt.
        at = 0 if len(rows[0].cards) == game.dealt_to_cells else -1
        if len(rows[at].cards) == game.dealt_to_cells:
            cells = [*rows.pop(at).cards]
    in_columns = len(DECK) - game.dealt_to_cells
    for at, row in enumerate(rows):
        expected = max(min(game.columns, in_columns - at * game.columns), 0)
        if len(row.cards) != expected:
            cause = f"This row of a {game.name} deal takes {expected} cards, not {len(row.cards)}"
            raise UnreadableText(cause, row.number)
    cards = [card for row in rows for card in row.cards]
    return [cards[first :: game.columns] for first in range(game.columns)], cells


def _check_column_count(lines: list[CardLine], game: Variant) -> None:
    cause = f"{game.name} has {game.columns} columns, not {len(lines)}"
    if len(lines) > game.columns:
        raise UnreadableText(cause, lines[game.columns].number)
    if len(lines) < game.columns:
        advice = "Write one column a line, and a lone : for an empty one"
        raise UnreadableText(f"{cause}. {advice}", lines[-1].number)
