"""What a text says about itself above its cards or moves: the deal, the game and the cells."""

import re
from itertools import islice, takewhile
from typing import NamedTuple

from freecell_engine.text.lines import Line, read_lines
from freecell_engine.text.parts import board_part
from freecell_engine.variants import VARIANTS

_MOST_LINES = 10
_MOST_CHARACTERS = 200

_NUMBER = r"([0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30})"
_DEAL = re.compile(rf"(?:#|\b(?:game|deal)(?: no\.?| number)?:?) ?{_NUMBER}\b")
_GAMES = {
    "bakers": re.compile(r"\bbaker ?s[ _]game\b"),
    "eight-off": re.compile(r"\beight[ _-]off\b"),
    "seahaven": re.compile(r"\bsea ?haven\b"),
    "penguin": re.compile(r"\bpenguin\b"),
    "freecell": re.compile(r"^#[0-9 ]*freecell(?:,| with | daily )"),  # as we export it
}
_COUNTS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4}
_CELLS = re.compile(rf"(?<![#\w])([0-4]|{'|'.join(_COUNTS)})[ -](?:free ?)?cells?\b(?!:)")
_FC_PRO_CELLS = re.compile(r"\bnumfcs=([0-4])\b")
_CLOSING_CELLS = re.compile(r"# ([0-3]) cells?")
_CLOSING_GAMES = {
    read_lines(f"# {game.name.lower()}")[0].comment: key for key, game in VARIANTS.items()
}
_AUTHOR = re.compile(r"\bby\b.*")


class Heading(NamedTuple):
    deal: int | None
    variant: str | None
    cells: int | None


def read_heading(lines: list[Line]) -> Heading:
    """Whatever follows "by" in a line is a name, and says nothing of the game."""
    said = [line for line in lines if not line.is_blank]
    titles = [
        _AUTHOR.sub("", (line.text + line.comment).strip()[:_MOST_CHARACTERS].lower())
        for line in islice(takewhile(_is_title, said), _MOST_LINES)
    ]
    text = "\n".join(titles)
    number = _DEAL.search(text)
    cells = _CELLS.search(text) or _FC_PRO_CELLS.search(text)
    cells = cells or _CLOSING_CELLS.fullmatch(_closing_comment(lines))
    titled = next((key for key, name in _GAMES.items() if name.search(text)), None)
    return Heading(
        deal=int(number[1].replace(",", "")) if number else None,
        variant=closing_game(lines) or titled,
        cells=int(_COUNTS.get(cells[1], cells[1])) if cells else None,
    )


def closing_game(lines: list[Line]) -> str | None:
    """The game that we name below a board. Unlike a title, this cannot be a player's name."""
    return _CLOSING_GAMES.get(_closing_comment(lines))


def deal_named(lines: list[Line]) -> int | None:
    """The number, if the text is one line that names a deal: "617", "#617" or "Game #617"."""
    said = [line for line in lines if not line.is_blank]
    if len(said) != 1:
        return None
    if bare := re.fullmatch(_NUMBER, said[0].text.strip()):
        return int(bare[1].replace(",", ""))
    return read_heading(said).deal


def _closing_comment(lines: list[Line]) -> str:
    comments = (line.comment for line in reversed(board_part(lines)) if not line.words)
    return " ".join(next(filter(None, comments), "").lower().rstrip(",; \t").split())


def _is_title(line: Line) -> bool:
    return bool(re.search(r"[^\W\d]{3}", line.text) or not re.search(r"\d", line.text))
