"""Every benchmark runs at a tiny size, so that none breaks unnoticed."""

import subprocess
import sys

import pytest

from tests.support.command import environment
from tests.support.examples import ROOT
from tests.support.tools import require

#: It is no benchmark: it rewrites the solver's weights.
NAMES = sorted({path.stem for path in ROOT.glob("bench/[a-z]*.py")} - {"solver_tuning"})
NEEDS = {"history_on_disk": ["kvrocks"], "solver": ["fc-solve"]}


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_and_reports(name):
    require(*NEEDS.get(name, []))
    command = [sys.executable, "-m", f"bench.{name}", "--tiny"]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    assert any(letter.isdigit() for letter in done.stdout)
