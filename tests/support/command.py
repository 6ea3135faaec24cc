"""Runs `freecell` to its end, as an operator would."""

import os
import subprocess

from tests.support.servers import FREECELL


def environment(**settings):
    """Ours, less the developer's own settings and any way to import from the checkout."""
    own = ("FREECELL_", "PYTHONPATH")
    return {name: it for name, it in os.environ.items() if not name.startswith(own)} | settings


def freecell(*args, **settings):
    command = [FREECELL, *map(str, args)]
    return subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, timeout=120
    )


def refusal(*args, status=1, **settings):
    result = freecell(*args, **settings)
    assert (result.returncode, result.stdout) == (status, "")
    (line,) = result.stderr.splitlines()
    return line
