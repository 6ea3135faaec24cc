import pytest

from freecell_engine import VARIANTS, deal, read_board


def test_a_deal_is_printed_before_its_automatic_moves(freecell):
    result = freecell("deal", 2)
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "QD 4D TD 7S AH 3H AS")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_printed_deal_reads_back(freecell, variant):
    printed = freecell("deal", "#8,589,934,591", "--variant", variant).stdout
    assert read_board(printed, variant) == deal(8_589_934_591, variant)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["0"], "numbered from 1 to 8,589,934,591"),
        (["8589934592"], "numbered from 1 to 8,589,934,591"),
        (["one"], "'one' is not a deal number"),
        (["1", "--variant", "spider"], "Choose from freecell, bakers"),
    ],
)
def test_bad_arguments_exit_with_2(freecell, arguments, message):
    result = freecell("deal", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
