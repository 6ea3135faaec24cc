"""A relay on loopback that can lose replies: requests still arrive, and then the link breaks."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, target_port):
        self._target_port = target_port
        self._writers = set()
        self._losing = False

    async def lose_replies(self, seconds):
        self._losing = True
        await asyncio.sleep(seconds)
        self.cut()
        self._losing = False

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def carry(self, caller_reader, caller):
        try:
            target_reader, target = await asyncio.open_connection("127.0.0.1", self._target_port)
        except OSError:
            caller.transport.abort()
            return
        self._writers |= {caller, target}
        await asyncio.gather(
            self._pump(caller_reader, target, lambda: False),
            self._pump(target_reader, caller, lambda: self._losing),
        )
        self._writers -= {caller, target}

    async def _pump(self, reader, writer, is_lost):
        with suppress(OSError):
            while (data := await reader.read(65536)) and not writer.is_closing():
                if not is_lost():
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def relay_to(port):
    relay = Relay(port)
    async with await asyncio.start_server(relay.carry, "127.0.0.1", 0, backlog=1024) as listener:
        relay.port = listener.sockets[0].getsockname()[1]
        try:
            yield relay
        finally:
            relay.cut()
