"""Which moves are legal, stated plainly and apart from the engine, to check it against."""

RANKS = "A23456789TJQK"


def legal_moves(board):
    key = board.variant.key
    columns = dict(zip("1234567890", board.columns, strict=False))
    cells = dict(zip("abcdefgi", board.cells, strict=False))
    free = board.cells.count(None)

    def height(card):
        return (RANKS.index(card[0]) - RANKS.index(board.base)) % 13

    def fits(card, below):
        suits = (
            (card[1] in "DH") != (below[1] in "DH") if key == "freecell" else card[1] == below[1]
        )
        return suits and height(card) + 1 == height(below)

    def takes(target, run):
        pile = columns[target]
        spare = sum(not other for name, other in columns.items() if name != target)
        open_game = key in ("freecell", "bakers")
        limit = 13 if key == "penguin" else (free + 1) * 2 ** (spare if open_game else 0)
        lands = fits(run[0], pile[-1]) if pile else open_game or height(run[0]) == 12
        return lands and len(run) <= limit and all(map(fits, run[1:], run))

    moves = []
    piles = columns | {name: (card,) for name, card in cells.items() if card}
    for source, pile in piles.items():
        if pile and height(pile[-1]) == board.heights["CDHS".index(pile[-1][1])]:
            moves.append(source + "h")
        moves += [source + name for name, card in cells.items() if pile and not card]
        for count in range(1, len(pile) + 1):
            for target in columns:
                if target != source and takes(target, pile[-count:]):
                    counted = source in columns and not columns[target]
                    moves.append(source + target + (f"v{count:x}" if counted else ""))
    return moves
