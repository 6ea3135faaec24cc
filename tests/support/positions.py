"""Positions for tests: laid out by hand, or reached by seeded random play."""

import random

from freecell_engine import VARIANTS, Game, deal, legal_moves, make_board
from freecell_engine.cards import DECK, RANKS


def position(*columns, variant="freecell", cells="", home="", beak="A", empty=0):
    """The given columns and cells, then `empty` empty columns; `home` lists foundation tops.

    The rest of the deck fills the remaining columns, highest cards on top, so that none goes home.
    """
    order = (RANKS * 2)[RANKS.index(beak) :][:13]
    tops = {card[1]: card for card in home.split()}
    named = [column.split() for column in columns] + [[]] * empty
    held = [None if card == "-" else card for card in cells.split()]
    placed = {card for column in named for card in column} | set(held)
    rest = [
        card
        for card in sorted(DECK, key=lambda card: order.index(card[0]))
        if card not in placed
        and (card[1] not in tops or order.index(card[0]) > order.index(tops[card[1]][0]))
    ]
    spare = VARIANTS[variant].columns - len(named)
    return make_board(variant, named + [rest[at::spare] for at in range(spare)], held, tops)


def random_play(variant, seed, length=40):
    """A numbered deal and up to `length` random legal moves from it."""
    chance = random.Random(f"{variant} {seed}")
    game, moves = Game(deal(chance.randint(1, 1_000_000), variant)), []
    while len(moves) < length and (choices := legal_moves(game.board)):
        moves.append(game.play(chance.choice(choices)))
    return game.start, moves


def scattered(variant, seed):
    """A late position with long runs, empty columns and some cells filled."""
    chance, game = random.Random(f"{variant} {seed}"), VARIANTS[variant]
    ranking = deal(chance.randint(1, 1000), variant).ranking
    heights = {suit: chance.randint(1, 7) for suit in "CDHS"}
    cards = [card for card in DECK if ranking.height[card] >= heights[card[1]]]
    chance.shuffle(cards)
    cells = [cards.pop() if chance.random() < 0.7 else None for _ in range(game.cells)]
    columns = [[] for _ in range(game.columns)]
    used = chance.sample(columns, game.columns - chance.randint(0, 2))
    while cards:
        column = chance.choice(used)
        column.append(cards.pop())
        while chance.random() < 0.8 and (
            fits := [card for card in cards if column[-1] in ranking.goes_on[card]]
        ):
            cards.remove(fits[0])
            column.append(fits[0])
    tops = {suit: ranking.ranks[height - 1] + suit for suit, height in heights.items()}
    return make_board(variant, columns, cells, tops)
