"""The baseline: a bare echo on websockets.asyncio and uvloop. Prints its port."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress
from subprocess import PIPE

import uvloop
from websockets import ConnectionClosed
from websockets.asyncio.server import serve

from freecell_server.hosting.tuning import raise_open_file_limit


@asynccontextmanager
async def echo_server():
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", __name__, stdout=PIPE)
    try:
        process.port = int(await process.stdout.readline())
        yield process
    finally:
        process.kill()
        await process.wait()


async def echo(connection):
    with suppress(ConnectionClosed):
        async for message in connection:
            await connection.send(message)


async def main():
    raise_open_file_limit()
    async with serve(echo, "127.0.0.1", 0, compression=None, backlog=4096) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(main())
