import pytest

from freecell_engine import VARIANTS, Game, IllegalMove, apply_move, legal_moves, make_board
from freecell_engine.automatic import automatic_steps
from tests.support.positions import position, random_play, scattered

RUNS = {
    "alternating": "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H",
    "suit": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_play_keeps_52_cards_and_undo_retraces_it(variant):
    for seed in range(12):
        start, moves = random_play(variant, seed)
        game, passed = Game(start), []
        for move in moves:
            passed.append(game.board)
            assert game.play(move) == move
            board = game.board
            assert make_board(variant, board.columns, board.cells, board.foundations) == board
            assert not automatic_steps(board)
        while passed:
            game.undo()
            assert game.board == passed.pop()
        assert game.moves == len(moves)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_legal_move_keeps_52_cards(variant):
    for seed in range(25):
        board = scattered(variant, seed)
        for move in legal_moves(board):
            after = apply_move(board, move).board
            assert make_board(variant, after.columns, after.cells, after.foundations) == after


def single_moves(source, target, count, cells, columns):
    """Move a run card by card: half of it by way of an empty column, or all through the cells."""
    if count <= len(cells) + 1:
        used = cells[: count - 1]
        return [source + c for c in used] + [source + target] + [c + target for c in used[::-1]]
    via, others, half = columns[0], columns[1:], count // 2
    return [
        *single_moves(source, via, half, cells, others),
        *single_moves(source, target, count - half, cells, others),
        *single_moves(via, target, half, cells, others),
    ]


@pytest.mark.parametrize("variant", ["freecell", "bakers", "eight-off", "seahaven"])
def test_a_legal_run_can_be_moved_card_by_card(variant):
    runs = 0
    for seed in range(80):
        board = scattered(variant, seed)
        cells = [name for name, card in zip("abcdefgi", board.cells, strict=False) if not card]
        empty = [name for name, pile in zip("1234567890", board.columns, strict=False) if not pile]
        for move in legal_moves(board):
            step, by_hand = apply_move(board, move), board
            if len(step.cards) == 1:
                continue
            spare = [name for name in empty if name != move[1]]
            for single in single_moves(move[0], move[1], len(step.cards), cells, spare):
                by_hand, _, cards = apply_move(by_hand, single)
                assert len(cards) == 1
            assert by_hand == step.board
            runs += 1
    assert runs > 15


@pytest.mark.parametrize("variant", ["freecell", "bakers", "eight-off", "seahaven"])
@pytest.mark.parametrize("free", range(4))
@pytest.mark.parametrize("empty", range(3))
def test_a_run_one_longer_than_the_limit_is_refused(variant, free, empty):
    game = VARIANTS[variant]
    limit = (free + 1) * (2**empty if variant in ("freecell", "bakers") else 1)
    cards = RUNS[game.builds].split()
    cells = " ".join(f"{rank}C" for rank in "23456789"[: game.cells - free])

    def move(count):
        run = " ".join(cards[1 : count + 1])
        board = position(run, cards[0], variant=variant, cells=cells, empty=empty)
        return apply_move(board, "12").cards

    assert len(move(min(limit, 11))) == min(limit, 11)
    if limit < 11:
        with pytest.raises(IllegalMove, match=f"Only {limit} card"):
            move(limit + 1)
