import ast
from pathlib import Path

import pytest

import freecell_server
from freecell_engine import VARIANTS
from freecell_protocol.errors import ERRORS
from freecell_words import PHRASES, Phrase, Text, closest_language


@pytest.fixture
def phrase():
    yield Phrase(
        "test.won",
        "{names} won {game} in {ms:time} on {day:day}, with {count} move",
        plural="{names} won {game} in {ms:time} on {day:day}, with {count} moves",
    )
    del PHRASES["test.won"]


def test_a_text_writes_its_values_in_the_readers_way(phrase):
    game = VARIANTS["freecell"].title
    text = phrase(names=["{A}", "B", "C"], game=game, ms=187_000, day="2027-03-14", count=1200)
    assert str(text) == "{A}, B and C won FreeCell in 3:07 on 14 March 2027, with 1,200 moves"
    assert text.render("de").startswith("{A}, B und C won FreeCell in 3:07 on 14. März 2027")
    assert str(Text(text.key, {**text.args, "count": 1})).endswith("with 1 move")


def test_a_key_names_one_phrase_and_every_gap_is_filled(phrase):
    with pytest.raises(ValueError, match="Two phrases"):
        Phrase("test.won", "Again")
    with pytest.raises(TypeError, match="takes"):
        phrase(count=1)


def test_the_first_language_that_we_speak_is_chosen_whatever_its_region():
    assert closest_language(["nl", "PT-pt", "de"]) == "pt-BR"
    assert closest_language(["nl"]) == closest_language([]) == "en"


def test_no_refusal_of_the_servers_is_plain_english():
    names = {kind.__name__ for kind in ERRORS.values()}
    calls = [
        (path.name, node)
        for path in Path(freecell_server.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
    ]
    assert len(calls) > 150
    english = [
        (file, node.lineno)
        for file, node in calls
        if isinstance(node.args[0], ast.Constant | ast.JoinedStr | ast.BinOp)
        or ast.unparse(node.args[0]).startswith("str(")
    ]
    assert english == []
