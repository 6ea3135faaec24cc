"""From the engine's boards to positions, and from moves to their written form."""

import cython
from cython.cimports.freecell_solver.core.layout import (
    CELL,
    DECK,
    FLOOR,
    HOME,
    KING,
    MAX_CELLS,
    MAX_COLUMNS,
    NOWHERE,
    CellList,
    Int,
    Move,
    Position,
    PositionRef,
    RulesRef,
    Weights,
    WeightsRef,
)
from cython.cimports.libc.string import memcpy, memset

from freecell_engine import Board, InvalidBoard, Variant, notation

if not cython.compiled:
    from freecell_solver.core.cards import bit, children, rank
    from freecell_solver.core.position import play_automatic, safe_cards

_PILES = notation.COLUMN_NAMES + notation.CELL_NAMES + notation.HOME
#: By source, target, and the count where one is written.
_WRITTEN: list[str] = [
    str(notation.Move(source, target, count or None))
    for source in _PILES
    for target in _PILES
    for count in range(KING + 2)
]
_NUMBERS: dict[str, dict[str, int]] = {}


@cython.cfunc
def card_numbers(board: Board) -> dict[str, int]:
    ranking = board.ranking
    if ranking.base not in _NUMBERS:
        _NUMBERS[ranking.base] = {
            card: 4 * height + ranking.foundation[card] for card, height in ranking.height.items()
        }
    return _NUMBERS[ranking.base]


@cython.cfunc
def read_rules(variant: Variant, rules: RulesRef) -> None:
    rules.columns = variant.columns
    rules.alternating = variant.builds == "alternating"
    rules.kings_only = variant.empty_column_takes == "highest"
    card: Int
    below: Int
    for card in range(DECK):
        rules.parents[card] = 0
        for below in range(DECK):
            if children(rules, bit(below)) & bit(card):
                rules.parents[card] |= bit(below)
    doubling: Int = variant.run_limit == "doubling"
    unlimited: Int = variant.run_limit == "none"
    cells: Int
    spare: Int
    for cells in range(MAX_CELLS + 1):
        for spare in range(MAX_COLUMNS + 1):
            limit: Int = KING + 1 if unlimited else (cells + 1) << (spare * doubling)
            rules.run_limit[cells][spare] = min(limit, KING + 1)


@cython.cfunc
def _lay(position: PositionRef, card: Int, below: Int) -> None:
    if card == NOWHERE or position.under[card] != NOWHERE:
        raise InvalidBoard("A board holds each card once")
    position.under[card] = below
    position.floor_ranks += (below == FLOOR) * (KING - rank(card))


@cython.cfunc
def read_board(board: Board, rules: RulesRef) -> Position:
    """The position after the board's automatic moves.

    A `Board` can be put together without `make_board`, so what C relies on is checked again.
    """
    if (len(board.columns), len(board.cells), len(board.heights)) != (
        rules.columns,
        rules.cells,
        4,
    ):
        raise InvalidBoard(f"That is not the layout of {board.variant.name}")
    numbers: dict[str, int] = card_numbers(board)
    result = cython.declare(Position)
    position: PositionRef = cython.address(result)
    memset(position, 0, cython.sizeof(Position))
    memset(position.under, NOWHERE, DECK)
    card: Int
    column: Int
    columns = board.columns
    for column in range(rules.columns):
        card = FLOOR
        for name in columns[column]:
            below: Int = card
            card = numbers.get(name, NOWHERE)
            _lay(position, card, below)
            position.size[column] += 1
        position.top[column], position.kept[column] = card, position.size[column]
        position.exposed |= bit(card) & ~bit(FLOOR)
        position.empty_columns += card == FLOOR
    for held in board.cells:
        if held is None:
            position.free_cells += 1
        else:
            card = numbers.get(held, NOWHERE)
            _lay(position, card, CELL)
            position.in_cells |= bit(card)
    suit: Int
    for suit in range(4):
        height: Int = board.heights[suit]
        if not 0 <= height <= KING + 1:
            raise InvalidBoard(f"A foundation cannot hold {height} cards")
        position.heights[suit] = height
    for card in range(DECK):
        if rank(card) < position.heights[card & 3]:
            _lay(position, card, HOME)
        if position.under[card] == NOWHERE:
            raise InvalidBoard("A board holds each card once")
    position.safe = safe_cards(rules, position)
    play_automatic(rules, position)
    return result


@cython.cfunc
def read_cells(board: Board, cells: CellList) -> None:
    numbers: dict[str, int] = card_numbers(board)
    for cell, held in enumerate(board.cells):
        cells[cell] = FLOOR if held is None else numbers[held]


@cython.cfunc
def read_weights(packed: bytes, weights: WeightsRef) -> None:
    if len(packed) != cython.sizeof(Weights):
        raise ValueError("The weights do not match the compiled solver: build it again")
    memcpy(weights, cython.cast(cython.p_char, packed), len(packed))


@cython.cfunc
def write_move(before: PositionRef, move: Move, cells: CellList) -> str:
    """Write a move. Positions do not know which cell holds which card, so `cells` keeps track."""
    source: Int = move.source
    target: Int = move.target
    count: Int = 0
    cell: Int = 0
    if source == CELL:
        while cells[cell] != move.card:
            cell += 1
        source = MAX_COLUMNS + cell
        cells[cell] = FLOOR
    if target == CELL:
        while before.in_cells & bit(cells[cell]):
            cell += 1
        target = MAX_COLUMNS + cell
        cells[cell] = move.card
    elif target == HOME:
        target = MAX_COLUMNS + MAX_CELLS
    elif move.source != CELL and not before.size[target]:
        count = move.count
    written: str = _WRITTEN[(source * (MAX_COLUMNS + MAX_CELLS + 1) + target) * (KING + 2) + count]
    return written
