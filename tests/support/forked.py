"""Runs `freecell` in a fork of a process that has its modules loaded, which saves a second."""

import asyncio
import multiprocessing
import os
import sys

from tests.support.waiting import eventually

#: A process has only one, so it loads what the benchmarks' tiny runs need too.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        *("freecell_cli.main", "freecell_cli.serve", "freecell_server.hosting.worker"),
        *("freecell_sdk", "pytest", "bench.support.measuring"),
    ]
)


class ForkedCommand:
    """Stands in for an `asyncio.subprocess.Process` whose `stdout` has its errors too."""

    @classmethod
    async def start(cls, arguments, environment):
        command, (output, childs_end) = cls(), FORKS.Pipe(duplex=False)
        command._process = FORKS.Process(target=_run, args=(arguments, environment, childs_end))
        with childs_end:
            await asyncio.to_thread(command._process.start)
        command.pid, command.stdout = command._process.pid, asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(command.stdout)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, output)
        return command

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()

    async def wait(self):
        await eventually(lambda: self.returncode is not None, "the process has ended")
        return self.returncode


def _run(arguments, environment, output):
    from freecell_cli.main import main

    for descriptor in (1, 2):
        os.dup2(output.fileno(), descriptor)
    # The inherited ones may believe that they write to a file, in which they can seek.
    sys.stdout, sys.stderr = (os.fdopen(one, "w", buffering=1, closefd=False) for one in (1, 2))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["freecell", *arguments]
    main()
