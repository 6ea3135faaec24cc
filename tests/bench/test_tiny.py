"""Every benchmark runs at a tiny size, so that none breaks unnoticed."""

import multiprocessing
import os
import runpy
import sys

import pytest

from tests.support.examples import ROOT
from tests.support.forked import FORKS
from tests.support.tools import require

#: It is no benchmark: it rewrites the solver's weights.
NAMES = sorted({path.stem for path in ROOT.glob("bench/[a-z]*.py")} - {"solver_tuning"})
NEEDS = {"history_on_disk": ["kvrocks"], "solver": ["fc-solve"]}


def run_tiny(name, output, environment):
    with output.open("w") as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
    os.chdir(ROOT)
    os.environ.update(environment)
    multiprocessing.set_start_method(None, force=True)
    sys.argv[1:] = ["--tiny"]
    runpy.run_module(f"bench.{name}", run_name="__main__", alter_sys=True)


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_and_reports(name, tmp_path):
    require(*NEEDS.get(name, []))
    process = FORKS.Process(target=run_tiny, args=(name, tmp_path / "output", dict(os.environ)))
    process.start()
    try:
        process.join()
    finally:
        process.kill()
    said = (tmp_path / "output").read_text()
    assert (process.exitcode, "Traceback" in said) == (0, False), said
    assert any(letter.isdigit() for letter in said)
