import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_protocol.errors import BadRequest
from freecell_server.players.guest_names import guest_names
from freecell_server.players.names import LONGEST_NAME, clean_name, fold


@pytest.mark.parametrize(
    "name",
    [
        "Zoë O'Neil",
        "山田 太郎",
        "Ελένη",
        "אברהם",
        "สมชาย",
        "བསྒྲུབས",
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "葛\U000e0100城",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "\U0001fae8 \U0001fae9",
        "🐦\u200d🔥",
        "🙂\u200d↔\ufe0f",
        "\U0001faef\u200d\U0001faf7🏽",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "<img src=x onerror=alert(1)>",
        '=HYPERLINK("x","y")',
        "a/b?c#d%2F {e}",
        "x" * LONGEST_NAME,
    ],
)
def test_any_visible_text_is_kept_as_it_is(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("", "   ", ".", "..", "x" * (LONGEST_NAME + 1)),
        *("a\n", "a\tb", "a\x00", "a\x1b[2J", "a\x7f", "a\x85", "a\u2028b", "\u00a0", "a\ud800"),
        *("a\u200bb", "a\u202eb", "a\u2060b", "\ufeffa", "a\u00adb", "a\U000e0041", "a\ue000"),
        *("\u3164", "a\u115f", "\uffa0", "\u2800", "a\u034f", "a\ufe00", "a\U000e0100"),
        *("a\u200db", "a\u200cb", "\u200d", "ع\u200c", "\u200cع", "ع\u200c\u200cع", "a\ufe0f"),
        *("🏴\U000e0067\U000e007f", "😀\u200d", "❤\ufe0f\ufe0f", "\u0301a", "x" + "\u0301" * 7),
    ],
    ids=ascii,
)
def test_what_cannot_be_seen_or_linked_to_is_refused(name):
    with pytest.raises(BadRequest):
        clean_name(name)


def test_spaces_and_accents_are_tidied():
    assert clean_name("  Zoe\u0308 \u3000 B ") == "Zoë B"
    assert clean_name("\u00a0Ann\u00a0Lee\u202fII\u2009") == "Ann Lee II"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", "aNN"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος"),
        ("علی\u200cرضا", "علیرضا"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_case_and_form_make_no_new_name(one, other):
    assert fold(one) == fold(other)


def test_an_accent_makes_a_new_name():
    assert fold("Zoë") != fold("Zoe")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(st.characters() | st.sampled_from(" \u200c\u200d\ufe0f\u094dع❤"), max_size=6))
def test_a_clean_name_is_stable_and_never_blank(text):
    with suppress(BadRequest):
        text = clean_name(text)
        assert fold(text)
        assert fold(unicodedata.normalize("NFD", text)) == fold(text)
        assert unicodedata.normalize("NFC", text) == text


def test_guests_get_valid_names_that_grow_longer():
    names = list(guest_names())
    assert [clean_name(name) for name in names] == names
    assert names[0][:-3].isalpha()
    assert names[-1][-12:].isdigit()
