"""Why a hinted move is good: the first thing that it achieves along its winning line."""

from collections.abc import Iterator, Sequence

from freecell_engine import Board, Card, Game, IllegalMove, apply_move
from freecell_engine.cards import card_label
from freecell_engine.moves import pile_at, pile_of
from freecell_engine.notation import CELL_INDEX, COLUMN_NAMES
from freecell_solver.results import HintReason, ReasonKind
from freecell_words import Phrase, Value

#: A player can picture about this many moves, so a reason looks no further.
_HORIZON = 4
_AT_ONCE: dict[ReasonKind, Phrase] = {
    "wins": Phrase("reason.wins", "This move wins the game"),
    "frees": Phrase("reason.frees", "This move frees the {card}"),
    "empties_column": Phrase("reason.empties_column", "This move empties a column"),
    "makes_place": Phrase("reason.makes_place", "This move makes a place for the {card}"),
    "empties_cell": Phrase("reason.empties_cell", "This move empties a cell"),
    "uncovers": Phrase("reason.uncovers", "This move uncovers the {card}"),
}
_LATER: dict[ReasonKind, Phrase] = {
    "wins": Phrase(
        "reason.wins_later",
        "This move wins the game in {count} move",
        plural="This move wins the game in {count} moves",
    ),
    "frees": Phrase(
        "reason.frees_later",
        "This move frees the {card} in {count} move",
        plural="This move frees the {card} in {count} moves",
    ),
    "empties_column": Phrase(
        "reason.empties_column_later",
        "This move empties a column in {count} move",
        plural="This move empties a column in {count} moves",
    ),
}


def reason_for(board: Board, line: Sequence[str]) -> HintReason:
    """The reason for the first move of a line that wins from `board`."""
    return _reason("wins", len(line)) if len(line) <= _HORIZON else _first_gain(board, line)


def reasons_along(board: Board, line: Sequence[str]) -> list[HintReason]:
    """A reason for each move of a winning line. Only the last one's is the win itself."""
    boards = Game(board, line).history
    gains = [_first_gain(boards[turn], line[turn:]) for turn in range(len(line) - 1)]
    return [*gains, _reason("wins", 1)]


def _first_gain(board: Board, line: Sequence[str]) -> HintReason:
    anyway = set()
    # The last move frees every card at once, which says nothing about the first.
    for moves in range(1, min(_HORIZON + 1, len(line))):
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
    for moves, move in enumerate(line[1:_HORIZON], 2):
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
    values: dict[str, Value] = {"card": card_label(card)} if card else {}
    # The place is there at once, however much later its card comes.
    if moves > 1 and kind != "makes_place":
        sentence = _LATER[kind](count=moves, **values)
    else:
        sentence = _AT_ONCE[kind](**values)
    return HintReason(kind, str(sentence).removeprefix("This move "), moves, card, pile, sentence)
