import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from freecell_engine import MAX_DEAL, VARIANTS, Game, deal, format_board
from freecell_solver import solve_short

SOLVE = [sys.executable, "-c", "from freecell_cli.main import main; main()", "solve"]


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


@contextmanager
def running(*arguments, stderr=subprocess.PIPE):
    options = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True, "process_group": 0}
    # A shell makes its background jobs ignore Ctrl-C, and children inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        [*SOLVE, *arguments], env=os.environ | {"TERM": "xterm"}, **options
    ) as process:
        signal.signal(signal.SIGINT, previous)
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_json_has_a_line_for_each_deal_in_order(freecell):
    Path("two.txt").write_text(format_board(deal(2)))
    result = freecell("solve", "5-7", 11982, "two.txt", "-", "--json", stdin=format_board(deal(3)))
    lines = json_lines(result.stdout)
    assert result.exit_code == 0
    assert [line["deal"] for line in lines] == [5, 6, 7, 11982, None, None]
    assert all(list(line) == ["deal", "verdict", "moves", "positions"] for line in lines)
    lost = lines.pop(3)
    assert (lost["verdict"], lost["moves"]) == ("unwinnable", None)
    for number, line in zip([5, 6, 7, 2, 3], lines, strict=True):
        assert line["verdict"] == "winnable"
        assert Game(deal(number), line["moves"]).won
    assert "5 winnable, 1 unwinnable, 0 unknown" in result.stderr
    assert "Unwinnable: 11982" in result.stderr


@pytest.mark.parametrize("form", [[], ["--steps"]])
@pytest.mark.parametrize("variant", VARIANTS)
def test_what_solve_prints_verifies(freecell, variant, form):
    printed = freecell("solve", 2, "--variant", variant, *form).stdout
    assert printed.startswith(f"#2 {VARIANTS[variant].name}: winnable in ")
    assert freecell("verify", 2, "-", "--variant", variant, stdin=printed).exit_code == 0


def test_a_range_gets_a_line_a_deal_and_a_summary(freecell):
    lines = freecell("solve", "1-3").stdout.splitlines()
    assert [line.split(":")[0] for line in lines[:3]] == [
        "#1 FreeCell",
        "#2 FreeCell",
        "#3 FreeCell",
    ]
    assert lines[3].endswith("3 winnable, 0 unwinnable, 0 unknown.")


def test_short_gives_par(freecell):
    (line,) = json_lines(freecell("solve", 1, "--short", "--json", "--variant", "seahaven").stdout)
    assert tuple(line["moves"]) == solve_short(deal(1, "seahaven")).moves


def test_a_search_that_runs_out_of_time_is_unknown(freecell):
    result = freecell("solve", 11982, "--seconds", 0)
    assert result.exit_code == 0
    assert result.stdout.startswith("#11982 FreeCell: unknown after ")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["1", "9-5"], "runs backwards. Write 5-9"),
        (["0-5"], "numbered from 1"),
        ([f"1-{MAX_DEAL + 1}"], "numbered from 1"),
        (["1", "gone.txt"], "gone.txt: No such file"),
        (["-", "-"], "Only one argument"),
        (["1", "--jobs", "0"], "--jobs"),
        (["1", "--seconds", "-1"], "zero or more"),
        (["1", "--json", "--steps"], "only one of --json and --steps"),
    ],
)
def test_unreadable_input_exits_with_2_before_any_solving(freecell, arguments, message):
    result = freecell("solve", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_jobs_give_the_same_lines_and_a_terminal_gets_a_progress_bar(freecell):
    terminal, its_end = pty.openpty()
    with running("1-100", "--json", "--jobs", "2", stderr=its_end) as process:
        os.close(its_end)
        printed = process.stdout.read()
        shown = os.read(terminal, 65536)
        assert process.wait() == 0
    os.close(terminal)
    assert printed == freecell("solve", "1-100", "--json").stdout
    assert b"Solving" in shown


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_every_job_and_leaves_whole_lines_and_a_summary(jobs):
    with running(f"1-{MAX_DEAL}", "--json", "--jobs", jobs) as process:
        first = process.stdout.readline()
        workers = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        lines = json_lines(first + process.stdout.read())
        errors = process.stderr.read()
        assert process.wait() == 130
        assert not psutil.wait_procs(workers, timeout=10)[1]
    assert [line["deal"] for line in lines] == list(range(1, len(lines) + 1))
    assert errors.startswith("Interrupted. ")
    assert "Traceback" not in errors


def test_a_job_that_dies_ends_the_run_with_what_was_solved():
    with running(f"1-{MAX_DEAL}", "--json", "--jobs", "2") as process:
        first = process.stdout.readline()
        children = psutil.Process(process.pid).children()
        next(child for child in children if "--multiprocessing-fork" in child.cmdline()).kill()
        lines = json_lines(first + process.stdout.read())
        errors = process.stderr.read()
        assert process.wait() == 1
    assert [line["deal"] for line in lines] == list(range(1, len(lines) + 1))
    assert errors.startswith("A job died")
    assert f"{len(lines):,} deals in" in errors


def test_no_job_outlives_a_command_that_is_killed():
    with running(f"1-{MAX_DEAL}", "--json", "--jobs", "2") as process:
        process.stdout.readline()
        process.kill()
        # The jobs hold this pipe too, so it ends only when they do.
        assert process.stderr.read() == ""


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_the_run_quietly(jobs):
    with running(f"1-{MAX_DEAL}", "--json", "--jobs", jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""


def test_fewer_cells_hold_for_ranges_single_deals_and_the_text_that_is_printed(freecell):
    answers = json_lines(freecell("solve", "1-3", 4, "--cells", 0, "--json").stdout)
    assert [answer["verdict"] for answer in answers] == ["unwinnable"] * 4
    text = freecell("solve", 2, "--cells", 2).stdout
    assert text.startswith("#2 FreeCell with 2 cells: winnable")
    assert freecell("verify", 2, "-", "--cells", 2, stdin=text).exit_code == 0
    for wrong in (("--cells", 5), ("--cells", 2, "--variant", "bakers")):
        refused = freecell("solve", "1-3", *wrong)
        assert refused.exit_code == 2
        assert "played with" in refused.stderr


def test_shortest_says_whether_it_is_proved(freecell):
    (proved,) = json_lines(freecell("solve", 8, "--shortest", "--json").stdout)
    assert (len(proved["moves"]), proved["shortest"]) == (30, True)
    assert "30 moves, the shortest possible" in freecell("solve", 8, "--shortest").stdout
    (hurried,) = json_lines(freecell("solve", 1, "--shortest", "--json", "--seconds", 0.02).stdout)
    assert hurried["moves"]
    assert hurried["shortest"] is False
