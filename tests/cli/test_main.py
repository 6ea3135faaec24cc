"""What holds for every command, run as a process."""

import subprocess
from pathlib import Path

import pytest

from tests.support.command import environment, freecell
from tests.support.servers import FREECELL


def test_suits_become_letters_where_the_output_cannot_hold_them():
    result = freecell("solve", 2, "--steps", PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    assert "# At the deal, AS goes home" in result.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["deal", "solve"])
def test_a_full_disk_is_one_line(command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [FREECELL, command, "1"], env=environment(), stdout=full, stderr=subprocess.PIPE
        )
    assert (result.returncode, result.stderr) == (1, b"No space left on device\n")


@pytest.mark.parametrize(("typed", "offered"), [("ver", "verify"), ("play --off", "--offline")])
def test_the_shell_completes_commands_and_their_flags(typed, offered):
    words = {"COMP_WORDS": f"freecell {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert freecell(_FREECELL_COMPLETE="bash_complete", **words).stdout == f"plain,{offered}\n"
