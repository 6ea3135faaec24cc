"""The reference results in tests/vectors, each a list of dicts."""

import json
from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "vectors"


def _load(name):
    return [json.loads(line) for line in (_FOLDER / f"{name}.jsonl").read_text().splitlines()]


DEALS = _load("deals")
SOLUTIONS = _load("solutions")
VERDICTS = _load("verdicts")
FEWER_CELLS = _load("fewer-cells")
RECONCILING = _load("reconciling")
POSITIONS = _load("positions")
SHORTEST = _load("shortest")
