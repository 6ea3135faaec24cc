"""Why a hinted move is good: the first thing that it achieves along its winning line."""

from collections.abc import Iterator, Sequence

from freecell_engine import Board, Card, Game, IllegalMove, apply_move
from freecell_engine.cards import card_label
from freecell_engine.moves import pile_at, pile_of
from freecell_engine.notation import CELL_INDEX, COLUMN_NAMES
from freecell_solver.results import HintReason, ReasonKind

#: A player can picture about this many moves, so a reason looks no further.
_IN_MOVES = {1: "", 2: " in two moves", 3: " in three moves", 4: " in four moves"}
_WORDS: dict[ReasonKind, str] = {
    "wins": "wins the game",
    "frees": "frees the {card}",
    "empties_column": "empties a column",
    "makes_place": "makes a place for the {card}",
    "empties_cell": "empties a cell",
    "uncovers": "uncovers the {card}",
}


def reason_for(board: Board, line: Sequence[str]) -> HintReason:
    """The reason for the first move of a line that wins from `board`."""
    if len(line) in _IN_MOVES:
        return _reason("wins", len(line))
    anyway = set()
    for moves in _IN_MOVES:
        anyway |= _gains_without_first(board, line[:moves])
        for gain in _gains(board, line[:moves]):
            if (gain.kind, gain.card, gain.pile) not in anyway:
                return gain
    source = line[0][0]
    after = apply_move(board, line[0]).board
    if place := _place_made(board, line):
        return place
    if source in CELL_INDEX:
        return _reason("empties_cell", 1, pile=source)
    return _reason("uncovers", 1, pile_at(after, source)[-1], source)


def _gains(board: Board, moves: Sequence[str]) -> Iterator[HintReason]:
    """The covered cards that these moves bring home, lowest first, and the columns they empty."""
    after = Game(board, moves).board
    covered = [card for column in board.columns for card in column[:-1]]
    for card in sorted(covered, key=board.ranking.height.__getitem__):
        if pile_of(after, card) is None:
            yield _reason("frees", len(moves), card, pile_of(board, card))
    for name, before, left in zip(COLUMN_NAMES, board.columns, after.columns, strict=False):
        if before and not left:
            yield _reason("empties_column", len(moves), pile=name)


def _gains_without_first(
    board: Board, moves: Sequence[str]
) -> set[tuple[ReasonKind, Card | None, str | None]]:
    """The first move earns no credit for what the others would do without it."""
    try:
        return {(gain.kind, gain.card, gain.pile) for gain in _gains(board, moves[1:])}
    except IllegalMove:
        return set()


def _place_made(board: Board, line: Sequence[str]) -> HintReason | None:
    """A card that soon goes onto one which the first move uncovers or takes out of a cell."""
    game = Game(board, line[:1])
    offered = _column_ends(game.board) - _column_ends(board)
    for moves, move in enumerate(line[1 : len(_IN_MOVES)], 2):
        if move[1] in COLUMN_NAMES and offered & set(pile_at(game.board, move[1])[-1:]):
            card = apply_move(game.board, move).cards[0]
            return _reason("makes_place", moves, card, pile_of(board, card))
        game.play(move)
    return None


def _column_ends(board: Board) -> set[Card]:
    return {column[-1] for column in board.columns if column}


def _reason(
    kind: ReasonKind, moves: int, card: Card | None = None, pile: str | None = None
) -> HintReason:
    # The place is there at once, however much later its card comes.
    when = "" if kind == "makes_place" else _IN_MOVES[moves]
    text = _WORDS[kind].format(card=card and card_label(card)) + when
    return HintReason(kind, text, moves, card, pile)
