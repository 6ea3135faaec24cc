import subprocess
import sys

import pytest
from click.testing import CliRunner

from freecell_cli.main import COMMANDS, app
from tests.support.command import freecell


@pytest.mark.parametrize("name", COMMANDS)
def test_every_listed_command_loads(name):
    result = CliRunner().invoke(app, [name, "--help"])
    assert result.exit_code == 0
    assert result.output.startswith(f"Usage: freecell {name} ")


def test_help_lists_the_commands_without_importing_them():
    program = "from freecell_cli.main import main; main()"
    command = [sys.executable, "-X", "importtime", "-c", program, "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(summary in result.stdout for summary in COMMANDS.values())
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"freecell_engine", "freecell_server", "pydantic", "rich", "asyncio"}


def test_the_version_and_a_typo():
    assert CliRunner().invoke(app, ["--version"]).output.startswith("FreeCell Arena 1.")
    assert "Did you mean 'serve'" in CliRunner().invoke(app, ["serv"]).output


def test_a_commands_options_are_completed():
    shell = {"_FREECELL_COMPLETE": "bash_complete", "COMP_CWORD": "2"}
    assert freecell(COMP_WORDS="freecell serve --wor", **shell).stdout.split() == [
        "plain,--workers"
    ]
