"""Runs the manual's examples as written, each in an empty folder and with a server of its own.

A `python` block may await at the top level, and a comment after `print(...)` is a line that it
must print. In a `sh` block every command must succeed. In a `console` block the commands follow
`$ `, and the other lines are their whole output. The test's server stands in for the default one.
"""

import ast
import asyncio
import inspect
import os
import re
from pathlib import Path

import click
import pytest

from freecell_cli.main import app
from freecell_sdk.addresses import LOCAL_SERVER
from tests.support.command import environment
from tests.support.examples import ROOT, examples_in
from tests.support.servers import FREECELL

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
EXAMPLES = [example for page in PAGES for example in examples_in(page)]
CHANGES_THE_MACHINE = re.compile(r"\b(sudo|docker|apt|pip|make|systemctl|serve|restore)\b")


def each(language):
    chosen = [example for example in EXAMPLES if example.language == language and example.runs]
    return pytest.mark.parametrize("example", chosen, ids=lambda example: example.place)


@pytest.fixture
def shell(server, tmp_path):
    async def run(script):
        assert not CHANGES_THE_MACHINE.search(script), "mark this block as not run"
        settings = environment(
            PATH=f"{Path(FREECELL).parent}{os.pathsep}{os.environ['PATH']}",
            HOME=str(tmp_path),
            XDG_CONFIG_HOME=str(tmp_path),
            FREECELL_SERVER=server.url,
            PYTHONUTF8="1",
        )
        process = await asyncio.create_subprocess_exec(
            *("bash", "-o", "pipefail", "-c", script.replace(LOCAL_SERVER, server.url)),
            cwd=tmp_path,
            env=settings,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate()
        return process.returncode, output.decode().replace(server.url, LOCAL_SERVER)

    return run


@each("python")
async def test_python(example, server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    text = example.text.replace(LOCAL_SERVER, server.url)
    running = eval(compile(text, example.place, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {})
    if inspect.iscoroutine(running):
        await running
    printed = capsys.readouterr().out.splitlines()
    assert [line for line in re.findall(r"print\(.*\)  # (.*)", text) if line not in printed] == []


@each("sh")
async def test_sh(example, shell):
    status, output = await shell(f"set -e\n{example.text}")
    assert status == 0, output


@each("console")
async def test_console(example, shell):
    before, *steps = re.split(r"^\$ ", example.text, flags=re.MULTILINE)
    assert not before, "a console block opens with a command"
    for command, _, expected in (step.partition("\n") for step in steps):
        assert (await shell(command))[1] == expected


def test_no_block_escapes_by_naming_no_language():
    assert [example.place for example in EXAMPLES if not example.language] == []


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_and_flags_in_the_text_exist(page):
    for mention in re.findall(r"`freecell ([^`|]+)`", (ROOT / page).read_text()):
        command, words = app, mention.split()
        while hasattr(command, "commands") and words and words[0].islower() and words[0].isalpha():
            _, command, words = command.resolve_command(click.Context(command), words)
        flags = {"--help", *(flag for option in command.params for flag in option.opts)}
        assert {word for word in words if word.startswith("--")} <= flags, mention


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings_that_exist(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", (ROOT / page).read_text()):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text().lower(), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings}, (
                link
            )
