"""Release 1.0's solver, built from this repository's history, as a baseline."""

import subprocess
import sys
from pathlib import Path

COMMIT = "4657794"
ROOT = Path(__file__).parents[2]


def build_released_solver() -> Path:
    """The folder to import it from. It is built once, and kept under build/."""
    folder = ROOT / "build" / f"solver-{COMMIT}"
    if not any(folder.glob("engine/freecell_solver/_core.*.so")):
        folder.mkdir(parents=True, exist_ok=True)
        files = subprocess.check_output(["git", "archive", COMMIT, "engine", "setup.py"], cwd=ROOT)
        subprocess.run(["tar", "x"], input=files, cwd=folder, check=True)
        build = [sys.executable, "setup.py", "-q", "build_ext", "--build-lib", "engine"]
        subprocess.run(build, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "engine"
