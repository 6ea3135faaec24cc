"""The examples in the manual: its fenced blocks."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]

_BLOCK = re.compile(r"^(<!-- not run: .+ -->\n+)?```(\w*)\n((?s:.*?))^```$", re.MULTILINE)


class Example(NamedTuple):
    place: str
    language: str
    text: str
    #: False under a line `<!-- not run: WHY -->`.
    runs: bool


def examples_in(page):
    text = (ROOT / page).read_text()
    examples = []
    for block in _BLOCK.finditer(text):
        excuse, language, code = block.groups()
        line = text.count("\n", 0, block.start(3))
        examples.append(Example(f"{page}:{line}", language, code, runs=not excuse))
    return examples
