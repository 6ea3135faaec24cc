import pytest

from freecell_engine import VARIANTS, UnreadableText, deal, format_board, read_board
from freecell_engine.text.lines import MAX_TEXT, read_lines
from tests.support.positions import position, scattered
from tests.support.vectors import POSITIONS

DEAL = format_board(deal(1))
MIDGAME = position("9S 8H", cells="- TD - 4S", home="2H AC", empty=1)
MIDGAME_COLUMNS = "".join(f": {' '.join(column)}\n" for column in MIDGAME.columns)


def by_rows(board, width=3):
    rows = [[c[at] for c in board.columns if at < len(c)] for at in range(len(board.columns[0]))]
    return "".join(
        " ".join(card.replace("T", "10").rjust(width) for card in row) + "\n" for row in rows
    )


def test_we_write_fc_solves_format():
    assert DEAL.splitlines()[0] == "JD KD 2S 4C 3S 6D 6S"
    assert format_board(MIDGAME).splitlines()[:4] == [
        "Foundations: H-2 C-A D-0 S-0",
        "Freecells: - TD - 4S",
        "9S 8H",
        ":",
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_we_write_reads_back(variant):
    for seed in range(1, 40):
        for board in (deal(seed, variant), scattered(variant, seed)):
            assert read_board(format_board(board), variant) == board


def test_reference_positions_read():
    for reference in POSITIONS:
        lines = reference["board"].splitlines()
        columns = [tuple(line.split()[1:]) for line in lines[2:]]
        assert list(read_board(reference["board"]).columns) == columns


@pytest.mark.parametrize(
    "text",
    [
        DEAL.lower(),
        DEAL.replace("T", "10"),
        DEAL.translate(str.maketrans("CDHS", "♣♦♥♠")),
        DEAL.translate(str.maketrans("CDHS", "♧♢♡♤")),
        DEAL.replace("H", "♥\ufe0f"),
        DEAL.replace(" ", "\t"),
        DEAL.replace(" ", "\xa0"),
        DEAL.replace(" ", ", "),
        DEAL.replace("\n", "\r"),
        DEAL.replace("\n", "\r\n\r\n"),
        DEAL.rstrip(),
        DEAL.replace("JD", "\x1b[1;31mJD\x1b[0m"),
        "\ufeffGame #1\n\n" + DEAL,
        "Deal 1, where 3D is the key\n" + DEAL + "# the end\n",
        "".join(f": {line}\n" for line in DEAL.splitlines()),
        "".join(f"{at}: {line}\n" for at, line in enumerate(DEAL.splitlines(), 1)),
        "Foundations: H-0 C-0 D-0 S-0 \nFreecells:                \n" + DEAL,
        "Founds:\nFC: - - - -\n" + DEAL,
        by_rows(deal(1)),
        "Game #1\n" + DEAL + "Can 6H ever come out?\n-- \nSent from a phone\n",
        "1  2  3  4  5  6  7  8\n" + "-" * 23 + "\n" + by_rows(deal(1)) + "\n",
        by_rows(deal(1)).replace("\n", "\n\n", 3),
        "".join(f"    {line}\n" for line in DEAL.splitlines()),
        DEAL.replace("KD", "    KD"),
        "Game 1\n" + by_rows(deal(1)).lower(),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_the_forms_of_one_deal(text):
    assert read_board(text) == deal(1)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_bytes_are_decoded(encoding):
    assert read_board(f"Donne numéro 1\r\n{DEAL}".encode(encoding)) == deal(1)


@pytest.mark.parametrize("data", ["3a\r\n".encode("utf-16-le"), bytes(range(256))])
def test_bytes_whose_encoding_cannot_be_told_are_refused_with_the_remedy(data):
    with pytest.raises(UnreadableText, match="Save it as UTF-8"):
        read_lines(data)


def test_colours_pasted_from_a_terminal_are_passed_over():
    coloured = DEAL.replace("JD", "\x1b[1;31mJD\x1b[0m")
    assert read_board(coloured) == read_board(coloured.encode()) == deal(1)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Игра 1\n" + DEAL, "cp1251"),
        ("ゲーム 1\n" + DEAL, "shift_jis"),
        (DEAL.replace(" ", "\xa0"), "cp1252"),
        (DEAL.translate(str.maketrans("CDHS", "♣♦♥♠")), "utf-8"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bytes_that_look_like_no_language(text, encoding):
    assert read_board(text.encode(encoding)) == deal(1)


@pytest.mark.parametrize("cells", range(4))
def test_fewer_cells_are_written_and_read_back(cells):
    board = deal(1, cells=cells)
    assert read_board(format_board(board)) == read_board(DEAL, cells=cells) == board


def test_more_cards_than_cells_are_refused():
    assert read_board(format_board(MIDGAME), cells=2).cells == ("TD", "4S")
    with pytest.raises(UnreadableText, match="2 cards cannot lie in 1 cell"):
        read_board(format_board(MIDGAME), cells=1)


@pytest.mark.parametrize(
    "head",
    [
        "Foundations: H-2 C-A D-0 S-0 \nFreecells:      TD      4S",
        "Foundations: H-2 C-A D-0 S-0 \nFreecells:     10D      4S",
        "founds: c-a h-2\nfc: - 10d - 4s",
        "FC: - T♦ - 4♠\nFoundations: ♥-2 ♣-A",
        "Foundations: 2H AC\nFree cells: – TD – 4S",
    ],
)
def test_cells_keep_their_places(head):
    assert read_board(f"{head}\n{MIDGAME_COLUMNS}") == MIDGAME


@pytest.mark.parametrize("variant", ["eight-off", "seahaven"])
def test_rows_take_the_cells_cards_from_above_below_or_a_label(variant):
    board = deal(5, variant)
    rows, cells = by_rows(board), " ".join(filter(None, board.cells)) + "\n"
    for text in (cells + rows, rows + cells, f"Freecells: {cells}{rows}"):
        assert read_board(text, variant) == board


def test_fc_solves_drawing_gives_its_first_position():
    board = deal(3, "eight-off")
    cells = "".join(f"{card:>3} " for card in board.cells[:4])
    drawing = (
        f"-=-=-=-=-=-=-=-=-=-=-=-\n\n{cells}        H-0 C-0 D-0 S-0\n--- --- --- --- \n"
        f"{' ' * 16}\n--- --- --- --- \n\n\n{' -- ' * 8}\n{by_rows(board)}\n\n"
        "====================\n\nMove a card from stack 4 to the foundations\n"
    )
    assert read_board(drawing, "eight-off") == board


def test_penguin_is_read_by_columns_and_needs_its_foundations():
    foundations, columns = format_board(deal(1, "penguin")).split("\n", 1)
    assert foundations == "Foundations: H-J C-J D-0 S-J"
    with pytest.raises(UnreadableText, match="needs its foundations"):
        read_board(columns, "penguin")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DEAL.replace("9D", "9C"), "Line 3: 9C is there twice and 9D is missing"),
        (by_rows(deal(1)).replace("9D", "9C"), "Line 7: 9C is there twice and 9D is missing"),
        (by_rows(deal(1)).replace("9D", ""), "9D is missing"),
        (DEAL.split("\n", 1)[1], "2S, 3S, 4C, 6D, 6S, JD, KD are missing"),
        (DEAL.replace("JD", "JX"), "Line 1: 'JX' is not a card"),
        (DEAL.replace("QC", "\x1b[2J"), r"Line 6: '\x1b' is not a card"),
        (DEAL.replace(" 6S\n", "\n6S\n"), "Line 9: FreeCell has 8 columns, not 9"),
        (DEAL.replace("\n", " ", 1), "Line 7: FreeCell has 8 columns, not 7"),
        (by_rows(deal(1)).replace(" 5H\n", "\n5H "), "Line 1: This row of a FreeCell deal takes 8"),
        ("FC: - - - - 6S\n" + DEAL, "Line 1: FreeCell has 4 cells, not 5"),
        ("FC:\nFC:\n" + DEAL, "Line 2: The cells are given a second time"),
        ("Founds: H-1\n" + DEAL, "Line 1: 'H-1' is not a foundation"),
        ("Founds: H-0 H-A\n" + DEAL, "Line 1: The foundation of H is given twice"),
        ("", "There is no board here"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is not plain text"),
        (DEAL + " " * MAX_TEXT, "the limit is 1,000,000 characters"),
        (DEAL + "\n" * 100_000, "the limit is 100,000 lines"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_broken_board_is_refused_by_line_and_cause(text, message):
    with pytest.raises(UnreadableText) as caught:
        read_board(text)
    assert message in str(caught.value)
