"""The browser's rules, run in the browser against the engine."""

import json
import random
from collections import Counter

import pytest

from freecell_engine import VARIANTS, Game, IllegalMove, deal, legal_moves, solved
from freecell_engine.cards import DECK
from freecell_engine.choices import best_move
from freecell_engine.notation import CELL_NAMES, COLUMN_NAMES
from freecell_protocol.games import Layout
from freecell_solver import solve
from tests.support.browser import Visitors
from tests.support.positions import scattered

GAMES, ACTIONS = 100, 200

REPLAY = """async (text) => {
    const { makeBoard } = await import("/static/rules/board.js");
    const { Game } = await import("/static/rules/game.js");
    const { attempt } = await import("/static/rules/errors.js");
    Error.stackTraceLimit = 0;
    const outcomes = JSON.parse(text).flatMap(({ variant, start, actions }) => {
        const game = new Game(makeBoard(variant, start));
        return actions.map((action) => {
            const outcome = attempt(() => game.act(action));
            const { columns, cells, heights } = game.board;
            return outcome.message ?? [outcome, game.moves, columns, cells, heights];
        });
    });
    return JSON.stringify(outcomes);
}"""
CHOICES = """async (text) => {
    const { makeBoard } = await import("/static/rules/board.js");
    const { DECK } = await import("/static/rules/cards.js");
    const { bestMove, legalMoves } = await import("/static/rules/choices.js");
    return JSON.parse(text).map(({ variant, start }) => {
        const board = makeBoard(variant, start);
        return [[...legalMoves(board)].sort(), DECK.map((card) => bestMove(board, card))];
    });
}"""
SOLVED = """async (text) => {
    const { makeBoard } = await import("/static/rules/board.js");
    const { solved } = await import("/static/rules/progress.js");
    return JSON.parse(text).map((pair) =>
        solved(...pair.map(({ variant, start }) => makeBoard(variant, start))));
}"""


@pytest.fixture(scope="module")
async def page(browser, site):
    visitors = Visitors(browser)
    yield await visitors.open(f"{site.url}/rules")
    await visitors.close()


def described(board):
    return {"variant": board.variant.key, "start": Layout.of(board).model_dump()}


def some_action(chance, game):
    """Mostly a move between piles that exist, and often one that looks promising."""
    board, luck = game.board, chance.random()
    columns, cells = COLUMN_NAMES[: len(board.columns)], CELL_NAMES[: len(board.cells)]
    if luck < 0.12:
        return "undo" if luck > 0.01 else "restart"
    if luck < 0.15 and (choices := legal_moves(board)):
        return chance.choice([move for move in choices if move[1] not in cells] or choices)
    piles = COLUMN_NAMES + CELL_NAMES if luck < 0.19 else columns * 2 + cells
    count = f"v{chance.choice((1, 2, 2, 3, 4, 5, 10, 13)):x}" if luck > 0.8 else ""
    return chance.choice(piles) + chance.choice(piles + "hh") + count


def outcome_of(game, action):
    try:
        written = game.act(action)
    except IllegalMove as refusal:
        return str(refusal)
    return [written, game.moves, *game.board[1:]]


@pytest.mark.parametrize("variant", VARIANTS)
async def test_twenty_thousand_actions_end_as_in_the_engine(page, variant):
    chance, games, expected = random.Random(variant), [], []
    for seed in range(GAMES):
        game = Game(scattered(variant, seed) if seed % 2 else deal(seed + 1, variant))
        if variant == "freecell" and seed % 4 == 0:
            game = Game(deal(seed + 1, cells=seed % 5))
        games.append({**described(game.start), "actions": []})
        for _ in range(ACTIONS + 30):  # undo and restart come on top of the moves
            games[-1]["actions"].append(action := some_action(chance, game))
            expected.append(outcome_of(game, action))

    outcomes = json.loads(await page.evaluate(REPLAY, json.dumps(games)))

    actions = [action for game in games for action in game["actions"]]
    assert sum(action not in ("undo", "restart") for action in actions) >= GAMES * ACTIONS
    kinds = Counter(map(type, expected))
    assert min(kinds[str], kinds[list]) > 3000
    for action, ours, theirs in zip(
        actions, json.loads(json.dumps(expected)), outcomes, strict=True
    ):
        assert theirs == ours, action


async def test_legal_moves_and_best_places_are_the_engines(page):
    boards = [scattered(variant, seed) for variant in VARIANTS for seed in range(20)]
    boards += [Game(deal(seed + 1, cells=seed % 4)).board for seed in range(8)]
    found = await page.evaluate(CHOICES, json.dumps([described(board) for board in boards]))
    for board, (moves, best) in zip(boards, found, strict=True):
        assert moves == sorted(legal_moves(board))
        assert best == [best_move(board, card) for card in DECK]


async def test_solved_is_the_engines(page):
    starts = [deal(number, variant) for variant in VARIANTS for number in (1, 2, 3)]
    pairs = []
    for start in (*starts, deal(1, cells=2)):
        game = Game(start, solve(start).moves or ())
        pairs += [(start, board) for board in (*game.history, game.board)]
        pairs += [(board, start) for board in game.history[::10]]
    text = json.dumps([[described(board) for board in pair] for pair in pairs])
    expected = [solved(*pair) for pair in pairs]
    assert len(set(expected)) > 50
    assert await page.evaluate(SOLVED, text) == expected
